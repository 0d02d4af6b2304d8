package dev.deckle.shared.sound;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.FileAsset;
import dev.deckle.shared.schema.FileRef;
import dev.deckle.shared.schema.Hidden;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.strings.StringKey;
import org.jspecify.annotations.Nullable;

@Doc("A WAV or Ogg file, which sound events play.")
@Label("Sound file")
public record Sound(
    Id id,
    @Doc("Shown among the assets.") String name,
    @Doc("What is said in it. It is shown while the sound is heard.") @IfEmpty("None")
        @Nullable Ref<StringKey> subtitle,
    @Doc("Its WAV or Ogg Vorbis.") @Hidden FileRef file)
    implements FileAsset {
  public Sound() {
    this(Id.random(), "Sound file", null, new FileRef());
  }
}
