package dev.deckle.studio.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.io.json.Decoder;
import dev.deckle.shared.io.json.Encoder;
import dev.deckle.shared.io.json.JsonText;
import dev.deckle.shared.project.Found;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Instance;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ids;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.schema.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Changes several objects of a level in one pass. */
public final class ObjectEdits {
  private ObjectEdits() {}

  public static Project change(
      Project project, List<SceneObject> objects, UnaryOperator<SceneObject> change) {
    Set<Id> ids = objects.stream().map(SceneObject::id).collect(Collectors.toSet());
    return levelOf(project, objects)
        .map(
            level ->
                project.with(
                    level.withObjects(
                        level.objects().stream()
                            .map(
                                object -> ids.contains(object.id()) ? change.apply(object) : object)
                            .toList())))
        .orElse(project);
  }

  /**
   * Changes objects as they are in the world's space. Only their placements and components are
   * kept.
   */
  public static Project changeInWorld(
      Project project, List<SceneObject> objects, UnaryOperator<SceneObject> change) {
    return levelOf(project, objects)
        .map(Family::new)
        .map(
            family ->
                change(
                    project,
                    objects,
                    stored -> {
                      SceneObject before = family.inWorld(stored);
                      SceneObject after = change.apply(before);
                      Placement placement =
                          after.placement().equals(before.placement())
                              ? stored.placement()
                              : seenFrom(family.parentOf(stored), after.placement(), family);
                      return new SceneObject(
                          stored.id(),
                          stored.name(),
                          stored.parent(),
                          placement,
                          after.components(),
                          stored.hiddenInStudio(),
                          stored.locked());
                    }))
        .orElse(project);
  }

  /**
   * Each stays where it is in the world. One that the new parent is under is left alone, as is a
   * part of an instance.
   */
  public static Project reparent(
      Project project, List<SceneObject> objects, Optional<SceneObject> parent) {
    return levelOf(project, objects)
        .map(Family::new)
        .map(
            family -> {
              Set<Id> above =
                  parent.stream()
                      .<SceneObject>flatMap(
                          each -> Stream.concat(Stream.of(each), family.ancestorsOf(each)))
                      .map(SceneObject::id)
                      .collect(Collectors.toSet());
              List<SceneObject> moved =
                  family.topmost(
                      objects.stream()
                          .filter(object -> !above.contains(object.id()) && !object.id().isPart())
                          .toList());
              Ref<Thing> reference = parent.map(each -> new Ref<Thing>(each.id())).orElse(null);
              Placement frame =
                  parent.map(each -> family.inWorld(each).placement()).orElseGet(Placement::new);
              return change(
                  project,
                  moved,
                  stored ->
                      stored
                          .under(reference)
                          .placed(family.inWorld(stored).placement().seenFrom(frame)));
            })
        .orElse(project);
  }

  /** Why {@link #reparent} would leave some of the objects alone, if it would. */
  public static Optional<String> reparentObstacle(
      List<SceneObject> objects, Optional<SceneObject> parent, Family family) {
    Set<Id> above =
        parent.stream()
            .flatMap(family::ancestorsOf)
            .map(SceneObject::id)
            .collect(Collectors.toSet());
    for (SceneObject object :
        family.topmost(
            objects.stream().filter(each -> !parent.equals(Optional.of(each))).toList())) {
      if (object.id().isPart()) {
        return Optional.of(
            Words.quoted(object.name())
                + " is a part of an instance, so it keeps its parent. Open the prefab, or unpack the instance.");
      }
      if (above.contains(object.id())) {
        return Optional.of(
            Words.quoted(object.name()) + " cannot go under something that is under it.");
      }
    }
    return Optional.empty();
  }

  /**
   * Some objects and all under them, with the topmost freed from their parents, ready for any
   * level.
   */
  public static List<SceneObject> detached(List<SceneObject> objects, Family family) {
    List<SceneObject> tops = family.topmost(objects);
    return family.withDescendants(objects).stream()
        .map(
            object ->
                object.parent() != null && tops.contains(object)
                    ? object
                        .under(null)
                        .placed(family.inWorld(object).placement().seenFrom(new Placement()))
                    : object)
        .toList();
  }

  /** Some of a level's objects with their rules, and some more rules, as a level of their own. */
  public static Arrangement excerpt(
      List<SceneObject> objects, List<Rule> rules, Arrangement level) {
    Set<Id> owners = objects.stream().map(SceneObject::id).collect(Collectors.toSet());
    return new Level()
        .withObjects(objects)
        .withRules(
            level.rules().stream()
                .filter(rule -> rule.belongsTo(owners::contains) || rules.contains(rule))
                .toList());
  }

  /** Copies with new ids, and with names that are free in a level. References among them follow. */
  public static Arrangement copies(Arrangement excerpt, Arrangement level) {
    List<SceneObject> objects = excerpt.objects();
    Set<Id> copied = Found.idsIn(excerpt);
    Set<Id> instances =
        objects.stream()
            .filter(object -> object.has(Instance.class))
            .map(SceneObject::id)
            .collect(Collectors.toSet());
    Map<Id, Id> fresh = new HashMap<>();
    Arrangement fresher =
        Ids.map(excerpt, id -> copied.contains(id) ? freshId(id, instances, fresh) : id);
    List<Rule> rules = new ArrayList<>(level.rules());
    fresher
        .rules()
        .forEach(rule -> rules.add(Names.renamed(rule, Names.unique(rule.name(), rules))));
    List<SceneObject> all = new ArrayList<>(level.objects());
    for (SceneObject object : fresher.objects()) {
      all.add(
          object.id().isPart()
              ? object
              : new SceneObject(
                      object.id(),
                      Names.unique(object.name(), all),
                      object.placement(),
                      object.components())
                  .under(object.parent()));
    }
    return fresher
        .withObjects(all.subList(level.objects().size(), all.size()))
        .withRules(rules.subList(level.rules().size(), rules.size()));
  }

  /** A part keeps its path under the outermost instance that is copied with it. */
  private static Id freshId(Id id, Set<Id> instances, Map<Id, Id> fresh) {
    String path = id.text();
    for (int dot = path.indexOf('.'); dot >= 0; dot = path.indexOf('.', dot + 1)) {
      Id above = new Id(path.substring(0, dot));
      if (instances.contains(above)) {
        return new Id(path.substring(dot + 1))
            .within(fresh.computeIfAbsent(above, old -> Id.random()));
      }
    }
    return fresh.computeIfAbsent(id, old -> Id.random());
  }

  private static Placement seenFrom(Optional<SceneObject> parent, Placement world, Family family) {
    return parent
        .map(family::inWorld)
        .map(above -> world.seenFrom(above.placement()))
        .orElse(world);
  }

  private static Optional<Arrangement> levelOf(Project project, List<SceneObject> objects) {
    return objects.stream()
        .findFirst()
        .flatMap(first -> project.locate(first.id()))
        .map(found -> (Arrangement) project.part(found.file()));
  }

  public static Arrangement add(Arrangement level, List<SceneObject> objects) {
    return level.withObjects(Stream.concat(level.objects().stream(), objects.stream()).toList());
  }

  public static Arrangement add(Arrangement level, Arrangement excerpt) {
    return add(level, excerpt.objects())
        .withRules(Stream.concat(level.rules().stream(), excerpt.rules().stream()).toList());
  }

  /** The text that carries an excerpt through the clipboard. */
  public static String toText(Arrangement excerpt) {
    return new String(JsonText.print(Encoder.encode(excerpt)), UTF_8);
  }

  public static Arrangement fromText(String text) {
    return Decoder.decodeExpanded("The clipboard", text.getBytes(UTF_8), Level.class);
  }
}
