package dev.deckle.studio.viewport;

import dev.deckle.shared.scene.Placement;
import dev.deckle.studio.tool.Handle;
import dev.deckle.studio.tool.HandleDrag;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.ui.canvas.Drag;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** A set of handles that a tool shows on something of its own, and the drag of one of them. */
public final class Grips {
  private Optional<Handle> held = Optional.empty();
  private String amount = "";

  /**
   * Empty where the press is on none. {@code begin} is given what each place of the pointer does to
   * a placement.
   */
  public Optional<Drag> press(
      Pixel start,
      List<Handle> handles,
      Lens lens,
      Function<BiFunction<Pixel, Boolean, Optional<UnaryOperator<Placement>>>, Drag> begin) {
    held = Handle.under(start, handles, lens);
    return held.map(handle -> new HandleDrag(handle, start, lens))
        .map(
            drag ->
                begin
                    .apply(
                        (at, snap) ->
                            drag.to(at, snap)
                                .map(
                                    change -> {
                                      amount = change.words();
                                      return change.apply();
                                    }))
                    .then(
                        () -> {
                          held = Optional.empty();
                          amount = "";
                        }));
  }

  public void paint(Sketch sketch, List<Handle> handles) {
    sketch.handles(handles, held.or(() -> Handle.under(sketch.pointer(), handles, sketch.lens())));
    if (!amount.isEmpty()) {
      sketch.note(amount);
    }
  }
}
