package dev.deckle.shared.validation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Puppet;
import dev.deckle.shared.Widgets;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.animate.Animator;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.joint.Joint;
import dev.deckle.shared.component.move.Mover;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.component.zone.EntersZone;
import dev.deckle.shared.component.zone.Zone;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.movement.JumpMode;
import dev.deckle.shared.problem.Fix;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.LevelStarts;
import dev.deckle.shared.rule.Remove;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.rule.Win;
import dev.deckle.shared.scene.Instance;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.timeline.AnimateColour;
import dev.deckle.shared.timeline.AnimateNumber;
import dev.deckle.shared.timeline.Animated;
import dev.deckle.shared.timeline.FadeScreen;
import dev.deckle.shared.timeline.PlayTimeline;
import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class ValidationTest {
  private final Yard yard = new Yard();

  private org.assertj.core.api.AbstractStringAssert<?> theOnlyProblem() {
    return assertThat(Validation.of(yard.project, yard)).singleElement().asString();
  }

  @Test
  void aNumberOutOfRangeSaysWhatIsAllowed() {
    yard.put(yard.ground.with(Yard.with(new Body(), "mass", -1.5)));
    theOnlyProblem()
        .isEqualTo(
            "levels/yard.json, Object “Ground” › Body › Mass: -1.5 is out of range. Use 0.001 to 100000 kg.");
  }

  @Test
  void anUnchosenReferenceIsFoundInsideAList() {
    yard.rule(new LevelStarts(), new Win(), new PlayTimeline());
    theOnlyProblem()
        .contains("Rule “Rule” › Do › 2. Play timeline › Timeline: No timeline is chosen");
  }

  @Test
  void aReferenceToTheWrongKindOfThingDangles() {
    yard.rule(new LevelStarts(), new PlayTimeline(new Ref<>(Yard.JUMP.id())));
    theOnlyProblem().contains("The timeline that it refers to is not in the project");
  }

  @Test
  void aRuleCannotReachIntoAnotherLevel() {
    SceneObject elsewhere = Yard.with(yard.player, "id", Id.random());
    yard.put(new Level().with(elsewhere));
    yard.rule(
        new LevelStarts(),
        new Remove(Target.of(yard.add("Box", Vec3.ZERO))),
        new PlayTimeline(Ref.to(yard.timeline(0, 1, new FadeScreen()))));
    assertThat(Validation.of(yard.project, yard)).isEmpty();
    yard.rule(
        new EntersZone(Target.of(yard.add("Zone", Vec3.ZERO, new Zone())), Target.of(elsewhere)),
        new Win());
    theOnlyProblem().contains("is not in the level “Yard”");
  }

  @Test
  void renamingBreaksNothing() {
    yard.put(Yard.with(Yard.JUMP, "name", "Leap"));
    assertThat(Validation.of(yard.project, yard)).isEmpty();
  }

  @Test
  void parentsInARingAreNamedAndStillHaveAPlace() {
    SceneObject egg = yard.add("Egg", Vec3.UP);
    SceneObject hen = yard.put(yard.add("Hen", Vec3.RIGHT).under(Yard.ref(egg)));
    SceneObject chick = yard.put(yard.add("Chick", Vec3.BACK).under(Yard.ref(hen)));
    yard.put(egg.under(Yard.ref(hen)));
    assertThat(Validation.of(yard.project, yard))
        .extracting(problem -> problem.place().within())
        .containsExactly("Object “Egg”", "Object “Hen”");
    assertThat(new Family(yard.level()).inWorld(chick).placement().position())
        .isEqualTo(new Vec3(1, 0, 1));
  }

  @Test
  void aLevelNeedsAPlayer() {
    yard.project = yard.project.without(yard.player.id());
    theOnlyProblem().contains("Level “Yard”: It has no player");
  }

  @Test
  void aRepeatedIdIsNamed() {
    yard.put(yard.level().with(yard.ground));
    theOnlyProblem().contains("the same id as “Ground”");
  }

  @Test
  void aComponentSaysWhatItNeeds() {
    yard.add("Ghost", Vec3.ZERO, new Body());
    theOnlyProblem().contains("Body needs a Look component");
  }

  @Test
  void aLostListOfStringsOrALostLanguageIsNamed() {
    yard.string("hello", "en", "Hello", "de", "Hallo");
    Project whole = yard.project.with(yard.project.settings().withTranslations(List.of("de")));
    yard.project = whole.withoutFile(Layout.STRING_KEYS);
    theOnlyProblem().startsWith("strings/keys.json: The list of strings is missing");
    yard.project = whole.withoutFile("strings/de.json");
    theOnlyProblem().startsWith("strings/de.json: The German texts are missing");
  }

  @Test
  void everyFixClearsItsProblem() {
    yard.project =
        yard.project
            .without(yard.player.id())
            .with(yard.project.settings().withTranslations(List.of("de")))
            .with(yard.project.all(Model.class).get(0).withReviewDue(true));
    yard.add("Orphan", Vec3.ZERO, new Instance(new Ref<>(Id.random())));
    yard.put(
        yard.ground
            .placed(new Placement(Vec3.UP.times(1e9), Vec3.ZERO, Vec3.ZERO))
            .with(Yard.with(new Body(), "mass", -1.0)));
    yard.box("Plank", Vec3.ZERO, Vec3.ONE, new Cuttable().withAnchors(List.of(Vec3.UP)));
    yard.box(
        "Lift",
        Vec3.UP,
        Vec3.ONE,
        Yard.with(new Body(), "motion", Body.Motion.DYNAMIC),
        new Mover().withPoints(List.of()));
    yard.model(
        "Puppet",
        Puppet.mesh(),
        Vec3.UP,
        new Joint(),
        Yard.with(new Animator(), "animation", "Dance"));
    SceneObject knot =
        yard.box("Knot", Vec3.UP, Vec3.ONE, Yard.with(new Body(), "motion", Body.Motion.DYNAMIC));
    yard.put(knot.with(Yard.with(new Joint(), "to", Yard.ref(knot))));
    Curve late =
        yard.put(
            new Curve(
                Id.random(),
                "Late",
                List.of(new Key(0, 0, Key.Tangent.FLAT), new Key(1, 1, Key.Tangent.FLAT))));
    Curve level = yard.put(new Curve(Id.random(), "Level", List.of(new Key())));
    Curve duck = yard.put(new Curve(Id.random(), "Duck", Yard.FALL.keys()));
    yard.put(new Curve().withKeys(List.of()));
    Widget unseen = new Widget();
    yard.put(Yard.with(Widgets.hud(unseen), "fromTheStart", false));
    yard.timeline(
        0,
        1,
        new AnimateNumber(
            Animated.of(unseen, "widget.opacity"), Expression.of(0), Expression.of(100)));
    yard.prefab(
        new SceneObject(
            Id.random(),
            "Hero",
            new Placement(),
            List.of(
                Yard.with(
                    new Player(),
                    "jumpMode",
                    JumpMode.EXTEND,
                    "jumpCurve",
                    Ref.to(late),
                    "fallCurve",
                    Ref.to(level),
                    "crouchCurve",
                    Ref.to(duck)))));
    List<Problem> problems = Validation.of(yard.project, yard);
    // These need fonts, pictures or a player, so the tests of strings, colours, linking and terrain
    // apply
    // them.
    EnumSet<Fix> elsewhere =
        EnumSet.of(
            Fix.DISMISS,
            Fix.SET_APART,
            Fix.UNMARK,
            Fix.GIVE_PARTY,
            Fix.MAKE_SIDE_ON,
            Fix.REMOVE_BODY,
            Fix.STRAIGHTEN,
            Fix.LOWER_LAND);
    assertThat(problems)
        .extracting(Problem::fix)
        .hasSameElementsAs(EnumSet.complementOf(elsewhere));
    problems.forEach(problem -> yard.project = Fixes.apply(problem, yard.project, yard));
    assertThat(Validation.of(yard.project, yard)).isEmpty();
  }

  @Test
  void aFallMustEndGoingDown() {
    yard.put(Yard.FALL.withKeys(Yard.JUMP.keys()));
    theOnlyProblem().contains("curves/fall.json").contains("must end going down");
  }

  @Test
  void aClipCannotAnimateWhatItsObjectLacks() {
    yard.timeline(
        0,
        1,
        new AnimateColour(
            Animated.of(Target.of(yard.ground), "light.colour"), Colour.BLACK, Colour.WHITE));
    theOnlyProblem().contains("has no Light component");
  }
}
