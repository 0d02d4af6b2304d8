package dev.deckle.shared.merge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.zone.Zone;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.StringKey;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class MergeTest {
  private static final String GERMAN = "strings/de.json";

  private final Yard yard = new Yard();
  private final SceneObject crate = yard.add("Crate", Vec3.UP, new Body());
  private final Ref<StringKey> hello = yard.string("hello", "en", "Hello", "de", "Hallo");
  private final Ref<StringKey> bye = yard.string("bye", "en", "Bye");
  private final Project base = yard.project;

  private Project merged(Project mine, Project theirs) {
    Merge merge = Merge.of(base, mine, theirs, Set.of());
    assertThat(merge.conflicts()).isEmpty();
    return merge.project();
  }

  private List<String> questions(Project mine, Project theirs) {
    return Merge.of(base, mine, theirs, Set.of()).conflicts().stream()
        .map(conflict -> conflict.what() + ": " + conflict.mine() + " or " + conflict.theirs())
        .toList();
  }

  private SceneObject weighing(double mass) {
    return crate.with(Yard.with(new Body(), "mass", mass));
  }

  private Project withObjects(SceneObject... objects) {
    return base.with(Yard.with(yard.level(), "objects", List.of(objects)));
  }

  private Project withKeys(Key... keys) {
    return base.with(Yard.with(Yard.JUMP, "keys", List.of(keys)));
  }

  private static Project translated(Project project, Ref<StringKey> key, String text) {
    return project.with(GERMAN, ((Language) project.part(GERMAN)).withText(key, text));
  }

  @Test
  void differentFieldsAndComponentsOfOneObjectBothStay() {
    Placement moved = new Placement().at(Vec3.ONE);
    assertThat(merged(base.with(weighing(7)), base.with(crate.placed(moved).with(new Zone()))))
        .isEqualTo(base.with(weighing(7).placed(moved).with(new Zone())));
  }

  @Test
  void additionsDeletionsAndANewOrderAllStay() {
    SceneObject mine = new SceneObject();
    SceneObject theirs = new SceneObject();
    assertThat(
            merged(
                withObjects(crate, mine, yard.ground, yard.player),
                withObjects(yard.player, theirs, crate)))
        .isEqualTo(withObjects(crate, mine, yard.player, theirs));
  }

  @Test
  void stringsMergeByKey() {
    Project mine = translated(base, hello, "Servus");
    assertThat(merged(mine, translated(base, bye, "Tschüss")))
        .isEqualTo(translated(mine, bye, "Tschüss"));
    assertThat(questions(mine, translated(base, hello, "Moin")))
        .containsExactly("German › String “hello”: “Servus” or “Moin”");
  }

  @Test
  void approvingATranslationDoesNotApproveSomeoneElsesRewording() {
    Language german = base.language("de");
    Project approved =
        base.with(GERMAN, german.with(hello, german.translation(hello).withReviewed(true)));
    Project reworded = translated(base, hello, "Moin");
    assertThat(merged(approved, reworded))
        .isEqualTo(merged(reworded, approved))
        .isEqualTo(reworded);
  }

  @Test
  void eachConflictIsAskedInWordsAndSettledByItself() {
    Project mine = base.with(Yard.with(weighing(7), "name", "Box"));
    Project theirs = base.with(Yard.with(weighing(9), "name", "Chest"));
    assertThat(questions(mine, theirs))
        .containsExactly(
            "Object “Box” › Name: “Box” or “Chest”", "Object “Box” › Body › Mass: 7 kg or 9 kg");
    Conflict mass = Merge.of(base, mine, theirs, Set.of()).conflicts().get(1);
    assertThat(Merge.of(base, mine, theirs, Set.of(mass.spot())).project())
        .isEqualTo(base.with(Yard.with(weighing(7), "name", "Chest")));
  }

  @Test
  void theSameChangeOnBothSidesIsNoConflict() {
    assertThat(merged(base.with(weighing(7)), base.with(weighing(7)).without(Yard.FALL.id())))
        .isEqualTo(base.with(weighing(7)).without(Yard.FALL.id()));
  }

  @Test
  void deletingWhatTheOtherChangedIsAConflict() {
    assertThat(questions(base.with(weighing(7)), base.without(crate.id())))
        .containsExactly("Object “Crate”: changed or deleted");
    assertThat(questions(base.without(Yard.JUMP.id()), withKeys(new Key())))
        .containsExactly("Curve “Jump”: deleted or changed");
  }

  @Test
  void twoNewOrdersAreAConflict() {
    assertThat(
            questions(
                withObjects(crate, yard.player, yard.ground),
                withObjects(yard.ground, yard.player, crate)))
        .containsExactly("Level “Yard” › Objects › Order: your order or their order");
  }

  @Test
  void itemsWithoutIdsMergeWhereTheChangesAreApart() {
    Key top = Yard.JUMP.keys().get(1);
    Key start = new Key(0, 0, Key.Tangent.LINEAR);
    Key end = new Key(2, 0, Key.Tangent.FLAT);
    Project longer = base.with(Yard.with(Yard.JUMP, "keys", Lists.plus(Yard.JUMP.keys(), end)));
    assertThat(merged(withKeys(start, top), longer)).isEqualTo(withKeys(start, top, end));
    assertThat(merged(longer, withKeys(start, top))).isEqualTo(withKeys(start, top, end));
    assertThat(questions(longer, withKeys(new Key(), top, new Key(3, 0, Key.Tangent.FLAT))))
        .hasSize(1);
  }

  @Test
  void twoNewAssetsOfOneNameBothStay() {
    Curve mine = new Curve();
    Curve theirs = new Curve();
    assertThat(merged(base.with(mine), base.with(theirs))).isEqualTo(base.with(theirs).with(mine));
  }

  @Test
  void myEditFollowsTheirRenamingOfItsFile() {
    Project renamed = base.withoutFile("levels/yard.json").with("levels/court.json", yard.level());
    Project merged = merged(base.with(weighing(7)), renamed);
    assertThat(merged).isEqualTo(renamed.with(weighing(7)));
    assertThat(merged.all(Level.class)).hasSize(1);
  }
}
