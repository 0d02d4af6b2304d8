package dev.deckle.runtime.mechanic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Playhead;
import dev.deckle.shared.Puppet;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.animate.Animator;
import dev.deckle.shared.component.animate.Gaits;
import dev.deckle.shared.component.animate.PlayAnimation;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.collect.Collectible;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.cut.Scissors;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.component.player.SetGravity;
import dev.deckle.shared.component.spawn.Spawner;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.CrouchDown;
import dev.deckle.shared.playthrough.CutAt;
import dev.deckle.shared.playthrough.HopTo;
import dev.deckle.shared.playthrough.JumpTo;
import dev.deckle.shared.playthrough.StandUp;
import dev.deckle.shared.playthrough.WalkTo;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What the three views mean to the simulation. */
class ViewsTest {
  private static final Body LOOSE = Yard.with(new Body(), "motion", Body.Motion.DYNAMIC);
  private final Yard yard = new Yard();

  private SceneObject player(Player.View view) {
    Curve down =
        yard.put(
            new Curve(
                Id.random(), "Crouch", List.of(new Key(), new Key(0.2, -0.8, Key.Tangent.FLAT))));
    Curve up =
        yard.put(
            new Curve(
                Id.random(),
                "Stand",
                List.of(new Key(0, -0.8, Key.Tangent.FLAT), new Key(0.2, 0, Key.Tangent.FLAT))));
    return yard.put(
        yard.player.with(
            Yard.with(
                yard.player.component(Player.class).orElseThrow(),
                "view",
                view,
                "crouchCurve",
                Ref.to(down),
                "standCurve",
                Ref.to(up))));
  }

  @ParameterizedTest
  @EnumSource(Player.View.class)
  void onePlaythroughCrouchesHopsAndCutsInEveryView(Player.View view) {
    player(view);
    yard.box("Scissors", new Vec3(0.5, 1, 0), Vec3.ONE.times(0.1), new Scissors());
    yard.box("Pipe", new Vec3(2, 1.3, 0), new Vec3(0.4, 0.4, 9), new Body());
    yard.box("Kerb", new Vec3(6, 0.2, 0), new Vec3(2, 0.4, 9), new Body());
    SceneObject post =
        yard.box("Post", new Vec3(8.5, 1.5, 0), new Vec3(0.4, 3, 0.4), new Body(), new Cuttable());
    SceneObject coin =
        yard.box(
            "Coin",
            new Vec3(1, 1.7, 0),
            Vec3.ONE.times(0.05),
            Yard.with(new Collectible(), "reach", 0.0));
    Drive drive =
        new Drive(yard)
            .follow(
                new CrouchDown(),
                new WalkTo(new Vec3(4.3, 0, 0)),
                new StandUp(),
                new HopTo(new Vec3(5.5, 0.4, 0), 0.2),
                new JumpTo(new Vec3(6, 0.4, 0)),
                new CutAt(new Vec3(8.3, 2, 0), 90));
    assertThat(drive.pieces(post)).hasSize(2);
    assertThat(drive.pieces(coin)).as("what a crouching player has passed under").hasSize(1);
  }

  @Test
  void aSideOnLevelKeepsPlacedSpawnedAndCutBodiesInTheirPlanes() {
    player(Player.View.SIDE_ON);
    yard.put(
        yard.box("Slope", Vec3.ZERO, new Vec3(30, 1, 8), new Body())
            .placed(new Placement(new Vec3(20, 2, 0), new Vec3(25, 0, 10), Vec3.ONE)));
    SceneObject plank =
        yard.put(
            yard.box("Plank", Vec3.ZERO, new Vec3(3, 0.2, 0.6), LOOSE, new Cuttable())
                .placed(new Placement(new Vec3(15, 6, 0.2), new Vec3(30, 40, 50), Vec3.ONE)));
    Prefab crate = yard.prefab(yard.box("Crate", Vec3.ZERO, Vec3.ONE.times(0.5), LOOSE));
    yard.add("Chute", new Vec3(22, 7, 0), Yard.with(new Spawner(), "prefab", Ref.to(crate)));

    Drive drive = new Drive(yard).idle(0.2);
    drive.cut(plank, drive.middle(plank), Vec3.ONE.unit());
    Map<Entity, Pose> first = new HashMap<>();
    for (int tick = 0; tick < 400; tick++) {
      for (Entity entity : drive.idle(0).game.world().entities()) {
        if (entity.isLoose()) {
          Pose start = first.computeIfAbsent(entity, Entity::pose);
          assertThat(entity.pose().position().z()).isCloseTo(start.position().z(), within(0.002));
          assertThat(
                  entity
                      .pose()
                      .rotation()
                      .times(start.rotation().inverse())
                      .turn(Vec3.BACK)
                      .distance(Vec3.BACK))
              .isLessThan(0.002);
        }
      }
    }
    assertThat(first.keySet())
        .extracting(entity -> entity.source().name())
        .contains("Crate", "Plank");
    assertThat(drive.pieces(plank)).hasSizeGreaterThan(1).allMatch(piece -> piece.middle().y() < 4);
  }

  @Test
  void childrenTurnSinkAndFlipWithThePlayer() {
    SceneObject player = player(Player.View.SIDE_ON);
    SceneObject peak =
        yard.put(Yard.with(yard.add("Peak", new Vec3(0, 1.75, -0.3)), "parent", Yard.ref(player)));
    yard.box("Ceiling", new Vec3(0, 3.5, 0), new Vec3(30, 1, 9), new Body());
    yard.after(2, new SetGravity());
    Drive drive = new Drive(yard).idle(0.1);
    assertThat(drive.at(peak).minus(drive.feet()).rounded(2)).isEqualTo(new Vec3(0.3, 1.75, 0));
    drive.hold(1, Vec3.RIGHT.negated(), InputFrame.CROUCH);
    assertThat(drive.at(peak).minus(drive.feet()).rounded(2)).isEqualTo(new Vec3(-0.3, 0.95, 0));
    drive.idle(3);
    assertThat(drive.at(peak).minus(drive.feet()).rounded(2)).isEqualTo(new Vec3(-0.3, 0, 0));
  }

  @Test
  void aModelUnderThePlayerIsAnimatedByWhatTheyDoAndARuleCanInterrupt() {
    SceneObject player = player(Player.View.FOLLOW);
    String third = Puppet.mesh().rig().names().get(2);
    SceneObject puppet =
        yard.put(
            Yard.with(
                yard.model(
                    "Puppet",
                    Puppet.mesh(),
                    Vec3.ZERO,
                    new Animator(),
                    Yard.with(new Gaits(), "running", "Slide", "jumping", third)),
                "parent",
                Yard.ref(player)));
    yard.after(3, new PlayAnimation(Target.of(puppet), "Bend", PlayAnimation.Repeat.ONCE));
    Drive drive = new Drive(yard);
    Function<Drive, Playhead> playhead = now -> now.pieces(puppet).get(0).playhead().orElseThrow();
    Function<Drive, String> name = playhead.andThen(now -> now.animation().name());
    assertThat(name.apply(drive.idle(0.5))).isEqualTo("Bend");
    assertThat(name.apply(drive.hold(1, Vec3.RIGHT.times(0.5)))).isEqualTo("Slide");
    assertThat(playhead.apply(drive).time()).isCloseTo(0.5, within(0.02));
    assertThat(name.apply(drive.hold(0.5, Vec3.ZERO, InputFrame.JUMP))).isEqualTo(third);
    assertThat(name.apply(drive.hold(1.5, Vec3.RIGHT))).isEqualTo("Bend");
    assertThat(name.apply(drive.hold(1, Vec3.RIGHT))).isEqualTo("Slide");
  }
}
