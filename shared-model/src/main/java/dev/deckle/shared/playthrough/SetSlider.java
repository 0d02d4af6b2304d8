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

@Doc("Waits for a slider to be ready, and drags it to the notch that is nearest to a value.")
@Label("Set a slider")
@Says("slide {widget} of item {item} on {object} to {value}")
public record SetSlider(
    @Doc("The slider.") @Nullable Ref<Widget> widget,
    @Doc(ITEM) @Range(min = 1, max = ListWidget.MOST) int item,
    @Doc(OBJECT) @IfEmpty("The nearest object") @Nullable Ref<Thing> object,
    @Doc("Where to leave it.") @Range(min = -1e9, max = 1e9) double value)
    implements WidgetStep {
  public SetSlider() {
    this(null, 1, null, 0);
  }
}
