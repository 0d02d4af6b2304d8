package dev.deckle.studio.inspector;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.expression.ConstantTable;
import dev.deckle.shared.expression.Formula;
import dev.deckle.shared.expression.Typed;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Address;
import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.validation.Fixes;
import dev.deckle.studio.edit.FirstValues;
import dev.deckle.studio.edit.ObjectEdits;
import dev.deckle.studio.edit.PlaceholderNames;
import dev.deckle.studio.ui.Workbench;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The same value inside each of several things, which an editor reads and writes.
 *
 * @param address in each subject, as it was when the form was made
 */
public record Slot(Workbench workbench, Map<Id, Address> address, Field field) {
  public static Slot of(Workbench workbench, Named subject, String field) {
    return of(workbench, List.of(subject), Descriptor.of(subject.getClass()).field(field));
  }

  /** A copy of a list that a slot held. */
  static List<Object> items(@Nullable Object list) {
    return new ArrayList<>((List<?>) requireNonNull(list));
  }

  static Slot of(Workbench workbench, List<Named> subjects, Field field) {
    Map<Id, Address> addresses = new LinkedHashMap<>();
    subjects.forEach(subject -> addresses.put(subject.id(), Address.ROOT.member(field.name())));
    return new Slot(workbench, addresses, field);
  }

  Id subject() {
    return address.keySet().iterator().next();
  }

  public Slot member(Field inner) {
    return further(inner, (id, at) -> at.member(inner.name()));
  }

  public Slot item(int index) {
    return further(field, (id, at) -> at.item(index));
  }

  public Slot row(Ref<?> key) {
    return further(field, (id, at) -> at.then(new Address.Row(key)));
  }

  /** The record or list that holds the first subject's value. */
  Optional<Object> holder() {
    return workbench
        .project()
        .named(subject())
        .map(requireNonNull(address.get(subject())).parent()::read);
  }

  /** Whether the field matters, given the others beside it. */
  boolean matters() {
    return holder().filter(holder -> Conditional.uses(holder, field)).isPresent();
  }

  /** Throws a {@link Formula.Mistake} for an expression that does not fit here. */
  void check(Expression expression) {
    Project project = workbench.project();
    if (lastStep() instanceof Address.Row cell) {
      project
          .find(cell.key().id(), ConstantTable.Column.class)
          .ifPresent(column -> Formula.fixed(expression, column.type(), project));
    } else {
      holder().ifPresent(holder -> Formula.compile(holder, field.name(), expression, project));
    }
  }

  /** Whether an expression here can read nothing that changes. */
  boolean isSettledBeforePlay() {
    return lastStep() instanceof Address.Row
        || (holder().orElse(null) instanceof Typed typed && typed.isFixed(field.name()));
  }

  private Address.Step lastStep() {
    List<Address.Step> steps = requireNonNull(address.get(subject())).steps();
    return steps.get(steps.size() - 1);
  }

  /** Each list's item of one kind, wherever it is in that list. */
  Slot item(Class<?> kind) {
    return further(
        field,
        (id, at) ->
            at.item(
                ((List<?>) valueIn(id).orElseThrow())
                    .stream().map(Object::getClass).toList().indexOf(kind)));
  }

  /**
   * One for each subject. It is empty for an empty reference, and once an edit has taken it away.
   */
  List<Optional<Object>> values() {
    return address.keySet().stream().map(this::valueIn).toList();
  }

  /** Something about the value, where all the subjects agree on it. */
  <T, R> Optional<R> shared(Class<T> type, Function<T, R> part) {
    List<Optional<R>> distinct =
        firstTwo(value -> value.filter(type::isInstance).map(type::cast).map(part));
    return distinct.size() == 1 ? distinct.get(0) : Optional.empty();
  }

  /**
   * What the subjects' values come to, as far as the first that differs. A drag asks this of a
   * thousand at each step.
   */
  <R> List<R> firstTwo(Function<Optional<Object>, R> part) {
    return address.keySet().stream().map(this::valueIn).map(part).distinct().limit(2).toList();
  }

  <T> Optional<T> shared(Class<T> type) {
    return shared(type, value -> value);
  }

  /** Whether any subject is of a prefab instance, and differs from the prefab here. */
  boolean isOverridden() {
    return address.keySet().stream()
        .anyMatch(id -> inherited(id).filter(value -> !value.equals(valueIn(id))).isPresent());
  }

  void revert() {
    List<SceneObject> objects =
        address.keySet().stream()
            .flatMap(id -> workbench.project().find(id, SceneObject.class).stream())
            .toList();
    workbench
        .document()
        .edit(
            "Revert " + field.label().toLowerCase(Locale.ROOT),
            project ->
                ObjectEdits.change(
                    project,
                    objects,
                    object ->
                        inherited(object.id())
                            .map(value -> changed(object, old -> value.orElse(null)))
                            .orElse(object)));
  }

  /** The prefab's value here, where the subject has a prefab that has one. */
  private Optional<Optional<Object>> inherited(Id id) {
    Address at = requireNonNull(address.get(id));
    SceneObject base = workbench.document().resolution().inherited(id).orElse(null);
    SceneObject object =
        base == null ? null : workbench.project().find(id, SceneObject.class).orElse(null);
    if (base == null || object == null || at.parent().read(object) == null) {
      return Optional.empty();
    }
    // The prefab's components may stand at other places in its list.
    Object holder =
        at.parent().read(object) instanceof Component own
            ? base.component(own.getClass()).orElse(null)
            : at.steps().size() <= 2 ? at.parent().read(base) : null;
    return holder == null || !field.accessor().getDeclaringClass().isInstance(holder)
        ? Optional.empty()
        : Optional.of(Optional.ofNullable(field.read(holder)));
  }

  String editLabel() {
    return "Change " + field.label().toLowerCase(Locale.ROOT);
  }

  public void write(@Nullable Object value) {
    change(editLabel(), old -> value);
  }

  void change(String label, UnaryOperator<@Nullable Object> change) {
    workbench.document().edit(label, edit(change));
  }

  /** Changes each subject's own value. Null takes an item out of its list. */
  UnaryOperator<Project> edit(UnaryOperator<@Nullable Object> change) {
    return project -> {
      List<Named> subjects =
          address.keySet().stream().flatMap(id -> project.find(id, Named.class).stream()).toList();
      List<SceneObject> objects = Lists.ofType(subjects, SceneObject.class);
      if (!objects.isEmpty()) {
        // A component that is added brings the ones that it needs; one that is removed stays away.
        return ObjectEdits.change(
            project,
            objects,
            object -> {
              SceneObject changed = changed(object, change);
              return changed.components().size() > object.components().size()
                  ? FirstValues.fitted(object, Fixes.completed(changed), workbench.document())
                  : changed;
            });
      }
      return subjects.stream()
          .reduce(
              project,
              (so, subject) -> PlaceholderNames.with(so, changed(subject, change)),
              (first, second) -> second);
    };
  }

  private <T extends Named> T changed(T subject, UnaryOperator<@Nullable Object> change) {
    Address at = requireNonNull(address.get(subject.id()));
    Object holder = at.parent().read(subject);
    // Typing can be committed after an undo has put something else in its place.
    return holder == null
            || (holder instanceof Record
                && !Descriptor.of(holder.getClass()).fields().contains(field))
        ? subject
        : at.write(subject, change.apply(at.read(subject)));
  }

  private Optional<Object> valueIn(Id id) {
    return workbench
        .project()
        .locate(id)
        .map(found -> requireNonNull(address.get(id)).read(found.value()));
  }

  private Slot further(Field inner, BiFunction<Id, Address, Address> step) {
    Map<Id, Address> deeper = new LinkedHashMap<>(address);
    deeper.replaceAll(step);
    return new Slot(workbench, deeper, inner);
  }
}
