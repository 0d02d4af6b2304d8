package dev.deckle.runtime.mechanic.glue;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.sim.Dab;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.glue.Glue;
import dev.deckle.shared.component.glue.Paste;
import dev.deckle.shared.component.hand.Holdable;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.SceneObject;
import java.util.List;
import java.util.stream.IntStream;

/** Builds things to glue, and leaves blobs on them as a tool would. */
abstract class GlueScene {
  static final Body LOOSE = Yard.with(new Body(), "motion", Body.Motion.DYNAMIC, "mass", 0.3);
  static final Vec3 STICK = new Vec3(0.04, 0.04, 0.6);
  final Yard yard = new Yard();
  Drive drive;

  GlueScene() {
    yard.add("Glue", new Vec3(20, 1, 20), new Glue());
  }

  Drive play() {
    drive = new Drive(yard);
    return drive;
  }

  Entity entity(SceneObject object) {
    return drive.pieces(object).get(0);
  }

  /** The point and the normal are in the object's own space. */
  void dab(SceneObject object, Vec3 point, Vec3 normal) {
    drive
        .game
        .world()
        .emit(
            new SimEvent.Dabbed(
                new Dab(entity(object), point, normal, new Paste(), Dab.State.WET, 0)));
  }

  /** Sticks end to end, from a point along -Z. */
  List<SceneObject> sticks(int count, Vec3 from) {
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                yard.box(
                    "Stick " + i,
                    from.plus(Vec3.FORWARD.times(0.31 + 0.61 * i)),
                    STICK,
                    LOOSE,
                    new Holdable(),
                    new Cuttable()))
        .toList();
  }

  void glueEndToEnd(List<SceneObject> sticks) {
    sticks
        .subList(0, sticks.size() - 1)
        .forEach(stick -> dab(stick, Vec3.FORWARD.times(0.3), Vec3.FORWARD));
  }

  int ties() {
    return drive.game.world().physics().countTies();
  }

  List<Dab.State> blobs() {
    return drive.game.world().dabs().all().stream()
        .map(Dab::state)
        .filter(state -> state != Dab.State.AIMED)
        .toList();
  }
}
