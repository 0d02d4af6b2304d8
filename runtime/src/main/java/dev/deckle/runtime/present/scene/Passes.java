package dev.deckle.runtime.present.scene;

import com.jme3.renderer.ViewPort;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.sim.Hands;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that is drawn for one view alone, in order. A filter on the whole picture belongs in this
 * list, before the outlines: it then has buffers of its own and the right camera in each eye. What
 * all views share, such as the sun's shadow, is drawn once by {@link Scenery}.
 */
final class Passes {
  private final ViewPort port;
  private final List<Outline> outlines;
  private final List<Pass> all = new ArrayList<>();

  Passes(Materials materials, View view) {
    port = view.port();
    outlines = Stream.generate(() -> new Outline(materials, port)).limit(Hands.COUNT).toList();
    Lens eye = view.eye();
    if (eye != null && !eye.hidden().isEmpty()) {
      all.add(new HiddenArea(materials, eye.hidden()));
    }
    all.addAll(outlines);
    all.forEach(port::addProcessor);
  }

  void outline(int hand, Outline.@Nullable Subject subject) {
    outlines.get(hand).show(subject);
  }

  void remove() {
    all.forEach(port::removeProcessor);
  }
}
