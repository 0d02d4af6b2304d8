package dev.deckle.runtime.mechanic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.runtime.Drive;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.body.StopsTouching;
import dev.deckle.shared.component.body.Touches;
import dev.deckle.shared.component.collect.Collectible;
import dev.deckle.shared.component.collect.IsCollected;
import dev.deckle.shared.component.logic.Tags;
import dev.deckle.shared.component.look.Light;
import dev.deckle.shared.expression.Tag;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.LevelStarts;
import dev.deckle.shared.rule.MoveBy;
import dev.deckle.shared.rule.SetVariable;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Ref;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TouchingTest {
  private static final Body LOOSE = Yard.with(new Body(), "motion", Body.Motion.DYNAMIC);

  private final Yard yard = new Yard();

  private Variable counter(String name, SceneObject owner, Event when) {
    Variable count = yard.variable(name);
    yard.rule(
        name,
        owner,
        when,
        List.of(),
        new SetVariable(Ref.to(count), Target.SELF, SetVariable.Change.ADD, Expression.of(1)));
    return count;
  }

  @Test
  void thePlayerTouchesAWallOnceAndStopsOnWalkingAway() {
    SceneObject wall = yard.box("Wall", new Vec3(0, 1, -2), new Vec3(4, 2, 0.5), new Body());
    Variable touched = counter("touched", null, new Touches(Target.PLAYER, Target.of(wall)));
    Variable left = counter("left", wall, new StopsTouching(Target.SELF, Target.PLAYER));
    Drive drive = new Drive(yard).idle(0.2);
    assertThat(drive.number(touched)).isZero();
    drive.hold(1, Vec3.FORWARD).idle(0.5);
    assertThat(List.of(drive.number(touched), drive.number(left))).containsExactly(1.0, 0.0);
    drive.hold(0.3, Vec3.BACK);
    assertThat(List.of(drive.number(touched), drive.number(left))).containsExactly(1.0, 1.0);
  }

  @Test
  void aFallingBodyTouchesWhatItPassesAndWhatItLandsOnEvenAsleep() {
    Tag tag = yard.declare(Yard.with(new Tag(), "name", "crate"));
    yard.box("Crate", new Vec3(5, 3, 0), Vec3.ONE, LOOSE, new Tags(List.of(Ref.to(tag))));
    SceneObject mist = yard.box("Mist", new Vec3(5, 1.8, 0), new Vec3(2, 0.1, 2));
    Variable landed = counter("landed", null, new Touches(Target.of(yard.ground), Target.of(tag)));
    Variable lifted =
        counter("lifted", null, new StopsTouching(Target.of(tag), Target.of(yard.ground)));
    Variable through = counter("through", null, new StopsTouching(Target.of(tag), Target.of(mist)));
    Drive drive = new Drive(yard).idle(5);
    assertThat(Stream.of(landed, lifted, through).map(drive::number))
        .containsExactly(1.0, 0.0, 1.0);
  }

  @Test
  void aMovedBodyTouchesAFixedOneButNotDressing() {
    SceneObject ram = yard.box("Ram", new Vec3(5, 2, 0), Vec3.ONE, new Body());
    yard.box("Leaves", new Vec3(6.5, 2, 0), Vec3.ONE);
    yard.box("Door", new Vec3(8, 2, 0), Vec3.ONE, new Body());
    yard.rule(new LevelStarts(), new MoveBy(Target.of(ram), new Vec3(2.1, 0, 0), 1));
    Variable hits = counter("hits", ram, new Touches(Target.SELF, Target.ANYTHING));
    Drive drive = new Drive(yard).idle(0.8);
    assertThat(drive.number(hits)).isZero();
    assertThat(drive.idle(1).number(hits)).isEqualTo(1);
  }

  @Test
  void touchesThatNoRuleNamesAreNotAnnounced() {
    yard.box("Crate", new Vec3(5, 1, 0), Vec3.ONE, LOOSE);
    SceneObject far = yard.box("Far", new Vec3(9, 5, 0), Vec3.ONE, new Body());
    counter("hits", far, new Touches(Target.SELF, Target.ANYTHING));
    assertThat(new Drive(yard).idle(1).heard(Touches.class)).containsExactly("Ground");
  }

  @Test
  void aCollectibleAddsItsAmountBeforeRulesHearOfItAndTakesItsChildrenAlong() {
    Variable coins = yard.variable("coins");
    SceneObject coin =
        yard.box(
            "Coin",
            new Vec3(0, 1, -2),
            Vec3.ONE.times(0.3),
            Yard.with(new Collectible(), "variable", Ref.to(coins), "amount", 2.5));
    SceneObject glow = yard.put(yard.add("Glow", Vec3.ZERO, new Light()).under(Yard.ref(coin)));
    SceneObject aside =
        yard.box("Aside", new Vec3(1, 1, -2), Vec3.ONE.times(0.3), new Collectible());
    Variable seen = yard.variable("seen");
    yard.rule(
        "Copy",
        coin,
        new IsCollected(Target.SELF),
        List.of(),
        new SetVariable(Ref.to(seen), Target.SELF, SetVariable.Change.SET, Expression.of(coins)));
    Drive drive = new Drive(yard).hold(1, Vec3.FORWARD);
    assertThat(Stream.of(coins, seen).map(drive::number)).containsExactly(2.5, 2.5);
    assertThat(Stream.of(coin, glow, aside).map(object -> drive.pieces(object).size()))
        .containsExactly(0, 0, 1);
  }

  @Test
  void aSolidCollectibleIsCollectedAndCanComeBack() {
    SceneObject gem =
        yard.box(
            "Gem",
            new Vec3(0, 0.5, -2),
            Vec3.ONE,
            new Body(),
            Yard.with(new Collectible(), "reach", 0.0, "returnTime", 2.0));
    Drive drive = new Drive(yard).hold(1.5, Vec3.FORWARD);
    assertThat(drive.pieces(gem)).isEmpty();
    assertThat(drive.idle(1).pieces(gem)).hasSize(1);
    assertThat(drive.hold(1, Vec3.BACK).heard(IsCollected.class)).containsExactly("Gem", "Gem");
  }
}
