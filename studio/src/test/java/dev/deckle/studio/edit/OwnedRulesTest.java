package dev.deckle.studio.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.component.hand.Keypad;
import dev.deckle.shared.component.hand.TakesCode;
import dev.deckle.shared.component.zone.EntersZone;
import dev.deckle.shared.component.zone.Zone;
import dev.deckle.shared.flatten.Resolution;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.LevelStarts;
import dev.deckle.shared.rule.Remove;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.validation.Validation;
import dev.deckle.studio.document.Document;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A rule that belongs to an object goes wherever the object goes. */
class OwnedRulesTest {
  private final Yard yard = new Yard();
  private final SceneObject gate = yard.add("Gate", Vec3.RIGHT);
  private final SceneObject plate = yard.add("Plate", Vec3.BACK, new Zone());
  private final Rule vanish =
      yard.rule(
          "Vanish",
          plate,
          new EntersZone(Target.of(plate), Target.PLAYER),
          List.of(),
          new Remove(Target.SELF));
  private final Rule open =
      yard.rule(
          "Open",
          plate,
          new EntersZone(Target.SELF, Target.PLAYER),
          List.of(),
          new Remove(Target.of(gate)));

  private Level levelOf(Project project) {
    return project.find(yard.level().id(), Level.class).orElseThrow();
  }

  @Test
  void aCopyGetsRulesOfItsOwnThroughTheClipboard() {
    Arrangement copy =
        ObjectEdits.copies(
            ObjectEdits.fromText(
                ObjectEdits.toText(ObjectEdits.excerpt(List.of(plate), List.of(), yard.level()))),
            yard.level());
    SceneObject twin = copy.objects().get(0);
    assertThat(copy.rules())
        .extracting(Rule::owner)
        .containsExactly(Yard.ref(twin), Yard.ref(twin));
    assertThat(copy.rules().get(0).when().subject()).isEqualTo(Target.of(twin));
    assertThat(copy.rules().get(1).actions()).isEqualTo(open.actions());
    assertThat(Validation.of(yard.project.with(ObjectEdits.add(yard.level(), copy)), yard))
        .isEmpty();
  }

  @Test
  void deletingTakesItsOwnRulesAndListsTheOthers() {
    assertThat(Deletion.users(Resolution.of(yard.project), List.of(plate))).isEmpty();
    assertThat(levelOf(Deletion.of(yard.project, List.of(plate))).rules()).isEmpty();
    assertThat(Deletion.users(Resolution.of(yard.project), List.of(gate)))
        .singleElement()
        .asString()
        .contains("Rule “Open”");
  }

  @Test
  void aPrefabTakesTheRulesThatNameNothingOutsideItAndUnpackingGivesThemBack() {
    Resolution made = PrefabEdits.make(Resolution.of(yard.project), plate, Id.random());
    assertThat(made.stored().all(Prefab.class).get(0).rules())
        .extracting(Rule::name)
        .containsExactly("Vanish");
    assertThat(levelOf(made.stored()).rules()).containsExactly(open);
    assertThat(Validation.of(made.stored(), yard)).isEmpty();

    Resolution unpacked = PrefabEdits.unpack(made, plate.id());
    assertThat(levelOf(unpacked.stored()).rules())
        .extracting(rule -> Yard.with(rule, "id", vanish.id()))
        .contains(vanish)
        .hasSize(2);
    assertThat(Validation.of(unpacked.stored(), yard)).isEmpty();
  }

  @Test
  void aCopyOfAnInstanceStoresNoSecondCopyOfThePrefabsRules() {
    Resolution made =
        PrefabEdits.make(Resolution.of(yard.project.without(open.id())), plate, Id.random());
    Level level = levelOf(made.project());
    Arrangement copy =
        ObjectEdits.copies(
            ObjectEdits.excerpt(List.of(level.object(plate.id()).orElseThrow()), List.of(), level),
            level);
    Resolution copied = made.after(project -> project.with(ObjectEdits.add(level, copy)));
    assertThat(levelOf(copied.stored()).rules()).isEmpty();
    assertThat(levelOf(copied.project()).rules()).hasSize(2);
  }

  @Test
  void aNewActionInAnObjectsRuleIsAboutThatObjectWhereItCanBe() {
    assertThat(RuleEdits.fresh(Remove.class, yard.project, open.id()))
        .isEqualTo(new Remove(Target.SELF));
    Rule gates = yard.rule("Gate's", gate, new LevelStarts(), List.of());
    assertThat(RuleEdits.fresh(EntersZone.class, yard.project, gates.id()))
        .isEqualTo(new EntersZone());
  }

  @Test
  void aKeypadsNewRuleWaitsForItsCode(@TempDir Path root) throws Exception {
    SceneObject pad = yard.add("Pad", Vec3.UP, new Keypad());
    Document document = new Document(yard.saveTo(root));
    RuleEdits.add(document, pad);
    assertThat(document.selected(Rule.class))
        .extracting(Rule::when)
        .containsExactly(new TakesCode(Target.SELF, TakesCode.Code.RIGHT));
  }
}
