package dev.deckle.shared.component.glue;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("Glue joins two things. With a tag, any one of its objects will do.")
@Says("{object} is glued to {to} {how}")
public record IsGlued(
    @Doc("One of the two.") @Needs(Body.class) Target object,
    @Doc("The other.") @Label("Other object") @Needs(Body.class) Target to,
    @Doc("Whether other things may be between them.") How how)
    implements Condition {
  /** What may be between the two. */
  public enum How {
    @Doc("A blob is between the two themselves.")
    @Label("directly")
    DIRECTLY,
    @Doc(
        "Any number of loose things may be between them. Two that are both glued to the ground do not count.")
    @Label("directly or not")
    SOMEHOW
  }

  public IsGlued() {
    this(new Target(), new Target(), How.SOMEHOW);
  }
}
