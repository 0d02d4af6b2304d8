package dev.deckle.shared.component.cut;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.rule.Turn;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("Cuts objects along a plane, as scissors would.")
@Says("cut {object} through {place} across its {axis}")
public record Cut(
    @Doc("What is cut.") @Needs(Cuttable.class) Target object,
    @Doc("The plane passes through the middle of this.") Target place,
    @Doc("Which of the place's own axes the plane lies across. Y makes a level cut.")
        Turn.Axis axis)
    implements Action {
  public Cut() {
    this(new Target(), new Target(), Turn.Axis.X);
  }
}
