package dev.deckle.shared.model;

import dev.deckle.shared.material.Material;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Ref;
import org.jspecify.annotations.Nullable;

@Doc("The material that one of a model's surfaces wears.")
public record SurfaceMaterial(
    @Doc("The surface's name in the model's file.") String surface,
    @Doc("Takes the place of the surface's own colour and texture.") @IfEmpty("As modelled")
        @Nullable Ref<Material> material) {
  public SurfaceMaterial() {
    this("", null);
  }
}
