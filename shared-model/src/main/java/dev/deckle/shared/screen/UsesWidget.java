package dev.deckle.shared.screen;

import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import org.jspecify.annotations.Nullable;

@Doc(
    "The player has pressed a button, or changed a slider or a toggle. In a list, item says which repeat it was.")
@Label("Widget is used")
@Says("the player uses {widget} on {object}")
public record UsesWidget(
    @Doc("The button, slider or toggle.") @Nullable Ref<Widget> widget,
    @Doc("The object that carries its screen. Anything includes a menu.") Target object)
    implements Event {
  public UsesWidget() {
    this(null, Target.ANYTHING);
  }

  @Override
  public @Nullable Object topic() {
    return widget;
  }

  @Override
  public Target subject() {
    return object;
  }
}
