package dev.deckle.runtime.game;

import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Sighting;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.sign.Signboard;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.screen.Screen;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A screen that an object carries. */
public record Sign(Entity carrier, Signboard board, Screen screen) {
  /** In metres: a screen may be sunk this far into its surface. */
  private static final double SUNK = 0.02;

  /** A point on a sign, by shares of its width from the left and of its height from the top. */
  public record Aim(Sign sign, double across, double down, double distance) {}

  public static List<Sign> allIn(World world) {
    List<Sign> signs = new ArrayList<>();
    for (Entity entity : world.with(Signboard.class)) {
      Signboard board = entity.settings(Signboard.class);
      if (!entity.isOffcut() && !entity.isCarried()) {
        world
            .project()
            .find(board.screen(), Screen.class)
            .ifPresent(screen -> signs.add(new Sign(entity, board, screen)));
      }
    }
    return signs;
  }

  /** Whether any could be within reach of a point, or of one that is up to some metres from it. */
  static boolean isAnyNear(World world, Vec3 point, double within) {
    return allIn(world).stream()
        .anyMatch(
            sign -> {
              Signboard.Face face = sign.faceAt(1);
              return face.middle().position().distance(point)
                  <= within + sign.board.reach() + face.width() + face.height();
            });
  }

  /** The nearest one that a ray meets within its reach, with nothing in the way. */
  static Optional<Aim> aimedAt(World world, Ray ray) {
    return allIn(world).stream()
        .flatMap(
            sign ->
                sign
                    .faceAt(1)
                    .meet(ray)
                    .map(met -> new Aim(sign, met.x(), met.y(), met.z()))
                    .stream())
        .filter(aim -> aim.distance <= aim.sign.board.reach())
        .min(Comparator.comparingDouble(Aim::distance))
        .filter(aim -> Sighting.pick(world, ray, Math.max(0, aim.distance - SUNK)).isEmpty());
  }

  /** Where it hangs between the last tick, at 0, and this one, at 1. */
  public Signboard.Face faceAt(double share) {
    return board.face(
        screen, carrier.poseAt(share), carrier.source().placement().scale().times(carrier.swell()));
  }
}
