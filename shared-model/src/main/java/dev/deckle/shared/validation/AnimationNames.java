package dev.deckle.shared.validation;

import dev.deckle.shared.component.animate.Animator;
import dev.deckle.shared.component.animate.PlayAnimation;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.timeline.ModelAnimation;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the animations that a field may name. */
public final class AnimationNames {
  private AnimationNames() {}

  /**
   * Where the objects that are meant are only known in play, those of every object with an
   * animator.
   *
   * @param project with its prefabs expanded
   * @param subject the object or the rule that is being edited
   * @param holder the component or the action that has the field
   */
  public static List<String> offered(
      Project project, Meshes meshes, Object subject, Object holder) {
    Stream<SceneObject> objects =
        subject instanceof SceneObject object
            ? Stream.of(object)
            : meant(project, subject, holder)
                .map(Stream::of)
                .orElseGet(
                    () ->
                        project.all(Arrangement.class).stream()
                            .flatMap(each -> each.objects().stream())
                            .filter(each -> each.has(Animator.class)));
    return objects
        .flatMap(object -> of(project, meshes, object).orElse(List.of()).stream())
        .distinct()
        .toList();
  }

  /** Empty where it has no model, or that cannot be read. */
  static Optional<List<String>> of(Project project, Meshes meshes, SceneObject object) {
    try {
      return project.modelOf(object).map(model -> meshes.of(model).rig().names());
    } catch (Refusal unreadable) {
      return Optional.empty();
    }
  }

  private static Optional<SceneObject> meant(Project project, Object subject, Object holder) {
    Target target =
        holder instanceof PlayAnimation play
            ? play.object()
            : holder instanceof ModelAnimation clip ? clip.object() : new Target();
    Ref<?> object =
        target.kind() == Target.Kind.SELF && subject instanceof Rule rule
            ? rule.owner()
            : target.kind() == Target.Kind.CHOSEN ? target.which() : null;
    return object == null ? Optional.empty() : project.find(object.id(), SceneObject.class);
  }
}
