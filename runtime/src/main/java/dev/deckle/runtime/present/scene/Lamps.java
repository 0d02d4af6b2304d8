package dev.deckle.runtime.present.scene;

import com.jme3.material.MatParamOverride;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.renderer.Camera;
import dev.deckle.runtime.physics.Jme;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.look.Light;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Hands the lamps that matter most to the picture to every material. Where more are in view than
 * can be drawn, one fades out before another fades in.
 */
final class Lamps {
  /** The length of the arrays in Lamps.glsllib. */
  static final int MOST = 24;

  private static final double FADE_SECONDS = 0.3;

  /** How many times more a lamp must matter than one that is drawn, to take its place. */
  private static final double LOYALTY = 1.3;

  private record Lamp(Entity entity, Vector3f place, double reach, Vec3 light, double worth) {}

  private final Vector4f[] places =
      Stream.generate(Vector4f::new).limit(MOST).toArray(Vector4f[]::new);
  private final Vector3f[] colours =
      Stream.generate(Vector3f::new).limit(MOST).toArray(Vector3f[]::new);
  private final Vector3f[] box = {new Vector3f(), new Vector3f()};
  private final MatParamOverride count =
      new MatParamOverride(com.jme3.shader.VarType.Int, "LampCount", 0);

  /** How far each lamp in view has faded in, from 0 to 1. */
  private Map<Entity, Double> levels = Map.of();

  private final DrawnSpace root;
  private double shownAt;

  Lamps(DrawnSpace root) {
    this.root = root;
    root.addMatParamOverride(count);
    root.addMatParamOverride(
        new MatParamOverride(com.jme3.shader.VarType.Vector3Array, "LampBox", box));
    root.addMatParamOverride(
        new MatParamOverride(com.jme3.shader.VarType.Vector4Array, "LampPlaces", places));
    root.addMatParamOverride(
        new MatParamOverride(com.jme3.shader.VarType.Vector3Array, "LampColours", colours));
  }

  /** Draws at most {@code room} lamps. {@code middle} is where the player's attention is. */
  void show(World world, double share, Vec3 middle, List<Camera> cameras, int room) {
    double now = (world.tick() + share) * Simulation.TICK;
    double step = Math.abs(now - shownAt) / FADE_SECONDS;
    shownAt = now;
    List<Lamp> inView =
        world.with(Light.class).stream()
            .map(entity -> weigh(entity, share, middle))
            .filter(
                lamp ->
                    lamp.worth > 0
                        && cameras.stream()
                            .anyMatch(camera -> View.sees(camera, lamp.place, (float) lamp.reach)))
            .sorted(Comparator.comparingDouble(lamp -> -lamp.worth))
            .toList();
    long free = room - inView.stream().filter(lamp -> isDrawn(lamp.entity)).count();
    Map<Entity, Double> next = new HashMap<>();
    int drawn = 0;
    for (int rank = 0; rank < inView.size(); rank++) {
      Lamp lamp = inView.get(rank);
      double level = 0;
      if (isDrawn(lamp.entity)) {
        level =
            Numbers.clamp(
                levels.getOrDefault(lamp.entity, 0.0) + (rank < room ? step : -step), 0, 1);
      } else if (rank < room && free > 0) {
        free--;
        // One that has just been lit, or whose light only now reaches the picture, has nothing to
        // fade from.
        level = levels.containsKey(lamp.entity) ? Math.min(step, 1) : 1;
      }
      next.put(lamp.entity, drawn < room ? level : 0);
      if (level > 0 && drawn < room) {
        places[drawn].set(lamp.place.x, lamp.place.y, lamp.place.z, (float) lamp.reach);
        colours[drawn++].set(Jme.vector(lamp.light.times(level)));
      }
    }
    levels = next;
    count.setValue(drawn);
    enclose(drawn);
  }

  private void enclose(int drawn) {
    Bounds reached = Bounds.EMPTY;
    for (int i = 0; i < drawn; i++) {
      Vec3 place = new Vec3(places[i].x, places[i].y, places[i].z);
      Vec3 reach = Vec3.ONE.times(places[i].w);
      reached = reached.with(place.minus(reach)).with(place.plus(reach));
    }
    box[0].set(Jme.vector(drawn == 0 ? Vec3.ZERO : reached.min()));
    box[1].set(Jme.vector(drawn == 0 ? Vec3.ZERO : reached.max()));
  }

  private boolean isDrawn(Entity lamp) {
    return levels.getOrDefault(lamp, 0.0) > 0;
  }

  /**
   * A lamp is worth more the brighter it is, and the larger its pool of light looks from the
   * middle.
   */
  private Lamp weigh(Entity entity, double share, Vec3 middle) {
    Light light = entity.settings(Light.class);
    Vec3 place = entity.poseAt(share).position();
    Vec3 shone = light.colour().linear().times(Math.max(0, light.strength()));
    double size = light.reach() / (light.reach() + place.distance(middle));
    return new Lamp(
        entity,
        root.drawn(place),
        light.reach(),
        shone,
        Math.sqrt(shone.length()) * size * size * (isDrawn(entity) ? LOYALTY : 1));
  }
}
