package dev.deckle.shared.component.animate;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("Stops an object's animation, and holds the pose that it has.")
@Says("stop the animation of {object}")
public record StopAnimation(
    @Doc("An object with an animator.") @Needs(Animator.class) Target object) implements Action {
  public StopAnimation() {
    this(new Target());
  }
}
