package dev.deckle.runtime.mechanic.glue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.body.Touches;
import dev.deckle.shared.component.glue.Glue;
import dev.deckle.shared.component.glue.GlueTogether;
import dev.deckle.shared.component.glue.IsGlued;
import dev.deckle.shared.component.hand.Holdable;
import dev.deckle.shared.component.joint.Joint;
import dev.deckle.shared.component.water.IsInWater;
import dev.deckle.shared.component.water.Water;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.CarryTo;
import dev.deckle.shared.playthrough.Expect;
import dev.deckle.shared.playthrough.GlueAt;
import dev.deckle.shared.playthrough.Grab;
import dev.deckle.shared.playthrough.LookAt;
import dev.deckle.shared.playthrough.OpenHand;
import dev.deckle.shared.playthrough.TakeTool;
import dev.deckle.shared.playthrough.Wait;
import dev.deckle.shared.playthrough.WaitUntil;
import dev.deckle.shared.playthrough.WalkTo;
import dev.deckle.shared.rule.NoneOf;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.SceneObject;
import java.util.List;
import org.junit.jupiter.api.Test;

class FishingTest extends GlueScene {
  private static final Vec3 POLE = new Vec3(0.06, 0.06, 0.9);
  private static final Body LIGHT = Yard.with(LOOSE, "mass", 0.2);

  @Test
  void aRodIsGluedTogetherAndLiftsAFishOutOfThePondOnItsLine() {
    SceneObject glue = yard.add("Near glue", new Vec3(0.3, 1, 0), new Glue());
    SceneObject grip = yard.box("Grip", new Vec3(-0.6, 0.04, -0.6), POLE, LOOSE, new Holdable());
    SceneObject tip = yard.box("Tip", new Vec3(-0.9, 0.04, -0.6), POLE, LOOSE, new Holdable());
    SceneObject reel =
        yard.box(
            "Reel", new Vec3(0.3, 0.04, -1.7), new Vec3(0.1, 0.06, 0.1), LIGHT, new Holdable());
    SceneObject hook =
        yard.box(
            "Hook",
            new Vec3(0, 0.05, -2),
            Vec3.ONE.times(0.08),
            LIGHT,
            Yard.with(
                new Joint(), "to", Yard.ref(reel), "length", 1.0, "point", Vec3.UP.times(0.04)));
    SceneObject pond =
        yard.add("Pond", new Vec3(0, 0.3, -7), Yard.with(new Water(), "size", new Vec3(4, 0.3, 4)));
    SceneObject fish =
        yard.box(
            "Fish",
            new Vec3(-0.6, 0.33, -6),
            new Vec3(0.6, 0.1, 0.6),
            Yard.with(LOOSE, "mass", 1.0));
    yard.rule(
        "Bite",
        null,
        new Touches(Target.of(hook), Target.of(fish)),
        List.of(new IsGlued(Target.of(reel), Target.of(grip), IsGlued.How.SOMEHOW)),
        new GlueTogether(Target.of(hook), Target.of(fish)));
    play()
        .follow(
            new Wait(0.3),
            new TakeTool(Yard.ref(glue)),
            new GlueAt(new Vec3(-0.6, 0.068, -0.98)),
            new Grab(Yard.ref(tip)),
            new WalkTo(new Vec3(0.3, 0, -0.75)),
            new CarryTo(new Vec3(-0.62, 0.2, -1.35)),
            new OpenHand(),
            new Wait(1),
            new Expect(new IsGlued(Target.of(grip), Target.of(tip), IsGlued.How.DIRECTLY)));
    Vec3 end = entity(tip).pose().toWorld(new Vec3(0, 0.03, -0.38));
    drive.follow(
        new WalkTo(new Vec3(0, 0, -1)),
        new GlueAt(end),
        new Grab(Yard.ref(reel)),
        new CarryTo(new Vec3(0, 0.6, -1.7)),
        new CarryTo(end.plus(Vec3.UP.times(0.4))),
        new CarryTo(end.plus(Vec3.UP.times(0.07))),
        new OpenHand(),
        new Wait(1),
        new Expect(new IsGlued(Target.of(grip), Target.of(reel), IsGlued.How.SOMEHOW)),
        new WalkTo(new Vec3(-0.6, 0, 1.2)),
        new Grab(Yard.ref(grip)),
        new CarryTo(new Vec3(-0.6, 1.2, -0.6)),
        new WalkTo(new Vec3(-0.6, 0, -3.2)),
        new Expect(new IsInWater(Target.of(fish), Target.of(pond))),
        new Wait(2),
        new LookAt(new Vec3(-0.6, 0.1, -6)),
        new WaitUntil(10, new IsGlued(Target.of(hook), Target.of(fish), IsGlued.How.DIRECTLY)),
        new LookAt(new Vec3(-0.6, 1.8, -6)),
        new Wait(1),
        new Expect(new NoneOf(List.of(new IsInWater(Target.of(fish), Target.of(pond))))));
    assertThat(drive.middle(fish).y()).isGreaterThan(1);
    assertThat(drive.read(grip, Readout.HELD)).isEqualTo(1);
  }
}
