package dev.deckle.studio.edit;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.expression.Spelling;
import dev.deckle.shared.expression.Tag;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.rule.Signal;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Part;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.schema.Walk;
import dev.deckle.shared.strings.Language;
import dev.deckle.studio.document.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes and orders rules, and declares what they name. */
public final class RuleEdits {
  /** What the game's settings declare for rules to use. */
  public static final List<Class<? extends Named>> DECLARED =
      List.of(Variable.class, Tag.class, Signal.class, InputAction.class);

  private RuleEdits() {}

  /**
   * Adds an empty rule, for the object that is selected where there is just one, and selects it.
   */
  public static void add(Document document) {
    List<SceneObject> selected = document.selected(SceneObject.class);
    add(document, selected.size() == 1 ? selected.get(0) : null);
  }

  public static void add(Document document, @Nullable SceneObject owner) {
    document
        .arrangement()
        .ifPresent(
            level -> {
              Rule rule =
                  Descriptor.with(
                      Names.renamed(
                          new Rule(),
                          Names.unique(
                              owner == null ? "Rule" : owner.name() + " rule", level.rules())),
                      "owner",
                      owner == null ? null : Ref.to(owner));
              Rule begun =
                  owner == null
                      ? rule
                      : Descriptor.with(rule, "when", FirstEvent.of(owner, document.family()));
              document.edit(
                  "Add rule", project -> project.with(level.with(begun)), List.of(rule.id()));
            });
  }

  /** The rules that are stored in a level or prefab, without those of its instances. */
  public static List<Rule> own(Arrangement level) {
    return level.rules().stream().filter(rule -> !rule.id().isPart()).toList();
  }

  /** Puts a rule where another is in the order that they run in. */
  public static Arrangement moved(Arrangement level, Id rule, Id place) {
    List<Rule> rules = new ArrayList<>(level.rules());
    List<Id> ids = rules.stream().map(Rule::id).toList();
    rules.add(ids.indexOf(place), rules.remove(ids.indexOf(rule)));
    return level.withRules(rules);
  }

  /** Whether the rule has an object of its own to call self. */
  static boolean hasOwner(Rule rule, Project project) {
    return owner(rule, project).isPresent();
  }

  /**
   * A new event, condition or action for something. In an object's rule it is about that object.
   */
  public static Object fresh(Class<?> kind, Project project, Id subject) {
    Descriptor descriptor = Descriptor.of(kind);
    Object blank = descriptor.defaults();
    return project
        .find(subject, Rule.class)
        .flatMap(rule -> owner(rule, project))
        .flatMap(
            owner ->
                descriptor.fields().stream()
                    .filter(
                        field ->
                            new Target().equals(field.read(blank))
                                || (Target.ANYTHING.equals(field.read(blank))
                                    && field.annotation(Needs.class).isPresent()))
                    .findFirst()
                    .filter(field -> Candidates.suits(owner, field)))
        .map(field -> Descriptor.with(blank, field.name(), Target.SELF))
        .orElse(blank);
  }

  /**
   * Adds a variable, a tag, a signal or an input. Expressions that were waiting for its name take
   * it up.
   */
  public static Project declare(Project project, Named declared) {
    Project changed = project.with(project.settings().declaring(declared));
    for (Map.Entry<String, Part> file : project.parts().entrySet()) {
      if (file.getValue() instanceof Language) {
        continue;
      }
      List<Walk.Visit> visits = new ArrayList<>();
      Walk.through(
          file.getValue(),
          visit -> {
            if (visit.value() instanceof Expression) {
              visits.add(visit);
            }
          });
      for (Walk.Visit visit : visits) {
        Expression old = (Expression) requireNonNull(visit.value());
        Expression bound = Spelling.takingUp(old, declared);
        if (!bound.equals(old)) {
          changed =
              changed.with(
                  file.getKey(), visit.address().write(changed.part(file.getKey()), bound));
        }
      }
    }
    return changed;
  }

  private static Optional<SceneObject> owner(Rule rule, Project project) {
    return project
        .find(rule.owner(), Thing.class)
        .map(SceneObject.class::cast)
        .or(
            () ->
                project
                    .locate(rule.id())
                    .flatMap(
                        found ->
                            project.part(found.file()) instanceof Prefab prefab
                                ? prefab.root()
                                : Optional.empty()));
  }
}
