package dev.deckle.shared.component.drawing;

import dev.deckle.shared.drawing.DrawnShape;
import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import org.jspecify.annotations.Nullable;

@Doc(
    "The player has ended a stroke, and with the last few on the same object it makes a drawn shape.")
@Label("Shape is drawn")
@Says("{shape} is drawn on {object}")
public record IsDrawn(
    @Doc("What must be drawn.") @Nullable Ref<DrawnShape> shape,
    @Doc("What it must be drawn on.") Target object)
    implements Event {
  public IsDrawn() {
    this(null, Target.ANYTHING);
  }

  @Override
  public Target subject() {
    return object;
  }

  @Override
  public @Nullable Object topic() {
    return shape;
  }
}
