package dev.deckle.studio.inspector;

import dev.deckle.shared.catalog.Property;
import dev.deckle.shared.schema.PickFrom;
import dev.deckle.studio.ui.Icons;
import dev.deckle.studio.ui.Offer;
import dev.deckle.studio.ui.PickList;

/** Makes the control for a text that is declared with {@link PickFrom}. */
final class Listed {
  private Listed() {}

  static ValueEditors.Editor editor(PickFrom.Source source, Slot slot) {
    return PickEditors.editor(
        slot,
        new PickList(
            () ->
                Property.live(source).stream()
                    .map(
                        property ->
                            new Offer(
                                property.label(),
                                property.field().doc(),
                                Icons.of(property.owner()),
                                () -> slot.write(property.path())))
                    .toList()));
  }
}
