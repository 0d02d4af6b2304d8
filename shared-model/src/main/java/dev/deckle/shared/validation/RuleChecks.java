package dev.deckle.shared.validation;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.catalog.Property;
import dev.deckle.shared.component.logic.StartingValues;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.expression.Builtin;
import dev.deckle.shared.expression.ConstantTable;
import dev.deckle.shared.expression.Formula;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Sentences;
import dev.deckle.shared.project.Settings;
import dev.deckle.shared.rule.BecomesTrue;
import dev.deckle.shared.rule.Cancel;
import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Hide;
import dev.deckle.shared.rule.Remove;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.rule.Send;
import dev.deckle.shared.rule.SetColour;
import dev.deckle.shared.rule.SetProperty;
import dev.deckle.shared.rule.SetVariable;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Address;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Part;
import dev.deckle.shared.schema.PickFrom;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Targetable;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.schema.Walk;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.StringKeys;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks expressions, and that each rule's targets can mean something. */
record RuleChecks(Project project, Findings findings) {
  void run() {
    project
        .parts()
        .forEach(
            (file, part) -> {
              if (!(part instanceof Language || part instanceof StringKeys)) {
                Walk.through(
                    part,
                    visit ->
                        fault(part, visit)
                            .ifPresent(message -> findings.error(file, visit.address(), message)));
              }
            });
    project
        .all(Arrangement.class)
        .forEach(arrangement -> arrangement.rules().forEach(rule -> check(rule, arrangement)));
    Settings settings = project.settings();
    Stream.of(settings.variables(), settings.tags(), settings.signals(), settings.inputs())
        .forEach(this::checkNames);
    settings.variables().stream()
        .filter(
            variable -> variable.holds() == Variable.Holds.CHOICE && variable.options().isEmpty())
        .forEach(variable -> findings.error(variable, "A choice needs options. Add one."));
  }

  private Optional<String> fault(Part part, Walk.Visit visit) {
    if (visit.value() instanceof Expression expression) {
      return mistake(part, visit, expression);
    }
    if (visit.value() instanceof String path
        && visit.field().annotation(PickFrom.class).isPresent()) {
      PickFrom.Source source = visit.field().annotation(PickFrom.class).orElseThrow().value();
      if (source == PickFrom.Source.LANGUAGES) {
        return path.isEmpty()
            ? Optional.of("No language is chosen. Choose one.")
            : Optional.empty();
      }
      boolean known =
          source == PickFrom.Source.ANIMATIONS
              || source == PickFrom.Source.ANIMATED
              || Property.live(source).stream().anyMatch(property -> property.path().equals(path));
      return known ? Optional.empty() : Optional.of("No property is chosen. Choose one.");
    }
    if (visit.value() instanceof Target target
        && project.find(target.which(), Targetable.class).orElse(null) instanceof Variable variable
        && target.kind() == Target.Kind.CHOSEN
        && variable.holds() != Variable.Holds.OBJECT) {
      return Optional.of(
          Words.quoted(variable.name()) + " does not hold an object. Choose something else.");
    }
    if (visit.value() instanceof SetVariable set && set.change() != SetVariable.Change.SET) {
      return set.in(project)
          .filter(variable -> variable.holds() != Variable.Holds.NUMBER)
          .map(
              variable ->
                  Words.quoted(variable.name())
                      + " is not a number, so it cannot go up or down. Use become.");
    }
    if (visit.value() instanceof StartingValues.StartingValue start) {
      return project
          .find(start.variable(), Variable.class)
          .filter(variable -> variable.scope() != Variable.Scope.OBJECT)
          .map(
              variable ->
                  Words.quoted(variable.name())
                      + " does not belong to each object. Change that under Variables, or choose another.");
    }
    return Optional.empty();
  }

  private Optional<String> mistake(Part part, Walk.Visit visit, Expression expression) {
    try {
      List<Address.Step> steps = visit.address().steps();
      if (steps.get(steps.size() - 1) instanceof Address.Row cell) {
        project
            .find(cell.key().id(), ConstantTable.Column.class)
            .ifPresent(column -> Formula.fixed(expression, column.type(), project));
      } else {
        Formula.compile(
            requireNonNull(visit.address().parent().read(part)),
            visit.field().name(),
            expression,
            project);
      }
    } catch (Formula.Mistake mistake) {
      return Optional.of(mistake.getMessage());
    }
    return expression.ids().stream()
        .flatMap(id -> project.find(id, Thing.class).stream())
        .filter(
            object ->
                part instanceof Arrangement arrangement
                    && arrangement.object(object.id()).isEmpty())
        .findFirst()
        .map(
            object ->
                Words.quoted(object.name())
                    + " is in another level or prefab. Name an object of this one, or use a tag.");
  }

  private void check(Rule rule, Arrangement arrangement) {
    if (rule.actions().isEmpty()) {
      findings.warning(rule, "It does nothing. Add an action.");
    }
    if (rule.when() instanceof BecomesTrue && rule.conditions().isEmpty()) {
      findings.error(rule, "It waits for its conditions, but has none. Add one.");
    }
    Optional<SceneObject> owner =
        project
            .find(rule.owner(), Thing.class)
            .map(SceneObject.class::cast)
            .or(() -> arrangement instanceof Prefab prefab ? prefab.root() : Optional.empty());
    boolean eventHasObject = rule.when().subject() != null;
    Sentences sentences = new Sentences(project);
    Walk.through(
        rule,
        visit -> {
          Object holder = requireNonNull(visit.address().parent().read(rule));
          if (holder instanceof Record && !sentences.matters(holder, visit.field())) {
            return;
          }
          Object value = visit.value();
          boolean inEvent = holder instanceof Event;
          boolean ownVariable =
              value instanceof Expression expression && readsOwnVariable(expression, project);
          if ((uses(value, Target.SELF, Builtin.SELF) || ownVariable)
              && owner.isEmpty()
              && (inEvent || !eventHasObject)) {
            findings.error(
                rule,
                "It uses self"
                    + (ownVariable ? "'s own variable" : "")
                    + ", but belongs to no object. Give it one under Belongs to, or name an object instead.");
          }
          if (uses(value, Target.OTHER, Builtin.OTHER) && (inEvent || !eventHasObject)) {
            findings.error(
                rule, "It uses other where the event has no other object. Name an object instead.");
          }
          if (Target.ANYTHING.equals(value)
              && !(inEvent || holder instanceof Send || holder instanceof Cancel)) {
            findings.error(rule, "Only an event can be about anything. Choose an object or a tag.");
          }
          Optional<SceneObject> object = Target.SELF.equals(value) ? owner : object(value);
          Optional<Class<?>> needed =
              visit
                  .field()
                  .annotation(Needs.class)
                  .<Class<?>>map(Needs::value)
                  .or(() -> value instanceof Target ? changedComponent(holder) : Optional.empty());
          if (object.isPresent()
              && needed.isPresent()
              && !object.get().has(needed.get().asSubclass(Component.class))) {
            findings.warning(
                rule,
                "It cannot work, because "
                    + Words.quoted(object.get().name())
                    + " has no "
                    + Words.label(needed.get())
                    + " component. Add one, or choose another object.");
          }
          if ((holder instanceof Remove || holder instanceof Hide)
              && (Target.PLAYER.equals(value)
                  || object.filter(each -> carriesPlayer(each, arrangement)).isPresent())) {
            findings.error(
                rule, "The player cannot be removed or hidden. Use Lose or Restart instead.");
          }
        });
  }

  private static Optional<Class<?>> changedComponent(Object action) {
    return Property.at(
            action instanceof SetProperty set
                ? set.property()
                : action instanceof SetColour set ? set.property() : "")
        .map(Property::owner);
  }

  static boolean readsOwnVariable(Expression expression, Project project) {
    return Expression.REFERENCE
        .matcher(expression.text())
        .results()
        .anyMatch(
            match ->
                !expression.text().substring(0, match.start()).stripTrailing().endsWith(".")
                    && project
                        .find(new Id(match.group(1)), Variable.class)
                        .filter(variable -> variable.scope() == Variable.Scope.OBJECT)
                        .isPresent());
  }

  private static boolean uses(@Nullable Object value, Target target, Builtin word) {
    return value instanceof Target given
        ? given.kind() == target.kind()
        : value instanceof Expression expression
            && Pattern.compile("(?i)(?<![{\\w])" + word.word() + "\\b")
                .matcher(expression.text())
                .find();
  }

  private Optional<SceneObject> object(@Nullable Object value) {
    Object reference =
        value instanceof Target target && target.kind() == Target.Kind.CHOSEN
            ? target.which()
            : value;
    return reference instanceof Ref<?> chosen
        ? project.find(chosen.id(), SceneObject.class)
        : Optional.empty();
  }

  private static boolean carriesPlayer(SceneObject object, Arrangement arrangement) {
    return new Family(arrangement)
        .withDescendants(List.of(object)).stream().anyMatch(each -> each.has(Player.class));
  }

  private void checkNames(List<? extends Named> declared) {
    Set<String> names = new HashSet<>();
    declared.stream()
        .filter(each -> !names.add(each.name().toLowerCase(Locale.ROOT)))
        .forEach(
            each ->
                findings.warning(
                    each,
                    "Another " + Words.noun(each.getClass()) + " has the same name. Rename one."));
  }
}
