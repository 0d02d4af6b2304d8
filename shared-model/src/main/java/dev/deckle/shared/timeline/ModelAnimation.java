package dev.deckle.shared.timeline;

import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.PickFrom;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;

@Doc("Takes a model through one of its animations, stretched to the length of the clip.")
@Label("Model's animation")
public record ModelAnimation(
    @Doc("An object with an animator.") Target object,
    @Doc("One of its model's.") @PickFrom(PickFrom.Source.ANIMATIONS) @IfEmpty("The model's first")
        String animation,
    @Doc("How many times it plays within the clip.") @Unit("×") @Range(min = 0.01, max = 1000)
        double times)
    implements Effect {
  public ModelAnimation() {
    this(new Target(), "", 1);
  }
}
