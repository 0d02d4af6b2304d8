package dev.deckle.runtime.present.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.effect.Emitter;
import dev.deckle.shared.component.flight.Projectile;
import dev.deckle.shared.component.joint.Joint;
import dev.deckle.shared.component.land.Landscape;
import dev.deckle.shared.component.look.Light;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.component.water.Water;
import dev.deckle.shared.effect.ParticleEffect;
import dev.deckle.shared.effect.Spray;
import dev.deckle.shared.material.Cover;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Bend;
import dev.deckle.shared.scene.Mist;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.scene.Sky;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.terrain.Terrain;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Looks at a camp 1,000 km out, where a float has steps of 6 cm. */
class FarOutLookTest {
  /** Half way between two drawing origins. */
  private static final Vec3 FAR = new Vec3(0, 0, -3906.5 * DrawnSpace.STEP);

  private static Yard camp(Vec3 at) {
    Yard yard = new Yard();
    for (SceneObject each : List.of(yard.player, yard.ground)) {
      yard.put(each.placed(each.placement().at(each.placement().position().plus(at))));
    }
    Look post =
        yard.box("Post", at.plus(new Vec3(-0.9, 0.3, -2.01)), new Vec3(0.1, 0.6, 0.1))
            .component(Look.class)
            .orElseThrow();
    for (int i = 1; i < 5; i++) {
      yard.add("Post", at.plus(new Vec3(-0.9 + 0.3 * i, 0.3, -2.01 - 0.017 * i)), post);
    }
    yard.box(
        "Weight",
        at.plus(new Vec3(0.5, 0.7, -1.33)),
        Vec3.ONE.times(0.2),
        Yard.with(new Body(), "motion", Body.Motion.DYNAMIC),
        new Joint());
    yard.add("Lamp", at.plus(new Vec3(0, 0.1, -1.47)), new Light(new Colour(0xff4000), 6, 0.6));
    ParticleEffect sparks =
        yard.put(
            new ParticleEffect(
                new Id("sparks"),
                "Sparks",
                List.of(Yard.with(new Spray(), "id", new Id("layer")))));
    yard.put(
        yard.level()
            .with(
                new SceneObject(
                    new Id("fire"),
                    "Fire",
                    new Placement().at(at.plus(new Vec3(-0.3, 0.1, -1.21))),
                    List.of(new Emitter(Ref.to(sparks))))));
    return yard;
  }

  /** From the side, so that what is out along Z shows. */
  private static Pose headAt(Vec3 camp) {
    return new Pose(camp.plus(new Vec3(2.2, 1.2, -0.51)), Quat.ofDegrees(new Vec3(-15, 65, 0)));
  }

  @Test
  void modelsBatchesRopesParticlesAndLampsLookAsTheyDoAtHome() {
    Sitting.Photo home = sunless(Vec3.ZERO).from(headAt(Vec3.ZERO));
    Sitting far = sunless(FAR);

    assertThat(far.from(headAt(FAR)).countUnlike(home, 4)).isLessThan(10);
    // Half of a float's step would show.
    assertThat(far.from(headAt(FAR.plus(Vec3.BACK.times(0.03)))).countUnlike(home, 4))
        .isGreaterThan(200);
  }

  @Test
  void theFlightSightIsAheadOfItsProjectile() {
    Yard yard = new Yard();
    Vec3 bolt = FAR.plus(Vec3.UP.times(50));
    yard.add("Bolt", bolt, Yard.with(new Projectile(), "lowestAim", 0.0));
    Sitting.Photo photo =
        new Sitting(yard, 2).from(Pose.ORIGIN.movedBy(bolt.plus(new Vec3(0, 0, -25))));

    assertThat(photo.at(bolt.plus(new Vec3(0, 1.1, -30))).blue()).isLessThan(130);
    assertThat(photo.at(bolt.plus(new Vec3(0, 0.3, -30))).blue()).isGreaterThan(180);
  }

  /** Shadows are snapped to their own pixels, which lie differently out there. */
  private static Sitting sunless(Vec3 at) {
    Yard yard = camp(at);
    yard.put(Yard.with(yard.level(), "sky", Yard.with(new Sky(), "sunlight", 0.0)));
    return new Sitting(yard, 30);
  }

  @Test
  void aShadowLiesUnderItsObject() {
    Yard yard = camp(FAR);
    yard.put(Yard.with(yard.level(), "sky", Yard.with(new Sky(), "sunHeight", 90.0)));
    Sitting.Photo photo = new Sitting(yard, 1).from(headAt(FAR));

    assertThat(photo.at(FAR.plus(new Vec3(0.5, 0, -1.33))).green())
        .isLessThan(photo.at(FAR.plus(new Vec3(0.5, 0, -1.1))).green() - 20);
  }

  @Test
  void nothingJumpsWhenTheOriginMovesNotEvenCoverWavesMistOrLand() {
    Yard yard = camp(FAR);
    Material mossy =
        yard.put(
            Yard.with(
                new Material(), "cover", new Cover(0.6, 50, new Colour(0x208020), 0.37, 1, 0)));
    SceneObject rock = yard.box("Rock", FAR.plus(new Vec3(0.4, 0, -0.3)), new Vec3(1.5, 0.3, 1.5));
    yard.put(
        rock.with(Yard.with(rock.component(Look.class).orElseThrow(), "material", Ref.to(mossy))));
    yard.add(
        "Pond",
        FAR.plus(new Vec3(-3, 0.2, -4)),
        Yard.with(new Water(), "size", new Vec3(5, 1, 5), "waveHeight", 0.2, "waveLength", 1.7));
    yard.add(
        "Land",
        new Vec3(-100, -3, 0),
        Yard.with(new Landscape(), "terrain", Ref.to(yard.put(new Terrain()))));
    yard.put(
        Yard.with(
            yard.level(),
            "sky",
            Yard.with(
                new Sky(), "mist", Yard.with(new Mist(), "amount", 0.6), "bend", new Bend(5, 10))));
    Sitting sitting = new Sitting(yard, 30);
    Pose head = headAt(FAR);
    Vec3 step = new Vec3(0, 0, DrawnSpace.STEP / 2);

    Sitting.Photo before = sitting.from(head.movedBy(step), head);
    Sitting.Photo after =
        sitting.from(
            head.movedBy(step.plus(Vec3.RIGHT.times(2 * DrawnSpace.STEP))),
            head.movedBy(step.negated().plus(Vec3.RIGHT.times(DrawnSpace.STEP / 2))),
            head);

    assertThat(after.countUnlike(before, 4)).isLessThan(40);
  }
}
