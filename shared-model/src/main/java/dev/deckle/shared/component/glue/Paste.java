package dev.deckle.shared.component.glue;

import dev.deckle.shared.expression.Tag;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Unit;
import org.jspecify.annotations.Nullable;

@Doc("What a blob of glue is like.")
public record Paste(
    @Doc("Whatever comes about this near to where it was left sticks to it.")
        @Unit("m")
        @Range(min = 0.005, max = 0.5)
        double radius,
    @Doc("What it is drawn in.") Colour colour,
    @Doc("Things with this tag take no blob, and do not stick to one.")
        @Label("Slips off")
        @IfEmpty("Nothing")
        @Nullable Ref<Tag> slipsOff) {
  public Paste() {
    this(0.03, new Colour(0xfff3d0), null);
  }
}
