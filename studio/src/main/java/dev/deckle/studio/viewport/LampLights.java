package dev.deckle.studio.viewport;

import dev.deckle.shared.component.look.Light;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.PointLight;
import javafx.scene.paint.Color;

/**
 * Shows the light of a level's lamps. JavaFX lights a mesh by only the first three lights that
 * touch it, so each object takes two lamps, which leaves room for the sun.
 */
final class LampLights extends Group {
  private static final int MOST_LAMPS = 32;
  private static final int PER_OBJECT = 2;

  /** JavaFX searches a light's scope for every mesh that it draws. */
  private static final int MOST_LIT = 400;

  /** A light, and where it is in the world. */
  record Lamp(Light light, Vec3 position, boolean selected) {}

  /** An object's node, and the box round it in the world. */
  record Lit(Node node, Bounds box) {
    double distanceTo(Lamp lamp) {
      Vec3 at = lamp.position;
      return at.distance(
          new Vec3(
              Numbers.clamp(at.x(), box.min().x(), box.max().x()),
              Numbers.clamp(at.y(), box.min().y(), box.max().y()),
              Numbers.clamp(at.z(), box.min().z(), box.max().z())));
    }
  }

  /**
   * JavaFX takes lights in the order in which they joined the scene, so all are made at the start.
   */
  private final List<PointLight> lights =
      Stream.generate(PointLight::new).limit(MOST_LAMPS).toList();

  LampLights() {
    lights.forEach(light -> light.setLightOn(false));
    getChildren().addAll(lights);
  }

  /** Selected lamps come first, and then each object's nearest. */
  void show(List<Lamp> all, List<Lit> objects) {
    Comparator<Lamp> selectedFirst = Comparator.comparing(lamp -> !lamp.selected);
    List<Lamp> lamps = all.stream().sorted(selectedFirst).limit(MOST_LAMPS).toList();
    Map<Lamp, List<Lit>> scopes = new HashMap<>();
    for (Lit object : objects) {
      lamps.stream()
          .filter(lamp -> object.distanceTo(lamp) < lamp.light.reach())
          .sorted(selectedFirst.thenComparingDouble(object::distanceTo))
          .limit(PER_OBJECT)
          .forEach(lamp -> scopes.computeIfAbsent(lamp, none -> new ArrayList<>()).add(object));
    }
    for (int i = 0; i < MOST_LAMPS; i++) {
      // An empty scope would light everything.
      List<Lit> scope = i < lamps.size() ? scopes.remove(lamps.get(i)) : null;
      lights.get(i).setLightOn(scope != null);
      if (scope == null) {
        lights.get(i).getScope().clear();
      } else {
        shine(lights.get(i), lamps.get(i), scope);
      }
    }
  }

  /** The numbers fit JavaFX's fading, which works on encoded colours, to the game's. */
  private static void shine(PointLight light, Lamp lamp, List<Lit> scope) {
    double weakness = 1 / (0.55 * Math.max(lamp.light.strength(), 1e-6));
    double reach = lamp.light.reach();
    Vec3 colour = lamp.light.colour().linear();
    light.setColor(Color.color(colour.x(), colour.y(), colour.z()));
    light.setMaxRange(reach);
    light.setConstantAttenuation(weakness);
    light.setQuadraticAttenuation(18 * weakness / (reach * reach));
    light.setTranslateX(lamp.position.x());
    light.setTranslateY(lamp.position.y());
    light.setTranslateZ(lamp.position.z());
    List<Node> nodes =
        scope.stream()
            .sorted(Comparator.comparingDouble(object -> object.distanceTo(lamp)))
            .limit(MOST_LIT)
            .map(Lit::node)
            .toList();
    if (!nodes.equals(light.getScope())) {
      light.getScope().setAll(nodes);
    }
  }
}
