package dev.deckle.shared.terrain;

import dev.deckle.shared.material.Texture;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Unit;
import org.jspecify.annotations.Nullable;

@Doc("How one band of the land looks.")
public record Band(
    @Doc("Multiplies the texture; white leaves it as it is.") Colour colour,
    @Doc(
            "Laid from three sides, and turned three ways on each, so that it neither stretches nor repeats.")
        @IfEmpty("A fine grain")
        @Nullable Ref<Texture> texture,
    @Doc("How wide one copy of the texture is.") @Unit("m") @Range(min = 0.1, max = 1000)
        double size) {
  public Band() {
    this(Colour.WHITE, null, 4);
  }
}
