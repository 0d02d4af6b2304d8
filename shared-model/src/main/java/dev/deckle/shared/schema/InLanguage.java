package dev.deckle.shared.schema;

import org.jspecify.annotations.Nullable;

/** Names an asset that takes another's place for the readers of one language. */
public interface InLanguage<T extends FileAsset> {
  /** A BCP 47 tag. */
  String language();

  @Nullable Ref<T> instead();
}
