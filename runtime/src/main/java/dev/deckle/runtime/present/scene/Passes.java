package dev.deckle.runtime.present.scene;

import com.jme3.renderer.ViewPort;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.sim.Hands;
import dev.deckle.shared.scene.Filters;
import dev.deckle.shared.scene.Quality;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that is drawn for one view alone, in order. Each has buffers of its own, and the right camera
 * in each eye. What all views share, such as the sun's shadow, is drawn once by {@link Scenery}.
 */
final class Passes {
  private final ViewPort port;
  private final Filtering filtering;
  private final List<Outline> outlines;
  private final List<Pass> all = new ArrayList<>();

  Passes(Materials materials, View view, DrawnSpace world, Curvature curvature) {
    port = view.port();
    outlines =
        Stream.generate(() -> new Outline(materials, port, curvature)).limit(Hands.COUNT).toList();
    filtering = new Filtering(materials, port);
    all.add(new Culling(world, curvature.cullingFor(port.getCamera())));
    all.add(filtering.start());
    Lens eye = view.eye();
    if (eye != null && !eye.hidden().isEmpty()) {
      all.add(new HiddenArea(materials, eye.hidden()));
    }
    all.add(filtering);
    all.addAll(outlines);
    all.add(filtering.end());
    all.forEach(port::addProcessor);
  }

  void outline(int hand, Outline.@Nullable Subject subject) {
    outlines.get(hand).show(subject);
  }

  void filter(Filters filters, Quality quality, double sharpening) {
    filtering.set(filters, quality, sharpening);
  }

  void remove() {
    all.forEach(port::removeProcessor);
  }
}
