package dev.deckle.shared.component.animate;

import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("One of an object's animations is playing.")
@Label("Animation is playing")
@Says("{object} is playing an animation")
public record IsAnimating(@Doc("An object with an animator.") @Needs(Animator.class) Target object)
    implements Condition {
  public IsAnimating() {
    this(new Target());
  }
}
