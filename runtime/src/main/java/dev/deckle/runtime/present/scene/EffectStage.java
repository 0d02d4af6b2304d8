package dev.deckle.runtime.present.scene;

import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.shared.component.look.Viewpoint;
import dev.deckle.shared.effect.ParticleEffect;
import dev.deckle.shared.effect.Showcase;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.scene.Fog;
import dev.deckle.shared.scene.Mist;
import dev.deckle.shared.scene.Sky;
import dev.deckle.shared.schema.Descriptor;
import java.util.OptionalDouble;

/** Draws one particle effect by itself, over a floor of squares, for its editor. */
public final class EffectStage {
  private static final double STEP = 1 / 60.0;
  private static final int MOST_STEPS = 120;

  private final DrawnSpace root = new DrawnSpace("effect");
  private final Daylight daylight = new Daylight(root);
  private final View view;
  private final com.jme3.material.Material backdrop;
  private final Cloud cloud;
  private Showcase showcase = new Showcase(new ParticleEffect(), false);
  private double time;

  public EffectStage(Materials materials, View view) {
    this.view = view;
    cloud = new Cloud(root, materials, 0);
    backdrop = materials.create("Backdrop");
    root.attachChild(Daylight.dome(backdrop));
    view.port().attachScene(root);
  }

  public void dress(Showcase next, Wardrobe wardrobe) {
    showcase = next;
    cloud.dress(next.effect(), wardrobe);
    rewind();
  }

  /** Gets the view ready to be drawn, and says how many particles there are. */
  public int prepare(double to, Pose eye, Viewpoint lens, Sky sky, boolean dark) {
    if (to < time) {
      rewind();
    }
    /* A trail lies along the whole way, so that is gone in short steps. */
    double from = Math.max(time, to - showcase.effect().longestLife());
    int steps = showcase.carried() ? (int) Math.min(MOST_STEPS, Math.ceil((to - from) / STEP)) : 0;
    for (int step = 0; step < steps; step++) {
      advance(from + (to - from) * step / steps);
    }
    advance(to);
    int count = cloud.draw(Colour.WHITE);
    daylight.show(
        Descriptor.with(Descriptor.with(sky, "fog", new Fog()), "mist", new Mist()),
        to,
        OptionalDouble.empty());
    backdrop.setBoolean("Dark", dark);
    view.lookFrom(eye, lens);
    root.updateLogicalState(0);
    root.updateGeometricState();
    return count;
  }

  private void rewind() {
    advance(-STEP);
    time = 0;
  }

  private void advance(double to) {
    cloud.advance(to, Double.POSITIVE_INFINITY, showcase.poseAt(to), 1);
    time = to;
  }
}
