package dev.deckle.shared.material;

import dev.deckle.shared.model.FileRef;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Hidden;
import dev.deckle.shared.schema.Id;

@Doc("A picture that materials can use.")
public record Texture(
    Id id,
    @Doc("Shown among the assets.") String name,
    @Doc("Its PNG or JPEG.") @Hidden FileRef file)
    implements Asset {
  public Texture() {
    this(Id.random(), "Texture", new FileRef());
  }
}
