package dev.deckle.studio.edit;

import dev.deckle.shared.component.link.Linkable;
import dev.deckle.shared.expression.Option;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.playthrough.PressWidget;
import dev.deckle.shared.playthrough.SetSlider;
import dev.deckle.shared.project.Found;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.schema.Walk;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Setter;
import dev.deckle.shared.screen.SliderWidget;
import dev.deckle.shared.screen.UsesWidget;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.sound.Sound;
import dev.deckle.shared.sound.SoundEvent;
import dev.deckle.shared.timeline.Timeline;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a reference can sensibly point at. */
public final class Candidates {
  private static final Comparator<Named> BY_NAME =
      Comparator.comparing(Named::name, String.CASE_INSENSITIVE_ORDER);

  private Candidates() {}

  /**
   * Everything of a kind, by name. Where the subject is in a level, or refers to a model or a
   * level, the objects and hull sets of other levels and models are left out.
   */
  public static List<Named> of(Project project, Class<? extends Named> kind, Id subject) {
    if (kind == Thing.class
        && project.locate(subject).map(found -> project.part(found.file())).orElse(null)
            instanceof Arrangement home) {
      return home.objects().stream().<Named>map(object -> object).sorted(BY_NAME).toList();
    }
    if (project.named(subject).orElse(null) instanceof SoundEvent sound && kind != Sound.class) {
      return List.copyOf(
          kind == Option.class
              ? project
                  .find(sound.switchOn(), Variable.class)
                  .map(Variable::options)
                  .orElse(List.of())
              : project.settings().variables().stream()
                  .filter(variable -> variable.holds() == Variable.Holds.CHOICE)
                  .toList());
    }
    if (kind == Widget.class) {
      return project
          .screenOf(subject)
          .map(List::of)
          .orElseGet(() -> project.all(Screen.class))
          .stream()
          .<Named>flatMap(Screen::allWidgets)
          .toList();
    }
    Set<String> nearFiles = new HashSet<>();
    project
        .locate(subject)
        .ifPresent(
            found -> {
              nearFiles.add(found.file());
              Walk.through(
                  found.value(),
                  visit -> {
                    if (visit.value() instanceof Ref<?> reference) {
                      project
                          .find(reference.id(), Asset.class)
                          .ifPresent(
                              asset ->
                                  nearFiles.add(project.locate(asset.id()).orElseThrow().file()));
                    }
                  });
            });
    Set<Class<?>> nearKinds =
        nearFiles.stream().map(file -> project.part(file).getClass()).collect(Collectors.toSet());
    return project.everythingNamed().stream()
        .filter(found -> kind.isInstance(found.value()))
        .filter(
            found ->
                found.value() instanceof Asset
                    || nearFiles.contains(found.file())
                    || !nearKinds.contains(project.part(found.file()).getClass()))
        .filter(
            found ->
                !(found.value() instanceof Thing && project.part(found.file()) instanceof Prefab))
        .map(Found::value)
        .sorted(BY_NAME)
        .toList();
  }

  /** The tags, the variables that hold an object, and the objects. */
  public static List<Named> targets(Project project, Id subject) {
    return Stream.<List<? extends Named>>of(
            project.settings().tags(),
            project.settings().variables().stream()
                .filter(variable -> variable.holds() == Variable.Holds.OBJECT)
                .toList(),
            of(project, Thing.class, subject))
        .<Named>flatMap(List::stream)
        .toList();
  }

  /**
   * Those of self, other, the player and the like that mean something in one field of {@code
   * holder}.
   */
  public static List<Target> roles(Project project, Id subject, Object holder, Field field) {
    Rule rule = project.find(subject, Rule.class).orElse(null);
    boolean afterEvent =
        rule != null
            && !(holder instanceof dev.deckle.shared.rule.Event)
            && rule.when().subject() != null;
    List<Target> roles = new ArrayList<>();
    // A timeline has the self and the other of the rule that plays it.
    afterEvent |=
        project
            .locate(subject)
            .filter(found -> project.part(found.file()) instanceof Timeline)
            .isPresent();
    if (afterEvent
        || project.screenOf(subject).isPresent()
        || (rule != null && RuleEdits.hasOwner(rule, project))) {
      roles.add(Target.SELF);
    }
    if (afterEvent) {
      roles.add(Target.OTHER);
    }
    roles.addAll(List.of(Target.PLAYER, Target.LAST_SPAWNED));
    if (holder instanceof dev.deckle.shared.rule.Event
        || Target.ANYTHING.equals(field.read(Descriptor.of(holder.getClass()).defaults()))) {
      roles.add(Target.ANYTHING);
    }
    return roles;
  }

  /** Whether a record in the subject can name an object. A character's ability must be under it. */
  public static boolean canName(Object holder, SceneObject object, Id subject, Project project) {
    return !(holder instanceof Linkable)
        || (project.locate(subject).map(found -> project.part(found.file())).orElse(null)
                instanceof Arrangement home
            && new Family(home).ancestorsOf(object).anyMatch(above -> above.id().equals(subject)));
  }

  /** Whether an object has the component that a field needs. */
  public static boolean suits(SceneObject object, Field field) {
    return field
        .annotation(Needs.class)
        .map(needs -> object.has(needs.value().asSubclass(Component.class)))
        .orElse(true);
  }

  /** Whether a widget or a variable is of the sort that a record about screens can use. */
  public static boolean suits(Named named, Object holder) {
    if (named instanceof Variable variable && holder instanceof Setter setter) {
      return variable.holds() == setter.needs();
    }
    return !(named instanceof Widget widget)
        || (holder instanceof SetSlider
            ? widget.kind() instanceof SliderWidget
            : holder instanceof PressWidget
                ? widget.isControl() && !(widget.kind() instanceof SliderWidget)
                : widget.isControl()
                    || !(holder instanceof UsesWidget || holder instanceof Screen));
  }
}
