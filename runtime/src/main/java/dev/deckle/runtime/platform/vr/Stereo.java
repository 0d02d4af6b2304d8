package dev.deckle.runtime.platform.vr;

import com.jme3.app.LegacyApplication;
import dev.deckle.runtime.present.scene.Lens;
import dev.deckle.runtime.present.scene.View;
import java.util.List;

/** Takes an engine's drawing from its window to a headset's two eyes, and mirrors one of them. */
final class Stereo implements AutoCloseable {
  private final LegacyApplication engine;
  private final Headset headset;
  private final EyeTarget left;
  private final EyeTarget right;
  private final Mirror mirror;

  Stereo(LegacyApplication engine, Headset headset) {
    this.engine = engine;
    this.headset = headset;
    left = new EyeTarget(engine.getRenderManager(), headset.width(), headset.height());
    right = new EyeTarget(engine.getRenderManager(), headset.width(), headset.height());
    mirror = new Mirror(engine, right.picture());
    engine.getViewPort().setEnabled(false);
  }

  List<View> views(List<Lens> lenses) {
    return List.of(new View(left.port(), lenses.get(0)), new View(right.port(), lenses.get(1)));
  }

  /** Once the views have been drawn. It makes no garbage. */
  void submit() {
    engine.getRenderer().clearClipRect();
    headset.submit(left.finish(), right.finish());
  }

  /** After the headset has its frame, so that it does not wait for this. */
  void mirror() {
    mirror.draw(headset.lenses().get(1));
  }

  @Override
  public void close() {
    engine.getViewPort().setEnabled(true);
    left.dispose();
    right.dispose();
  }
}
