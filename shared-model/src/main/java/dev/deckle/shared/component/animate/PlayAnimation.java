package dev.deckle.shared.component.animate;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.PickFrom;
import dev.deckle.shared.schema.Says;

@Doc("Plays one of a model's animations from its beginning. One that is already looping goes on.")
@Says("play animation {animation} of {object} {repeat}")
public record PlayAnimation(
    @Doc("An object with an animator.") @Needs(Animator.class) Target object,
    @Doc("One of its model's.") @PickFrom(PickFrom.Source.ANIMATIONS) String animation,
    @Doc("What happens at its end.") Repeat repeat)
    implements Action {
  /** What an animation does at its end. */
  public enum Repeat {
    @Doc("It holds its last pose.")
    @Label("once")
    ONCE,
    @Doc("It begins again.")
    @Label("in a loop")
    LOOP
  }

  public PlayAnimation() {
    this(new Target(), "", Repeat.ONCE);
  }
}
