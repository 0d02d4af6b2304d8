package dev.deckle.runtime.mechanic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.physics.Movement;
import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.ComesLoose;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.cut.IsCut;
import dev.deckle.shared.component.move.Mover;
import dev.deckle.shared.geometry.cut.Forms;
import dev.deckle.shared.geometry.cut.Solid;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.piece.Piece;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.timeline.Easing;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** What a cut makes: how many pieces, what they weigh, and how they move. */
class PiecesTest {
  private static final Vec3 ALOFT = new Vec3(8, 20, 0);
  private static final Body LOOSE = Yard.with(new Body(), "motion", Body.Motion.DYNAMIC);

  private final Yard yard = new Yard();

  private static RigidBody body(Entity entity) {
    return entity.body().orElseThrow();
  }

  @Test
  void theGameMakesThePiecesThatThePreviewShowsAndDropsTheSameOnes() {
    Random random = new Random(5);
    Set<Object> seen = new HashSet<>();
    for (int run = 0; run < 40; run++) {
      Yard fresh = new Yard();
      Mesh mesh = run % 2 == 0 ? Forms.U : Forms.torus(run % 8 == 1 ? 48 : 16);
      List<Vec3> corners = mesh.points();
      Cuttable cuttable =
          new Cuttable()
              .withAnchors(
                  random.ints(1 + run % 3, 0, corners.size()).mapToObj(corners::get).toList());
      Vec3 scale =
          new Vec3(
              random.nextDouble(0.5, 2) * (run % 5 == 0 ? -1 : 1),
              random.nextDouble(0.5, 2),
              random.nextDouble(0.5, 2));
      SceneObject object =
          fresh.put(
              fresh
                  .model("Form", mesh, ALOFT, new Body(), cuttable)
                  .placed(new Placement(ALOFT, Forms.direction(random).times(170), scale)));
      Pose pose = object.placement().pose();
      Plane plane =
          run % 4 == 0
              ? new Plane(
                  new Vec3(1.5, 1.5, 0.5).times(scale),
                  Vec3.UP.plus(Forms.direction(random).times(0.1)))
              : new Plane(
                  mesh.bounds().centre().plus(Forms.direction(random).times(0.3)).times(scale),
                  Forms.direction(random));
      List<Piece.Outcome> preview =
          cuttable.uncut(Solid.of(mesh), scale).cut(plane, cuttable.cutting()).stream()
              .filter(outcome -> outcome.fate() != Piece.Fate.VANISHES)
              .toList();

      Drive drive =
          new Drive(fresh)
              .cut(object, pose.toWorld(plane.point()), pose.rotation().turn(plane.normal()))
              .idle(1);

      assertThat(drive.pieces(object)).hasSameSizeAs(preview);
      for (Piece.Outcome shown : preview) {
        Mesh wanted = shown.piece().solid().mesh();
        Entity piece =
            drive.pieces(object).stream()
                .filter(each -> each.bounds().centre().distance(wanted.bounds().centre()) < 1e-4)
                .findFirst()
                .orElseThrow();
        assertThat(piece.shape().orElseThrow().mesh().triangleCount())
            .isEqualTo(wanted.triangleCount());
        assertThat(piece.isLoose()).isEqualTo(shown.fate() == Piece.Fate.FALLS);
        assertThat(piece.pose().equals(pose)).isEqualTo(shown.fate() == Piece.Fate.STAYS);
        seen.addAll(List.of(shown.fate(), preview.size()));
      }
    }
    assertThat(seen).contains(2, 3, Piece.Fate.STAYS, Piece.Fate.FALLS);
  }

  @Test
  void aUGivesThreePiecesWhoseMassAndInertiaFollowTheirVolume() {
    SceneObject u = yard.model("U", Forms.U, ALOFT, LOOSE, new Cuttable());
    Drive drive = new Drive(yard).cut(u, ALOFT.plus(Vec3.UP.times(1.5)), Vec3.UP);
    assertThat(drive.pieces(u).stream().mapToDouble(piece -> body(piece).mass()).toArray())
        .containsExactly(new double[] {8, 1, 1}, within(1e-4));
    assertThat(
            body(drive.pieces(u).get(0))
                .centreOfMass()
                .minus(ALOFT)
                .distance(new Vec3(1.5, 0.6875, 0.5)))
        .isLessThan(1e-4);
    RigidBody tip = body(drive.pieces(u).get(1));
    // A box of 1 by 0.5 by 1 and of one kilogram, pushed a metre from its centre.
    assertThat(tip.give(tip.centreOfMass().plus(Vec3.RIGHT), Vec3.BACK))
        .isCloseTo(1 + 12 / 2.0, within(1e-3));
    assertThat(tip.give(tip.centreOfMass().plus(Vec3.RIGHT), Vec3.UP))
        .isCloseTo(1 + 12 / 1.25, within(1e-3));
  }

  @Test
  void thePiecesOfATumblingBodyKeepItsMomentumAndItsSpin() {
    SceneObject u = yard.model("U", Forms.U, ALOFT, LOOSE, new Cuttable());
    Drive drive = new Drive(yard);
    Entity whole = drive.pieces(u).get(0);
    body(whole).push(new Vec3(20, 5, 10), ALOFT);
    drive.idle(0.3);
    Movement before = body(whole).movement();
    Pose pose = whole.pose();
    drive.cut(u, before.point(), new Vec3(1, 2, 3));
    Vec3 momentum = Vec3.ZERO;
    for (Entity piece : drive.pieces(u)) {
      Movement after = body(piece).movement();
      assertThat(after.spin().distance(before.spin())).isLessThan(1e-4);
      assertThat(after.velocity().distance(before.velocityAt(after.point()))).isLessThan(1e-4);
      assertThat(body(piece).pose().toWorld(Vec3.ONE).distance(pose.toWorld(Vec3.ONE)))
          .isLessThan(1e-4);
      momentum = momentum.plus(after.velocity().times(body(piece).mass()));
    }
    assertThat(before.spin().length()).isGreaterThan(1);
    assertThat(momentum.distance(before.velocity().times(10))).isLessThan(0.01);
  }

  @Test
  void aMoverGoesOnAsItsAnchoredPieceAndWhatFallsKeepsItsSpeed() {
    SceneObject lift =
        yard.box(
            "Lift",
            ALOFT,
            new Vec3(4, 0.2, 1),
            new Body(),
            new Cuttable().withAnchors(List.of(new Vec3(-2, 0, 0))),
            Yard.with(
                new Mover(),
                "points",
                List.of(new Vec3(0, 0, 20)),
                "speed",
                2.0,
                "easing",
                Easing.LINEAR));
    Drive drive = new Drive(yard).idle(1).cut(lift, ALOFT.minus(Vec3.RIGHT), Vec3.RIGHT);
    assertThat(body(drive.pieces(lift).get(1)).movement().velocity().distance(new Vec3(0, 0, 2)))
        .isLessThan(0.01);
    assertThat(drive.idle(1).middle(lift).distance(ALOFT.plus(new Vec3(-1.5, 0, 4))))
        .isLessThan(0.01);
  }

  @Test
  void cuttingAgainAndAgainKeepsTheMassAndAddsNoSections() {
    SceneObject block =
        yard.box(
            "Block",
            new Vec3(8, 1, 0),
            Vec3.ONE.times(2),
            LOOSE,
            Yard.with(new Cuttable(), "crumbSize", 0.0));
    Drive drive = new Drive(yard);
    Random random = new Random(4);
    for (int cut = 0; cut < 20; cut++) {
      Entity heaviest =
          Collections.max(
              drive.pieces(block), Comparator.comparingDouble(piece -> body(piece).mass()));
      drive.cut(heaviest, body(heaviest).centreOfMass(), Forms.direction(random)).idle(0.1);
    }
    assertThat(drive.idle(6).pieces(block))
        .hasSize(21)
        .allSatisfy(
            piece -> {
              assertThat(piece.shape().orElseThrow().mesh().sections()).hasSizeLessThanOrEqualTo(2);
              assertThat(body(piece).centreOfMass().y()).isBetween(0.0, 2.0);
            });
    assertThat(drive.pieces(block).stream().mapToDouble(piece -> body(piece).mass()).sum())
        .isCloseTo(10, within(1e-3));
  }

  @Test
  void aCrumbVanishesInAPuffAndSoCanAWholeObject() {
    SceneObject block =
        yard.box(
            "Block",
            ALOFT,
            Vec3.ONE,
            new Body(),
            Yard.with(new Cuttable(), "crumbSize", 0.6).withAnchors(List.of(Vec3.ZERO)));
    SceneObject sugar =
        yard.box("Sugar", ALOFT.times(2), Vec3.ONE.times(0.02), new Body(), new Cuttable());
    Drive drive = new Drive(yard).cut(block, ALOFT.plus(Vec3.ONE.times(0.4)), Vec3.ONE).idle(0);
    assertThat(drive.pieces(block)).hasSize(1);
    assertThat(drive.game.world().puffs())
        .singleElement()
        .matches(puff -> puff.at().distance(ALOFT.plus(Vec3.ONE.times(0.35))) < 0.01);
    assertThat(drive.heard(ComesLoose.class)).isEmpty();
    assertThat(drive.cut(sugar, ALOFT.times(2), Vec3.UP).idle(1).pieces(sugar)).isEmpty();
    assertThat(drive.heard(IsCut.class)).containsExactly("Block", "Sugar");
    assertThat(drive.game.world().puffs()).isEmpty();
  }

  @Test
  void beyondTheBudgetTheOldestOffcutsGoButNotTheObjectOrOneThatCarriesSomething() {
    yard.put(Yard.with(yard.project.settings(), "mostLoosePieces", 3));
    Vec3 at = new Vec3(10, 0.1, 0);
    SceneObject loaf = yard.box("Loaf", at, new Vec3(8, 0.2, 0.4), LOOSE, new Cuttable());
    yard.put(yard.add("Label", new Vec3(3.8, 0.1, 0)).under(Yard.ref(loaf)));
    Drive drive = new Drive(yard);
    for (double x = 3.5; x > 0.9; x -= 0.5) {
      drive.cut(loaf, at.plus(Vec3.RIGHT.times(x)), Vec3.RIGHT).idle(0);
    }
    assertThat(drive.pieces(loaf))
        .extracting(piece -> Numbers.round(piece.bounds().min().x(), 1))
        .containsExactly(-4.0, 3.5, 1.5, 1.0);
  }

  @Test
  void aCutWakesWhatRestsOnItAndLetsTheRestSleep() {
    SceneObject shelf =
        yard.box(
            "Shelf",
            new Vec3(8, 2, 0),
            new Vec3(4, 0.2, 1),
            new Body(),
            new Cuttable().withAnchors(List.of(new Vec3(-2, 0, 0))));
    SceneObject vase = yard.box("Vase", new Vec3(9.5, 2.31, 0), Vec3.ONE.times(0.4), LOOSE);
    SceneObject far = yard.box("Far", new Vec3(-8, 0.21, 0), Vec3.ONE.times(0.4), LOOSE);
    Drive drive = new Drive(yard).idle(4);
    assertThat(body(drive.pieces(vase).get(0)).isAwake()).isFalse();
    drive.cut(shelf, new Vec3(8, 2, 0), Vec3.RIGHT).idle(1);
    assertThat(drive.middle(vase).y()).isLessThan(1);
    assertThat(body(drive.pieces(far).get(0)).isAwake()).isFalse();
  }
}
