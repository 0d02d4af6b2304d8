package dev.deckle.shared.component.water;

import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc(
    "Any part of something loose, or of the player, is in some water. With a tag, any one of its objects will do.")
@Says("{object} is in {water}")
public record IsInWater(
    @Doc("The object.") Target object,
    @Doc("An object with Water.") @Needs(Water.class) Target water)
    implements Condition {
  public IsInWater() {
    this(new Target(), new Target());
  }
}
