package dev.deckle.runtime.mechanic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.shared.Shapes;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.geometry.decompose.Brief;
import dev.deckle.shared.geometry.decompose.Decomposition;
import dev.deckle.shared.geometry.hull.Hull;
import dev.deckle.shared.geometry.hull.HullSet;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.scene.SceneObject;
import java.util.List;
import org.junit.jupiter.api.Test;

class HollowTrunkTest {
  private static final Pose LEANING = new Pose(new Vec3(5, 3, 0), Quat.around(Vec3.BACK, -110));
  private static final Mesh TRUNK =
      Shapes.lathe(24, 0.4, 0, 0.5, 0, 0.5, 3, 0.4, 3).transformed(Affine.of(LEANING, Vec3.ONE));

  private final Yard yard = new Yard();
  private final SceneObject trunk =
      yard.model(
          "Trunk",
          TRUNK,
          Vec3.ZERO,
          new Body(),
          new Cuttable().withAnchors(List.of(LEANING.toWorld(new Vec3(0.45, 0.2, 0)))));
  private final SceneObject ball =
      yard.box(
          "Ball",
          new Vec3(-5, 0.25, 0),
          Vec3.ONE.times(0.5),
          Yard.with(new Body(), "motion", Body.Motion.DYNAMIC, "shape", Body.Shape.BALL));

  private Drive withHulls(int budget) {
    Model model =
        yard.project
            .find(trunk.component(Look.class).orElseThrow().model(), Model.class)
            .orElseThrow();
    List<Hull> hulls =
        Decomposition.of(TRUNK, Brief.of(TRUNK, budget), share -> {}, () -> false).stream()
            .map(hull -> Yard.with(new Hull(), "points", hull.points()))
            .toList();
    yard.put(model.withHullSets(List.of(Yard.with(new HullSet(), "hulls", hulls))));
    return new Drive(yard);
  }

  /**
   * Lets the ball go in the upper mouth, and says how far down the trunk it gets before it leaves
   * the hollow.
   */
  private double rolled(Drive drive) {
    drive
        .game
        .world()
        .teleport(
            drive.pieces(ball).get(0), Pose.ORIGIN.movedBy(LEANING.toWorld(Vec3.UP.times(0.1))));
    double along = 0;
    for (int tick = 0; tick < 400; tick++) {
      Vec3 inside = LEANING.toLocal(drive.idle(0).middle(ball));
      if (inside.horizontal().length() > 0.16) {
        break;
      }
      along = Math.max(along, inside.y());
    }
    return along;
  }

  @Test
  void aBallRollsThroughBeforeAndAfterItIsCutShorter() {
    Drive drive = withHulls(30);
    assertThat(rolled(drive)).isBetween(3.0, 3.5);
    drive.cut(trunk, LEANING.toWorld(Vec3.UP.times(1.8)), LEANING.rotation().turn(Vec3.UP)).idle(3);
    assertThat(drive.pieces(trunk)).extracting(Entity::isLoose).containsExactly(false, true);
    assertThat(rolled(drive)).isBetween(1.8, 2.3);
  }

  @Test
  void oneHullPlugsIt() {
    assertThat(rolled(withHulls(1))).isLessThan(0.5);
  }
}
