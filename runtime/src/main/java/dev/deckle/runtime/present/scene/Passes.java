package dev.deckle.runtime.present.scene;

import com.jme3.renderer.ViewPort;
import dev.deckle.runtime.present.material.Materials;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that is drawn for one view alone, in order. A filter on the whole picture belongs in this
 * list, before the outline: it then has buffers of its own and the right camera in each eye. What
 * all views share, such as the sun's shadow, is drawn once by {@link Scenery}.
 */
final class Passes {
  private final ViewPort port;
  private final Outline outline;
  private final List<Pass> all = new ArrayList<>();

  Passes(Materials materials, View view) {
    port = view.port();
    outline = new Outline(materials, port);
    Lens eye = view.eye();
    if (eye != null && !eye.hidden().isEmpty()) {
      all.add(new HiddenArea(materials, eye.hidden()));
    }
    all.add(outline);
    all.forEach(port::addProcessor);
  }

  void outline(Outline.@Nullable Subject subject) {
    outline.show(subject);
  }

  void remove() {
    all.forEach(port::removeProcessor);
  }
}
