package dev.deckle.studio.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.runtime.Drive;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.look.Light;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.flatten.Resolution;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.merge.Merge;
import dev.deckle.shared.problem.Fix;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.LevelStarts;
import dev.deckle.shared.rule.Remove;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Instance;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Targetable;
import dev.deckle.shared.validation.Fixes;
import dev.deckle.studio.document.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrefabsTest {
  @TempDir Path root;
  private final Yard yard = new Yard();
  private Document document;
  private Prefabs prefabs;
  private SceneObject rail;
  private SceneObject post;

  @BeforeEach
  void aRailingThatARuleRefersTo() throws IOException {
    rail = yard.box("Railing", new Vec3(3, 1, 0), Vec3.ONE, new Body());
    post =
        yard.put(yard.box("Post", new Vec3(1, 0, 0), Vec3.ONE, new Body()).under(Yard.ref(rail)));
    yard.rule(new LevelStarts(), new Remove(Target.of(post)));
    document = new Document(yard.saveTo(root));
    prefabs = new Prefabs(document);
    document.select(rail.id());
    prefabs.make(prefabs.suggestedName());
  }

  @Test
  void makingAndUnpackingLeaveTheLevelAsItWas() {
    assertThat(shape()).isEqualTo(shape(yard.level()));
    assertThat(storedLevel().objects()).hasSize(3);
    assertThat(removedByTheRule()).isEqualTo("Post");
    assertThat(problems()).isEmpty();
    prefabs.unpack();
    assertThat(shape(storedLevel())).isEqualTo(shape(yard.level()));
    assertThat(removedByTheRule()).isEqualTo("Post");
    assertThat(problems()).isEmpty();
  }

  @Test
  void changingThePrefabChangesEveryInstanceButNotAnOverride() {
    IntStream.range(0, 11).forEach(i -> place(prefab("Railing"), level()));
    setMass(named("Post").get(4), 7);
    setMass(prefab("Railing").objects().get(1), 99);
    change(
        prefab("Railing").objects().get(1),
        object -> object.placed(object.placement().at(Vec3.UP)));
    assertThat(named("Post"))
        .hasSize(12)
        .allMatch(object -> object.placement().position().equals(Vec3.UP));
    assertThat(masses())
        .containsExactly(99.0, 99.0, 99.0, 99.0, 7.0, 99.0, 99.0, 99.0, 99.0, 99.0, 99.0, 99.0);
  }

  @Test
  void aFileHoldsOnlyTheOverrides() throws IOException {
    setMass(named("Post").get(0), 7);
    document.folder().save(document.stored());
    assertThat(Files.readString(root.resolve("levels/yard.json")))
        .contains("\"body.mass\": 7")
        .doesNotContain("Post");
    assertThat(new ProjectFolder(root).saved()).isEqualTo(document.stored());
  }

  @Test
  void everyKindOfOverrideIsListedAndCanBeReverted() {
    Project before = document.stored();
    change(
        named("Railing").get(0),
        object ->
            object
                .with(new Light())
                .without(Body.class)
                .placed(object.placement().scaled(new Vec3(3, 1, 1))));
    document.edit("Delete", project -> Deletion.of(project, named("Post")));
    List<Difference> differences = differences(document.resolution(), rail.id());
    assertThat(differences)
        .extracting(Difference::words)
        .containsExactly("Scale", "Body is removed", "Light is added", "Post is removed");
    assertThat(named("Post")).isEmpty();
    differences.forEach(
        difference -> document.restructure("Revert", difference::revert, List.of()));
    assertThat(document.stored()).isEqualTo(before);
  }

  @Test
  void applyingMovesOverridesIntoThePrefab() {
    place(prefab("Railing"), level());
    setMass(named("Post").get(0), 7);
    change(
        named("Railing").get(0),
        object -> object.placed(object.placement().scaled(new Vec3(3, 1, 1))));
    document.select(rail.id());
    prefabs.apply();
    assertThat(masses()).containsExactly(7.0, 7.0);
    assertThat(named("Railing 2").get(0).placement().scale()).isEqualTo(new Vec3(3, 1, 1));
    assertThat(differences(document.resolution(), rail.id())).isEmpty();
  }

  @Test
  void aCopyFollowsThePrefabAndKeepsTheOverrides() {
    setMass(named("Post").get(0), 7);
    Arrangement pasted =
        ObjectEdits.fromText(
            ObjectEdits.toText(
                ObjectEdits.excerpt(
                    document.family().withDescendants(named("Railing")), List.of(), level())));
    document.edit(
        "Paste",
        project -> project.with(ObjectEdits.add(level(), ObjectEdits.copies(pasted, level()))));
    change(prefab("Railing").objects().get(1), object -> Names.renamed(object, "Stake"));
    assertThat(named("Stake"))
        .extracting(object -> object.component(Body.class).orElseThrow().mass())
        .containsExactly(7.0, 7.0);
    assertThat(storedLevel().objects()).hasSize(4);
  }

  @Test
  void prefabsNestAndEachLevelOverridesTheOneBelow() {
    place(prefab("Railing"), level());
    setMass(named("Post").get(1), 7);
    document.select(List.of(rail.id(), named("Railing 2").get(0).id()));
    List<Object> before = shape();
    prefabs.make("Railing group");
    assertThat(shape()).containsAll(before);
    assertThat(removedByTheRule()).isEqualTo("Post");
    place(prefab("Railing group"), level());
    setMass(named("Post").get(2), 3);
    setMass(prefab("Railing").objects().get(1), 99);
    assertThat(masses()).containsExactly(99.0, 7.0, 3.0, 7.0);
    assertThat(document.resolution().holds(prefab("Railing group"), prefab("Railing"))).isTrue();
    assertThat(document.resolution().holds(prefab("Railing"), prefab("Railing group"))).isFalse();

    document.select(
        List.of(named("Railing group").get(0).id(), named("Railing group 2").get(0).id()));
    prefabs.unpack();
    setMass(prefab("Railing").objects().get(1), 50);
    assertThat(masses()).containsExactly(50.0, 7.0, 3.0, 7.0);
    assertThat(problems()).isEmpty();
  }

  @Test
  void aPrefabMadeFromAnInstanceIsAVariantOfItsPrefab() {
    setMass(named("Post").get(0), 7);
    prefabs.make("Heavy railing");
    change(prefab("Railing").objects().get(1), object -> Names.renamed(object, "Stake"));
    assertThat(named("Stake").get(0).component(Body.class).orElseThrow().mass()).isEqualTo(7);
    assertThat(removedByTheRule()).isEqualTo("Stake");
    prefabs.unpack();
    assertThat(prefabs.selected().get(0).prefab().name()).isEqualTo("Railing");
    assertThat(removedByTheRule()).isEqualTo("Stake");
  }

  @Test
  void aPrefabInsideItselfIsAProblemAndStillOpens() {
    place(prefab("Railing"), prefab("Railing"));
    assertThat(problems()).singleElement().asString().contains("would be inside itself");
  }

  @Test
  void aFaultInAPrefabIsSaidOnce() {
    place(prefab("Railing"), level());
    setMass(prefab("Railing").objects().get(1), -1);
    assertThat(problems()).singleElement().asString().contains("prefabs/railing.json");
  }

  @Test
  void overridesOutliveTheLossOfTheirPrefab() {
    setMass(named("Post").get(0), 7);
    Prefab lost = document.stored().all(Prefab.class).get(0);
    assertThat(Deletion.users(document.resolution(), List.of(lost))).hasSize(2);
    document.edit("Delete", project -> Deletion.of(project, List.of(lost)));
    change(named("Railing").get(0), object -> object.placed(object.placement().at(Vec3.UP)));
    document.edit("Bring back", project -> project.with(lost));
    assertThat(masses()).containsExactly(7.0);
  }

  @Test
  void overridesOfTwoPeopleMerge() {
    Project base = document.stored();
    setMass(named("Post").get(0), 7);
    Project theirs = document.stored();
    document.undo();
    change(named("Post").get(0), object -> object.placed(object.placement().at(Vec3.UP)));
    Merge merge = Merge.of(base, document.stored(), theirs, Set.of());
    assertThat(merge.conflicts()).isEmpty();
    assertThat(differences(Resolution.of(merge.project()), rail.id())).hasSize(2);
    setMass(named("Post").get(0), 8);
    assertThat(Merge.of(base, document.stored(), theirs, Set.of()).conflicts())
        .singleElement()
        .asString()
        .contains("Body › Mass", "8 kg", "7 kg");
  }

  @Test
  void theGameSeesPlainObjects() {
    place(prefab("Railing"), level());
    Drive drive = new Drive(document.stored(), document.folder().models(), "en").idle(0.1);
    assertThat(named("Post")).extracting(each -> drive.pieces(each).size()).containsExactly(0, 1);
  }

  @Test
  void anObjectAddedUnderAnInstanceIsAnOverride() {
    Project before = document.stored();
    assertThat(document.resolution().isOverridden(rail.id())).isFalse();
    add("Knob", named("Post").get(0));
    add("Tip", named("Knob").get(0));
    assertThat(document.resolution().isOverridden(rail.id())).isTrue();
    List<Difference> differences = differences(document.resolution(), rail.id());
    assertThat(differences).extracting(Difference::words).containsExactly("Knob is added");
    assertThat(differences.get(0).revert(document.resolution()).stored()).isEqualTo(before);
    prefabs.revert();
    assertThat(document.stored()).isEqualTo(before);
  }

  @Test
  void applyingMovesAddedObjectsAndTheirRulesIntoThePrefab() {
    SceneObject knob = add("Knob", named("Post").get(0));
    add("Tip", knob);
    Rule own = Yard.with(new Rule(), "name", "Own", "owner", Yard.ref(knob));
    Rule outer = Yard.with(level().rules().get(0), "actions", List.of(new Remove(Target.of(knob))));
    document.edit("Rules", project -> project.with(level().withRules(List.of(outer, own))));
    List<Object> before = shape();
    prefabs.apply();
    assertThat(shape()).containsExactlyInAnyOrderElementsOf(before);
    assertThat(differences(document.resolution(), rail.id())).isEmpty();
    assertThat(removedByTheRule()).isEqualTo("Knob");
    assertThat(prefab("Railing").rules()).containsExactly(own);
    place(prefab("Railing"), level());
    assertThat(named("Tip")).hasSize(2);
    assertThat(problems()).noneMatch(Problem::isError);
  }

  @Test
  void applyingNeverPutsAPrefabInsideItself() {
    place(prefab("Railing"), level());
    document.edit(
        "Parent",
        project -> ObjectEdits.reparent(project, named("Railing 2"), level().object(rail.id())));
    Project before = document.stored();
    prefabs.apply();
    assertThat(document.stored()).isEqualTo(before);
    assertThat(differences(document.resolution(), rail.id()))
        .extracting(Difference::words)
        .containsExactly("Railing 2 is added");
  }

  @Test
  void aNestedOverrideSaysWhichInstanceItIsIn() {
    Id fence = makeAFence();
    setMass(named("Post").get(1), 7);
    assertThat(differences(document.resolution(), fence))
        .extracting(Difference::words)
        .containsExactly("Railing 2 › Post › Body › Mass");
  }

  @Test
  void eachRealUseIsListedOnceUnderItsLevelOrPrefab() {
    makeAFence();
    place(prefab("Fence"), level());
    Material paint = new Material();
    document.edit(
        "Wear", project -> Dressing.wear(project, prefab("Railing").objects().get(1), paint));
    document.edit("Wear", project -> Dressing.wear(project, named("Railing 2").get(1), paint));
    assertThat(losses(paint).warnings())
        .last()
        .isEqualTo(
            """
      These still use it, and would need mending:
      In the level “Yard”
        • Object “Railing 2” of “Fence 2” › Look › Material
      In the prefab “Railing”
        • Object “Post” › Look › Material""");
    assertThat(losses(prefab("Railing")).warnings())
        .contains(
            """
      It has 2 instances, which can stay as ordinary objects or go with it:
      In the prefab “Fence”
        • Object “Railing”
        • Object “Railing 2”""");
  }

  @Test
  void deletingPrefabsCanUnpackOrDeleteTheirInstances() {
    makeAFence();
    List<Object> before = shape();
    List<Prefab> both = List.of(prefab("Railing"), prefab("Fence"));
    assertThat(
            Deletion.withInstances(document.resolution(), both)
                .project()
                .all(Level.class)
                .get(0)
                .objects())
        .extracting(SceneObject::name)
        .containsExactly("Player", "Ground");
    document.restructure("Delete", now -> Deletion.unpacking(now, both), List.of());
    assertThat(document.project().all(Prefab.class)).isEmpty();
    assertThat(shape()).isEqualTo(before);
    assertThat(removedByTheRule()).isEqualTo("Post");
    assertThat(problems()).isEmpty();
  }

  @Test
  void aBrokenInstanceCanFollowAnotherPrefabOrBeDeleted() {
    AssetCopies.make(document, "Duplicate", List.of(prefab("Railing").id()));
    document.edit("Lose", project -> project.without(prefab("Railing").id()));
    Problem problem =
        problems().stream()
            .filter(each -> each.fix() == Fix.DELETE_INSTANCE)
            .findFirst()
            .orElseThrow();
    assertThat(problem.place().within()).isEqualTo("Object “Railing”");
    assertThat(
            Fixes.apply(problem, document.project(), document.folder().models()).locate(rail.id()))
        .isEmpty();
    document.restructure(
        "Choose", now -> PrefabEdits.follow(now, rail.id(), prefab("Railing 2")), List.of());
    assertThat(named("Post")).hasSize(1);
  }

  @Test
  void deletingInAPrefabSparesItsRootAndWarnsOfOverrides() {
    place(prefab("Railing"), level());
    List<SceneObject> parts = prefab("Railing").objects();
    assertThat(losses(parts.get(0)).obstacle()).isPresent();
    assertThat(losses(parts.get(1)).obstacle()).isEmpty();
    setMass(named("Post").get(1), 7);
    assertThat(losses(parts.get(1)).warnings())
        .last()
        .asString()
        .contains("would lose those overrides")
        .endsWith("Object “Post” of “Railing 2”");
    assertThat(losses(named("Post").get(1)).warnings()).isEmpty();
    assertThat(losses(level()).warnings()).first().isEqualTo("“Yard” holds 4 objects and 1 rule.");
  }

  @Test
  void goingBackFindsTheInstanceThatEachPrefabWasOpenedFrom() {
    PrefabTrail trail = new PrefabTrail(document);
    Id fence = makeAFence();
    prefabs.open();
    Id inner =
        prefab("Fence").objects().stream()
            .filter(object -> object.name().equals("Railing 2"))
            .findFirst()
            .orElseThrow()
            .id();
    document.select(inner);
    prefabs.open();
    trail.back();
    assertThat(document.arrangement()).contains(prefab("Fence"));
    assertThat(document.selection()).containsExactly(inner);
    trail.back();
    assertThat(document.arrangement()).contains(level());
    assertThat(document.selection()).containsExactly(fence);
  }

  @Test
  void aPartSaysWhyItKeepsItsParent() {
    assertThat(ObjectEdits.reparentObstacle(named("Post"), Optional.empty(), document.family()))
        .get()
        .asString()
        .contains("part of an instance");
    assertThat(
            ObjectEdits.reparentObstacle(
                List.of(named("Railing").get(0), named("Post").get(0)),
                Optional.of(yard.ground),
                document.family()))
        .isEmpty();
  }

  private Id makeAFence() {
    place(prefab("Railing"), level());
    document.select(List.of(rail.id(), named("Railing 2").get(0).id()));
    prefabs.make("Fence");
    return named("Fence").get(0).id();
  }

  private SceneObject add(String name, SceneObject parent) {
    SceneObject added = NewObjects.at(name, Vec3.UP, level(), List.of()).under(Yard.ref(parent));
    document.edit("Add", project -> project.with(level().with(added)));
    return added;
  }

  private Losses losses(Named doomed) {
    return new Losses(document.resolution(), List.of(doomed));
  }

  private static List<Difference> differences(Resolution now, Id instance) {
    return Difference.of(now, now.instanceOf(instance).orElseThrow());
  }

  private Level level() {
    return document.shown(Level.class).orElseThrow();
  }

  private Level storedLevel() {
    return document.stored().all(Level.class).get(0);
  }

  private Prefab prefab(String name) {
    return document.project().all(Prefab.class).stream()
        .filter(prefab -> prefab.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private List<SceneObject> named(String name) {
    return level().objects().stream().filter(object -> object.name().equals(name)).toList();
  }

  private List<Double> masses() {
    return named("Post").stream()
        .map(object -> object.component(Body.class).orElseThrow().mass())
        .toList();
  }

  private List<Problem> problems() {
    return document.folder().problems(document.stored());
  }

  private String removedByTheRule() {
    return document
        .project()
        .find(((Remove) level().rules().get(0).actions().get(0)).object().which(), Targetable.class)
        .orElseThrow()
        .name();
  }

  private List<Object> shape() {
    return shape(level());
  }

  private static List<Object> shape(Level level) {
    return new Family(level)
        .flattened().objects().stream()
            .<Object>map(
                object ->
                    List.of(
                        object.name(),
                        object.placement(),
                        object.without(Instance.class).components()))
            .toList();
  }

  private void place(Prefab prefab, Arrangement in) {
    document.edit(
        "Place",
        project ->
            project.with(ObjectEdits.add(in, PrefabEdits.instance(prefab, new Vec3(9, 0, 9), in))));
  }

  private void change(SceneObject object, UnaryOperator<SceneObject> change) {
    document.edit("Change", project -> ObjectEdits.change(project, List.of(object), change));
  }

  private void setMass(SceneObject object, double mass) {
    change(
        object,
        each -> each.with(Yard.with(each.component(Body.class).orElseThrow(), "mass", mass)));
  }
}
