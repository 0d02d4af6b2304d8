package dev.deckle.studio.viewport;

import dev.deckle.shared.math.Vec3;
import dev.deckle.studio.tool.Orbit;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import javafx.animation.AnimationTimer;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** Flies the camera with W A S D, and Q and E, while the right button is held. Shift hurries. */
final class Flight extends AnimationTimer {
  private static final Map<KeyCode, Vec3> WAYS =
      Map.of(
          KeyCode.W,
          Vec3.FORWARD,
          KeyCode.S,
          Vec3.BACK,
          KeyCode.D,
          Vec3.RIGHT,
          KeyCode.A,
          Vec3.RIGHT.negated(),
          KeyCode.E,
          Vec3.UP,
          KeyCode.Q,
          Vec3.UP.negated(),
          KeyCode.SHIFT,
          Vec3.ZERO);

  private final ObjectProperty<Orbit> orbit;
  private final Set<KeyCode> down = EnumSet.noneOf(KeyCode.class);
  private boolean flying;
  private long last;

  private Flight(ObjectProperty<Orbit> orbit) {
    this.orbit = orbit;
  }

  static void attach(Node view, ObjectProperty<Orbit> orbit) {
    new Flight(orbit).listenTo(view);
  }

  private void listenTo(Node view) {
    view.addEventFilter(MouseEvent.ANY, event -> setFlying(event.isSecondaryButtonDown()));
    view.focusedProperty()
        .addListener(
            (property, was, focused) -> {
              if (!focused) {
                setFlying(false);
              }
            });
    view.addEventFilter(
        KeyEvent.ANY,
        event -> {
          if (flying && WAYS.containsKey(event.getCode())) {
            // Taken here, or W and E would also switch tools.
            event.consume();
            if (event.getEventType() == KeyEvent.KEY_PRESSED) {
              down.add(event.getCode());
            } else {
              down.remove(event.getCode());
            }
          }
        });
  }

  @Override
  public void handle(long pulse) {
    long now = System.nanoTime();
    Vec3 way = down.stream().map(WAYS::get).reduce(Vec3.ZERO, Vec3::plus).unit();
    double speed = Math.max(2, orbit.get().distance() / 2) * (down.contains(KeyCode.SHIFT) ? 3 : 1);
    if (!way.equals(Vec3.ZERO)) {
      orbit.set(orbit.get().moved(way.times(speed * (now - last) / 1e9)));
    }
    last = now;
  }

  private void setFlying(boolean now) {
    if (now != flying) {
      flying = now;
      down.clear();
      last = System.nanoTime();
      if (now) {
        start();
      } else {
        stop();
      }
    }
  }
}
