package dev.deckle.shared.material;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Id;

@Doc("How a surface looks. Changing it changes everything that wears it.")
public record Material(
    Id id,
    @Doc("Shown among the assets.") String name,
    @Doc("Multiplies the texture.") Colour colour)
    implements Asset {
  public Material() {
    this(Id.random(), "Material", Colour.WHITE);
  }
}
