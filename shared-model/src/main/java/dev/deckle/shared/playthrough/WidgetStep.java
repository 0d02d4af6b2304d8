package dev.deckle.shared.playthrough;

import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.screen.Widget;
import org.jspecify.annotations.Nullable;

/**
 * A step that uses a widget: on the uppermost menu, or on an object, which the player then aims at.
 */
public interface WidgetStep extends Step {
  String ITEM = "Which repeat of its list, from 1.";
  String OBJECT = "The object that carries its screen.";

  @Nullable Ref<Widget> widget();

  int item();

  @Nullable Ref<Thing> object();
}
