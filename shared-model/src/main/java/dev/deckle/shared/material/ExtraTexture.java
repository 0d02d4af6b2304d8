package dev.deckle.shared.material;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Ref;
import org.jspecify.annotations.Nullable;

@Doc("A texture that a material carries under a name.")
public record ExtraTexture(
    @Doc(
            "The renderer draws with those named cover, cover mask, translucency, normal, glow and occlusion. Any other is kept.")
        String name,
    @Doc("Its picture.") @IfEmpty("None") @Nullable Ref<Texture> texture) {
  public ExtraTexture() {
    this("", null);
  }
}
