package dev.deckle.shared.screen.shown;

import dev.deckle.shared.material.Material;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.schema.Ref;
import org.jspecify.annotations.Nullable;

/**
 * What stands for a character: its own picture, or else its model as it wears that, at its scale.
 */
public record Portrait(
    @Nullable Ref<Texture> picture,
    @Nullable Ref<Model> model,
    @Nullable Ref<Material> material,
    Colour tint,
    Vec3 scale) {
  public static final Portrait NONE = new Portrait(null, null, null, Colour.WHITE, Vec3.ONE);
}
