package dev.deckle.shared.component.glue;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc(
    "Joins two things where they are now, by a blob that the eraser can remove. It is how a hook takes hold of a fish.")
@Says("glue {object} to {to}")
public record GlueTogether(
    @Doc("What gets the blob, on its side towards the other.") @Needs(Body.class) Target object,
    @Doc("What the blob holds. With a tag, the nearest.") @Label("Other object") @Needs(Body.class)
        Target to)
    implements Action {
  public GlueTogether() {
    this(new Target(), new Target());
  }
}
