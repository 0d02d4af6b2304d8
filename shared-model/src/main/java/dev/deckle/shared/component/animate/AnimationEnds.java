package dev.deckle.shared.component.animate;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("An animation that was played once has come to its end.")
@Says("the animation of {object} ends")
public record AnimationEnds(
    @Doc("An object with an animator.") @Needs(Animator.class) Target object) implements Event {
  public AnimationEnds() {
    this(new Target());
  }

  @Override
  public Target subject() {
    return object;
  }
}
