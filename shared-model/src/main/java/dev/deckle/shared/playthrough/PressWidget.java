package dev.deckle.shared.playthrough;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.screen.ListWidget;
import dev.deckle.shared.screen.Widget;
import org.jspecify.annotations.Nullable;

@Doc("Waits for a button or a toggle to be ready, and clicks it.")
@Label("Press a widget")
@Says("press {widget} of item {item} on {object}")
public record PressWidget(
    @Doc("The button or toggle.") @Nullable Ref<Widget> widget,
    @Doc(ITEM) @Range(min = 1, max = ListWidget.MOST) int item,
    @Doc(OBJECT) @IfEmpty("The nearest object") @Nullable Ref<Thing> object)
    implements WidgetStep {
  public PressWidget() {
    this(null, 1, null);
  }
}
