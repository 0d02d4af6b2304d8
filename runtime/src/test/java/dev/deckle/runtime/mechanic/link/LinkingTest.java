package dev.deckle.runtime.mechanic.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.link.GiveCharacter;
import dev.deckle.shared.component.link.IsLinked;
import dev.deckle.shared.component.link.IsPlaced;
import dev.deckle.shared.component.link.IsReturned;
import dev.deckle.shared.component.link.JoinsParty;
import dev.deckle.shared.component.link.Linkable;
import dev.deckle.shared.component.link.Linker;
import dev.deckle.shared.component.link.MountPoint;
import dev.deckle.shared.component.link.TakeBack;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.linking.Blocker;
import dev.deckle.shared.linking.Prospect;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.WalkTo;
import dev.deckle.shared.rule.BecomesTrue;
import dev.deckle.shared.rule.Hide;
import dev.deckle.shared.rule.LevelStarts;
import dev.deckle.shared.rule.Remove;
import dev.deckle.shared.rule.SetVariable;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.rule.Timer;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Ref;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LinkingTest {
  private final Yard yard = new Yard();
  private final List<SceneObject> party = new ArrayList<>();
  private final SceneObject left;
  private final SceneObject right;

  /** The player stands on a cliff 10 m up, with a gap from X = 1 to 5. */
  LinkingTest() {
    yard.box("Near cliff", new Vec3(-4, 9, 0), new Vec3(10, 2, 3), new Body());
    yard.box("Far cliff", new Vec3(10, 9, 0), new Vec3(10, 2, 3), new Body());
    left = yard.add("Left", new Vec3(1, 9.75, 0), new MountPoint());
    right = yard.add("Right", new Vec3(5, 9.75, 0), new MountPoint());
    link(new Linker());
    for (int i = 0; i < 4; i++) {
      party.add(
          character(
              "Cat " + i, new Vec3(-20, 1, 0), Yard.with(new Linkable(), "startsInParty", true)));
    }
  }

  private void link(Linker linker) {
    yard.put(
        yard.player
            .placed(new Placement().at(new Vec3(0, 10, 0)))
            .with(linker)
            .with(
                Yard.with(
                    yard.player.component(Player.class).orElseThrow(),
                    "view",
                    Player.View.SIDE_ON)));
  }

  private SceneObject character(String name, Vec3 at, Linkable settings) {
    return yard.box(name, at, new Vec3(0.94, 0.5, 0.5), settings);
  }

  private static Prospect prospect(Drive drive, SceneObject character, double x, double y) {
    World world = drive.game.world();
    return world
        .building()
        .prospect(world.find(character.id()).orElseThrow(), new Vec3(x, y, 0), 0);
  }

  private Drive bridge(Drive drive) {
    drive.idle(0.05);
    for (int i = 0; i < 4; i++) {
      drive.game.world().building().place(prospect(drive, party.get(i), 1.5 + i, 9.75));
    }
    return drive.idle(1.5);
  }

  @ParameterizedTest
  @ValueSource(doubles = {1, 0.7, 0.05})
  void aBridgeCarriesThePlayerAcross(double stiffness) {
    link(Yard.with(new Linker(), "stiffness", stiffness));
    Drive drive = bridge(new Drive(yard)).follow(new WalkTo(new Vec3(2.6, 0, 0))).idle(2);
    double lowest = drive.feet().y();
    assertThat(lowest).isBetween(stiffness == 1 ? 9.99 : 9.65, stiffness == 1 ? 10.03 : 9.99);
    assertThat(drive.idle(1).feet().y()).isCloseTo(lowest, within(1e-3));
    assertThat(drive.follow(new WalkTo(new Vec3(7, 0, 0))).feet().y()).isCloseTo(10, within(0.03));
  }

  @Test
  void aCrateRestsOnABridgeBendsItAndFallsWhenItIsTaken() {
    SceneObject crate =
        yard.box(
            "Crate",
            new Vec3(2.6, 10.6, 0),
            Vec3.ONE.times(0.5),
            Yard.with(new Body(), "motion", Body.Motion.DYNAMIC, "mass", 200.0));
    yard.after(5, new TakeBack());
    Drive drive = bridge(new Drive(yard)).idle(2);
    Vec3 resting = drive.at(crate);
    assertThat(resting.y()).isBetween(9.9, 10.2);
    assertThat(drive.idle(1).at(crate).distance(resting)).isLessThan(0.005);
    assertThat(drive.idle(1.5).at(crate).y()).isLessThan(8);
    assertThat(drive.heard(IsReturned.class)).hasSize(4);
    assertThat(drive.read(yard.player, Readout.SPARE)).isEqualTo(4);
  }

  @Test
  void terrainLooseObjectsAndThePlayerAreInTheWayWhereTheyAreNow() {
    yard.box(
        "Crate",
        new Vec3(-3, 14, 0),
        Vec3.ONE.times(0.5),
        Yard.with(new Body(), "motion", Body.Motion.DYNAMIC));
    Drive drive = new Drive(yard).idle(2);
    BiFunction<Double, Double, List<Blocker.Kind>> at =
        (x, y) ->
            prospect(drive, party.get(0), x, y).blockers().stream().map(Blocker::kind).toList();
    assertThat(at.apply(-3.0, 14.0)).isEmpty();
    assertThat(at.apply(-3.0, 10.4)).containsExactly(Blocker.Kind.OBJECT);
    assertThat(at.apply(-2.0, 9.0)).containsExactly(Blocker.Kind.TERRAIN);
    assertThat(at.apply(0.0, 11.0)).containsExactly(Blocker.Kind.PLAYER);
  }

  @Test
  void charactersJoinWhenFoundOrGivenAndOnlyOnce() {
    SceneObject stray = character("Stray", new Vec3(-3, 10.3, 0), new Linkable());
    SceneObject gift =
        character("Gift", new Vec3(-2, 10.3, 0), Yard.with(new Linkable(), "findDistance", 0.0));
    yard.after(3, new GiveCharacter(Target.of(gift)), new GiveCharacter(Target.of(stray)));
    Drive drive = new Drive(yard).follow(new WalkTo(new Vec3(-3, 0, 0)));
    assertThat(drive.read(stray, Readout.RECRUITED)).isEqualTo(1);
    assertThat(drive.read(gift, Readout.RECRUITED)).isZero();
    assertThat(drive.idle(3).heard(JoinsParty.class)).containsExactly("Stray", "Gift");
    assertThat(drive.read(yard.player, Readout.PARTY)).isEqualTo(6);
  }

  @Test
  void anAbilityWorksOnlyWhileItsCharacterIsPlaced() {
    SceneObject purr = yard.put(yard.add("Purr", Vec3.UP).under(Yard.ref(party.get(0))));
    yard.put(
        party
            .get(0)
            .with(Yard.with(new Linkable(), "startsInParty", true, "ability", Yard.ref(purr))));
    Variable purrs = yard.variable("purrs");
    yard.rule(
        "Purr",
        purr,
        Yard.with(new Timer(), "time", 0.1, "repeat", Timer.Repeat.REPEATEDLY),
        List.of(),
        new SetVariable(Ref.to(purrs), Target.SELF, SetVariable.Change.ADD, Expression.of(1)));
    Drive drive = new Drive(yard).idle(1);
    assertThat(drive.number(purrs)).isZero();
    assertThat(bridge(drive).number(purrs)).isBetween(14.0, 16.0);
    assertThat(drive.at(purr).distance(new Vec3(1.5, 10.75, 0))).isLessThan(0.05);
    drive.game.world().building().takeBack(party.get(0).id());
    double stopped = drive.number(purrs);
    assertThat(drive.idle(1).number(purrs)).isEqualTo(stopped);
    assertThat(drive.read(purr, Readout.EXISTS)).isZero();
  }

  @Test
  void anAbilityStartsEachTimeThatItsCharacterIsPlaced() {
    SceneObject purr = yard.put(yard.add("Purr", Vec3.UP).under(Yard.ref(party.get(0))));
    yard.put(
        party
            .get(0)
            .with(Yard.with(new Linkable(), "startsInParty", true, "ability", Yard.ref(purr))));
    Variable starts = yard.variable("starts");
    yard.rule(
        "Start",
        purr,
        new LevelStarts(),
        List.of(),
        new SetVariable(Ref.to(starts), Target.SELF, SetVariable.Change.ADD, Expression.of(1)));
    Drive drive = new Drive(yard).idle(0.2);
    assertThat(drive.number(starts)).isZero();
    assertThat(bridge(drive).number(starts)).isEqualTo(1);
    drive.game.world().building().takeBack(party.get(0).id());
    drive.game.world().building().takeBack(right.id());
    drive.game.world().building().choose(drive.game.world().find(party.get(0).id()).orElseThrow());
    assertThat(bridge(drive.idle(0.2)).number(starts)).isEqualTo(2);
  }

  @Test
  void rulesKnowOfABridgeAndHidingItsMountsReturnsIt() {
    yard.rule(
        "Bridged",
        null,
        new BecomesTrue(),
        List.of(new IsLinked(Target.of(left), Target.of(right), IsLinked.Between.CHARACTERS)),
        new Hide(Target.of(right)));
    yard.after(2, new Remove(Target.of(party.get(1))));
    yard.after(3, new Hide(Target.of(left)));
    Drive drive = bridge(new Drive(yard));
    assertThat(drive.heard(IsPlaced.class)).hasSize(4);
    assertThat(drive.read(right, Readout.EXISTS)).isZero();
    assertThat(drive.idle(1).heard(IsReturned.class)).containsExactly("Cat 2", "Cat 3");
    assertThat(drive.idle(1).heard(IsReturned.class)).containsExactly("Cat 2", "Cat 3", "Cat 0");
    assertThat(drive.read(yard.player, Readout.PARTY)).isEqualTo(3);
  }

  @Test
  void aSaveBringsBackThePartyAndItsChains() {
    Drive first = bridge(new Drive(yard));
    first.game.world().building().takeBack(party.get(2).id());
    first.idle(2);
    Drive second = new Drive(yard).restore((Record) first.game.keep().get("party")).idle(0.5);
    assertThat(second.game.world().building().site().chains().links())
        .isEqualTo(first.game.world().building().site().chains().links());
    assertThat(second.at(party.get(1)).distance(first.at(party.get(1)))).isLessThan(0.001);
    assertThat(second.follow(new WalkTo(new Vec3(2.5, 0, 0))).feet().y()).isGreaterThan(9.6);
  }
}
