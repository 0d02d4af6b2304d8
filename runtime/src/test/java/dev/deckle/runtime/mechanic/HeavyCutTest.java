package dev.deckle.runtime.mechanic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.sim.Cuts;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Cut;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.cut.IsCut;
import dev.deckle.shared.component.cut.Scissors;
import dev.deckle.shared.geometry.cut.Forms;
import dev.deckle.shared.geometry.cut.Solid;
import dev.deckle.shared.geometry.mesh.Measures;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.playthrough.CutAt;
import dev.deckle.shared.rule.Hide;
import dev.deckle.shared.rule.MoveBy;
import dev.deckle.shared.rule.Remove;
import dev.deckle.shared.rule.Show;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.rule.Timer;
import dev.deckle.shared.rule.Turn;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.scene.Spawn;
import dev.deckle.shared.schema.Ref;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A cut that another thread works out. */
class HeavyCutTest {
  private static final Mesh RING = Forms.torus(64);
  private static final Vec3 AT = new Vec3(0, 1.6, -4);

  private final Yard yard = new Yard();
  private final SceneObject ring =
      yard.model(
          "Ring", RING, AT, new Body(), new Cuttable().withAnchors(List.of(new Vec3(-1, 0, 0.1))));

  private Drive begun() {
    return new Drive(yard).idle(0).cut(ring, AT, Vec3.RIGHT);
  }

  @Test
  void itSoundsAndFlashesAtOnceAndLandsOnAFixedTick() {
    Drive drive = begun();
    assertThat(drive.pieces(ring).get(0).flash()).isPresent();
    for (int tick = 1; tick < Cuts.DELAY; tick++) {
      assertThat(drive.idle(0).pieces(ring)).hasSize(1);
    }
    assertThat(drive.events).singleElement().isInstanceOf(SimEvent.CutBegun.class);
    assertThat(drive.idle(0).pieces(ring)).hasSize(2).allMatch(piece -> piece.flash().isPresent());
    assertThat(drive.heard(IsCut.class)).containsExactly("Ring");
  }

  @Test
  void aPlaythroughsCutWaitsForIt() {
    yard.add("Scissors", Vec3.UP, new Scissors());
    assertThat(new Drive(yard).follow(new CutAt(AT, 0)).pieces(ring))
        .extracting(Entity::isLoose)
        .containsExactlyInAnyOrder(true, false);
  }

  @Test
  void aSecondCutWaitsAndThenGoesThroughEveryPiece() {
    Drive drive = begun().idle(0).cut(ring, AT, Vec3.BACK).idle(0.2);
    assertThat(drive.pieces(ring)).hasSize(4).filteredOn(Entity::isLoose).hasSize(3);
    assertThat(drive.pieces(ring))
        .allMatch(piece -> Measures.of(piece.shape().orElseThrow().mesh()).closed());
  }

  @Test
  void aRuleThatCutsOnEveryTickCannotPileUpWork() {
    yard.rule(
        "Mince",
        null,
        new Timer(Timer.Repeat.REPEATEDLY, 0.01),
        List.of(),
        new Cut(Target.of(ring), Target.of(ring), Turn.Axis.X),
        new Cut(Target.of(ring), Target.of(ring), Turn.Axis.Z));
    Drive drive = new Drive(yard).idle(2);
    assertThat(drive.pieces(ring)).hasSizeBetween(4, 301);
    assertThat(drive.game.world().cuts().pending()).isEmpty();
  }

  @Test
  void whatIsMovedMeanwhileIsCutWhereTheBladeMetIt() {
    yard.after(2 * Simulation.TICK, new MoveBy(Target.of(ring), new Vec3(9, 3, 0), 0));
    assertThat(begun().idle(Cuts.DELAY * Simulation.TICK).pieces(ring))
        .extracting(piece -> piece.middle().rounded(1))
        .containsExactlyInAnyOrder(new Vec3(8.3, 4.6, -4), new Vec3(9.7, 4.6, -4));
  }

  @Test
  void whatIsRemovedMeanwhileLeavesNoPieces() {
    yard.after(2 * Simulation.TICK, new Remove(Target.of(ring)));
    Drive drive = begun().idle(0.2);
    assertThat(drive.pieces(ring)).isEmpty();
    assertThat(drive.heard(IsCut.class)).isEmpty();
  }

  @Test
  void whatIsHiddenMeanwhileComesBackWholeAndCanBeCut() {
    yard.after(2 * Simulation.TICK, new Hide(Target.of(ring)));
    yard.after(0.3, new Show(Target.of(ring)));
    Drive drive = begun().idle(0.5);
    assertThat(drive.pieces(ring)).hasSize(1);
    assertThat(drive.cut(ring, AT, Vec3.RIGHT).idle(0.1).pieces(ring)).hasSize(2);
  }

  @Test
  void aRestartForgetsItAndDoesNotPrepareTheModelAgain() {
    Drive drive = begun();
    Solid before = drive.pieces(ring).get(0).shape().orElseThrow().piece().orElseThrow().solid();
    drive.game.restart();
    assertThat(drive.idle(0.2).pieces(ring))
        .singleElement()
        .satisfies(
            whole ->
                assertThat(whole.shape().orElseThrow().piece().orElseThrow().solid())
                    .isSameAs(before));
  }

  @Test
  void aPrefabIsPreparedBeforeTheFirstTickThatSpawnsIt() {
    Prefab prefab =
        yard.prefab(yard.put(ring.placed(new Placement(AT, Vec3.ZERO, new Vec3(2, 1, 1)))));
    yard.after(
        0.1,
        Yard.with(
            new Spawn(), "prefab", Ref.to(prefab), "place", Target.of(yard.add("Chute", AT))));
    List<Model> asked = new ArrayList<>();
    Drive drive =
        new Drive(
            yard.project,
            model -> {
              asked.add(model);
              return yard.of(model);
            },
            "en");
    asked.clear();
    assertThat(drive.idle(0.2).game.world().with(Cuttable.class)).hasSize(1);
    assertThat(asked).isEmpty();
  }
}
