package dev.deckle.shared.vision;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Hidden;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Ref;
import org.jspecify.annotations.Nullable;

@Doc("A colour that tells the player something. It follows its thing when that is recoloured.")
public record MeaningfulColour(
    Id id,
    @Doc("What it tells the player, such as Danger. The warnings call it by this.")
        @Label("Meaning")
        String name,
    @Doc("What has the colour.") @Hidden @Nullable Ref<Named> thing,
    @Doc("Which of its colours, as in light.colour.") @Hidden String path)
    implements Named {
  public MeaningfulColour() {
    this(Id.random(), "Colour", null, "colour");
  }

  public boolean marks(Id other, String otherPath) {
    return thing != null && thing.id().equals(other) && path.equals(otherPath);
  }
}
