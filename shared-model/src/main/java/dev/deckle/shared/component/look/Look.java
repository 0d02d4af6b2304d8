package dev.deckle.shared.component.look;

import dev.deckle.shared.material.Material;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Ref;
import org.jspecify.annotations.Nullable;

@Doc("Draws the object as a model.")
public record Look(
    @Doc("The model to draw.") @Nullable Ref<Model> model,
    @Doc("Worn over the whole model, in place of its own colours, textures and materials.")
        @IfEmpty("The model's own")
        @Nullable Ref<Material> material,
    @Doc("Multiplies its colours; white leaves them as they are.") @Live Colour tint)
    implements Component {
  public Look(@Nullable Ref<Model> model, Colour tint) {
    this(model, null, tint);
  }

  public Look() {
    this(null, Colour.WHITE);
  }
}
