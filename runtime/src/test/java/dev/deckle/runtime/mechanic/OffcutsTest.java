package dev.deckle.runtime.mechanic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.collect.Collectible;
import dev.deckle.shared.component.cut.ComesLoose;
import dev.deckle.shared.component.cut.Cut;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.cut.IsCut;
import dev.deckle.shared.component.joint.Joint;
import dev.deckle.shared.component.logic.Tags;
import dev.deckle.shared.component.look.Light;
import dev.deckle.shared.component.respawn.Checkpoint;
import dev.deckle.shared.component.spawn.HasSpawned;
import dev.deckle.shared.component.spawn.Spawner;
import dev.deckle.shared.component.zone.EntersZone;
import dev.deckle.shared.component.zone.Zone;
import dev.deckle.shared.expression.Comparison;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.expression.Tag;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.geometry.cut.Forms;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.WalkTo;
import dev.deckle.shared.protocol.Watched;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Compare;
import dev.deckle.shared.rule.MoveBy;
import dev.deckle.shared.rule.Remove;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.rule.SetVariable;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.rule.Turn;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Ref;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** An object goes on as one of its pieces. The others have only its tags and its look. */
class OffcutsTest {
  private static final Vec3 BEAM = new Vec3(0, 1, -4);
  private static final Vec3 SIZE = new Vec3(4, 0.2, 0.2);
  private static final Cuttable HELD_AT_BOTH_ENDS =
      new Cuttable().withAnchors(List.of(new Vec3(-2, 0, 0), new Vec3(2, 0, 0)));

  private final Yard yard = new Yard();
  private final Tag tag = yard.declare(Yard.with(new Tag(), "name", "wood"));
  private final Variable score = yard.variable("score");
  private final Action point =
      new SetVariable(Ref.to(score), Target.SELF, SetVariable.Change.ADD, Expression.of(1));

  private SceneObject beam(Component... more) {
    return yard.box(
        "Beam",
        BEAM,
        SIZE,
        Stream.concat(
                Stream.of(new Body(), HELD_AT_BOTH_ENDS, new Tags(List.of(Ref.to(tag)))),
                Stream.of(more))
            .toArray(Component[]::new));
  }

  private static Vec3 along(double x) {
    return BEAM.withAxis(0, x);
  }

  private static boolean holds(Drive drive, Expression expression, double value) {
    return drive
        .game
        .check(new Compare(expression, Comparison.EQUAL, Expression.of(value)))
        .holds();
  }

  @Test
  void cuttingACollectibleDoesNotMakeTwo() {
    SceneObject beam = beam(Yard.with(new Collectible(), "variable", Ref.to(score)));
    Drive drive =
        new Drive(yard).cut(beam, along(1), Vec3.RIGHT).follow(new WalkTo(new Vec3(1.9, 0, -3.55)));
    assertThat(drive.number(score)).isZero();
    drive.follow(new WalkTo(new Vec3(-1, 0, -3.55)));
    assertThat(drive.number(score)).isEqualTo(1);
    assertThat(drive.pieces(beam)).singleElement().matches(Entity::isOffcut);
  }

  @Test
  void aReferenceMeansTheHeaviestPieceAndATagMeansThemAllButCountsOne() {
    SceneObject beam = beam();
    yard.after(1, new MoveBy(Target.of(beam), Vec3.UP, 0));
    yard.after(2, new Remove(Target.of(tag)));
    Drive drive = new Drive(yard).cut(beam, along(-1), Vec3.RIGHT).idle(1.5);
    assertThat(drive.pieces(beam))
        .extracting(piece -> piece.middle().rounded(2))
        .containsExactly(new Vec3(0.5, 2, -4), new Vec3(-1.5, 1, -4));
    assertThat(holds(drive, yard.typed("count(wood)"), 1)).isTrue();
    assertThat(drive.read(beam, Readout.PIECES)).isEqualTo(2);
    assertThat(drive.idle(1).pieces(beam)).isEmpty();
  }

  @Test
  void variablesStayWithTheObjectAndARuleThatRunsOnceForEachHasOneTurnAmongThePieces() {
    Variable health = yard.variable("health", "scope", Variable.Scope.OBJECT);
    SceneObject beam = beam();
    yard.after(
        0,
        new SetVariable(Ref.to(health), Target.of(beam), SetVariable.Change.SET, Expression.of(7)));
    SceneObject floor =
        yard.add(
            "Floor", along(0).withAxis(1, 0), Yard.with(new Zone(), "size", new Vec3(9, 1, 9)));
    Rule once =
        yard.rule("Landed", floor, new EntersZone(Target.SELF, Target.of(tag)), List.of(), point);
    yard.put(Yard.with(once, "once", true, "onceEach", true));
    Drive drive = new Drive(yard).idle(0.1);
    for (double x : new double[] {1.8, 1.4, 1}) {
      drive.cut(beam, along(x), Vec3.RIGHT);
    }
    drive.idle(2);
    assertThat(drive.heard(EntersZone.class)).hasSize(2);
    assertThat(drive.number(score)).isEqualTo(1);
    assertThat(drive.game.watched())
        .filteredOn(watched -> !watched.owner().isEmpty())
        .extracting(Watched::value)
        .containsExactly("7");
  }

  @Test
  void theObjectsRulesHearOfEveryPieceThatIsCutButOnlyWhatWasHeldComesLoose() {
    SceneObject beam = beam();
    yard.rule("Freed", beam, new ComesLoose(Target.SELF), List.of(), point);
    Drive drive = new Drive(yard).cut(beam, along(1), Vec3.RIGHT).idle(0.1);
    assertThat(drive.number(score)).isZero();
    drive.cut(drive.pieces(beam).get(1), along(1.7), Vec3.RIGHT).idle(0.1);
    assertThat(drive.number(score)).isEqualTo(1);
    Entity fallen = drive.pieces(beam).stream().filter(Entity::isLoose).findFirst().orElseThrow();
    drive.cut(fallen, fallen.middle(), Vec3.RIGHT).idle(0.1);
    assertThat(drive.number(score)).isEqualTo(1);
    assertThat(drive.heard(IsCut.class)).hasSize(3);
  }

  @Test
  void anOffcutIsNoSpawnerCheckpointOrLight() {
    Prefab spark = yard.prefab(yard.add("Spark", Vec3.ZERO));
    SceneObject beam =
        beam(
            new Checkpoint(),
            new Light(),
            Yard.with(new Spawner(), "prefab", Ref.to(spark), "interval", 1.0));
    Drive drive = new Drive(yard).cut(beam, along(1), Vec3.RIGHT).idle(2.5);
    assertThat(drive.heard(HasSpawned.class)).hasSize(3);
    assertThat(List.of(Checkpoint.class, Light.class, Spawner.class))
        .allSatisfy(
            kind ->
                assertThat(drive.game.world().with(kind))
                    .containsExactly(drive.pieces(beam).get(0)));
  }

  @Test
  void childrenAndJointsStayWithThePieceThatTheyAreOn() {
    Vec3 at = new Vec3(8, 6, 0);
    SceneObject u =
        yard.model("U", Forms.U, at, new Body(), new Cuttable().withAnchors(List.of(Vec3.ZERO)));
    SceneObject low = yard.put(yard.add("Low", new Vec3(1.5, 0, 0.5)).under(Yard.ref(u)));
    SceneObject left = yard.put(yard.add("Left", new Vec3(0.5, 2, 0.5)).under(Yard.ref(u)));
    SceneObject right =
        yard.put(
            yard.add(
                    "Right", new Vec3(2.5, 2, 0.5), Yard.with(new Joint(), "kind", Joint.Kind.BALL))
                .under(Yard.ref(u)));
    yard.after(0.5, new MoveBy(Target.of(u), Vec3.BACK.times(5), 0));
    Drive drive = new Drive(yard).cut(u, at.plus(Vec3.UP.times(1.5)), Vec3.UP).idle(4);
    assertThat(drive.at(low).distance(at.plus(new Vec3(1.5, 0, 5.5)))).isLessThan(0.01);
    assertThat(drive.at(left).y()).isLessThan(1.1);
    assertThat(drive.at(right).distance(at.plus(new Vec3(2.5, 2, 0.5)))).isLessThan(0.05);
  }

  @Test
  void aHingedPieceStillTurnsAboutTheHingeAfterASlantingCut() {
    Vec3 at = new Vec3(8, 6, 0);
    SceneObject door =
        yard.box(
            "Door",
            at,
            new Vec3(2, 2, 0.5),
            Yard.with(new Body(), "motion", Body.Motion.DYNAMIC),
            new Cuttable(),
            Yard.with(new Joint(), "kind", Joint.Kind.HINGE));
    Vec3 axis = new Joint().axis().direction();
    Drive drive =
        new Drive(yard)
            .idle(0.1)
            .cut(door, at.plus(new Vec3(0.5, 0.5, 0)), new Vec3(1, 2, 3))
            .idle(1);
    Pose pose = drive.pieces(door).get(0).pose();
    assertThat(pose.position().distance(at)).isLessThan(0.02);
    assertThat(pose.rotation().turn(axis).distance(axis)).isLessThan(0.02);
  }

  @Test
  void aRuleCutsAcrossAnAxisOfAPlace() {
    SceneObject beam = beam();
    SceneObject saw =
        yard.put(
            yard.add("Saw", Vec3.ZERO)
                .placed(new Placement(new Vec3(1, 5, 0), new Vec3(0, 90, 0), Vec3.ONE)));
    yard.after(
        0.1,
        new Cut(Target.of(tag), Target.of(saw), Turn.Axis.Z),
        new Cut(Target.of(tag), Target.of(saw), Turn.Axis.Y));
    assertThat(new Drive(yard).idle(0.5).pieces(beam))
        .extracting(piece -> piece.middle().rounded(2))
        .containsExactly(along(-0.5), along(1.5));
  }
}
