package dev.deckle.studio.viewport;

import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.math.Vec3;
import dev.deckle.studio.process.Installation;
import dev.deckle.studio.tool.Orbit;
import dev.deckle.studio.ui.KeyPlaces;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import javafx.animation.AnimationTimer;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/**
 * Flies the camera with the keys in the places of W A S D, and Q and E, while the right button is
 * held. Shift hurries.
 */
final class Flight extends AnimationTimer {
  private static final Map<InputAction.Button, Vec3> WAYS =
      Map.of(
          InputAction.Button.W,
          Vec3.FORWARD,
          InputAction.Button.S,
          Vec3.BACK,
          InputAction.Button.D,
          Vec3.RIGHT,
          InputAction.Button.A,
          Vec3.RIGHT.negated(),
          InputAction.Button.E,
          Vec3.UP,
          InputAction.Button.Q,
          Vec3.UP.negated(),
          InputAction.Button.SHIFT,
          Vec3.ZERO);

  private final ObjectProperty<Orbit> orbit;
  private final Installation installation;
  private final Set<InputAction.Button> down = EnumSet.noneOf(InputAction.Button.class);
  private boolean flying;
  private long last;

  private Flight(ObjectProperty<Orbit> orbit, Installation installation) {
    this.orbit = orbit;
    this.installation = installation;
  }

  static void attach(Node view, ObjectProperty<Orbit> orbit, Installation installation) {
    KeyPlaces.refresh(installation);
    new Flight(orbit, installation).listenTo(view);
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
          InputAction.Button key = flying ? KeyPlaces.of(event).orElse(null) : null;
          if (key != null && WAYS.containsKey(key)) {
            // Taken here, or W and E would also switch tools.
            event.consume();
            if (event.getEventType() == KeyEvent.KEY_PRESSED) {
              down.add(key);
            } else {
              down.remove(key);
            }
          }
        });
  }

  @Override
  public void handle(long pulse) {
    long now = System.nanoTime();
    Vec3 way = down.stream().map(WAYS::get).reduce(Vec3.ZERO, Vec3::plus).unit();
    double speed =
        Math.max(2, orbit.get().distance() / 2) * (down.contains(InputAction.Button.SHIFT) ? 3 : 1);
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
        KeyPlaces.refresh(installation);
        start();
      } else {
        stop();
      }
    }
  }
}
