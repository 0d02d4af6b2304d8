package dev.deckle.studio.edit;

import dev.deckle.shared.catalog.Animatable;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.timeline.Animate;
import dev.deckle.shared.timeline.AnimateColour;
import dev.deckle.shared.timeline.AnimateNumber;
import dev.deckle.shared.timeline.AnimateVector;
import dev.deckle.shared.timeline.Clip;
import dev.deckle.shared.timeline.Tween;
import java.util.Comparator;
import java.util.List;

/** Changes the keys of a clip that animates. */
public final class KeyframeEdits {
  private KeyframeEdits() {}

  /** The values that the clip passes through, as far as they can be told without a game. */
  public static Tween sketch(Clip clip, Animate effect, Project project) {
    Vec3 present =
        effect.way() != Animate.Way.ONWARDS
            ? Vec3.ZERO
            : Animatable.of(effect.animates())
                .map(
                    property ->
                        Animate.vector(Animatable.stored(effect.animates(), property, project)))
                .orElse(Vec3.ZERO);
    return new Tween(
        effect,
        clip.pace(project),
        expression -> TypedNumber.parse(expression.text()).orElse(1),
        present);
  }

  /** With the value that the clip has there already. */
  public static Clip add(Clip clip, Animate effect, double share, Project project) {
    double at = percent(share);
    Vec3 value =
        sketch(clip, effect, project).at(at / 100, clip.pace(project).applyAsDouble(at / 100));
    Animate.Keyframe key =
        effect instanceof AnimateNumber
            ? new AnimateNumber.NumberKey(at, Expression.of(Numbers.round(value.x(), 2)))
            : effect instanceof AnimateColour
                ? new AnimateColour.ColourKey(at, Animate.colour(value))
                : new AnimateVector.VectorKey(
                    at,
                    new Vec3(
                        Numbers.round(value.x(), 3),
                        Numbers.round(value.y(), 3),
                        Numbers.round(value.z(), 3)));
    return with(clip, Lists.plus(List.<Animate.Keyframe>copyOf(effect.keys()), key));
  }

  public static Clip move(Clip clip, Animate effect, int key, double share) {
    List<Animate.Keyframe> keys = List.copyOf(effect.keys());
    return with(clip, Lists.with(keys, key, Descriptor.with(keys.get(key), "at", percent(share))));
  }

  public static Clip remove(Clip clip, Animate effect, int key) {
    return with(clip, Lists.without(effect.keys(), key));
  }

  private static Clip with(Clip clip, List<? extends Animate.Keyframe> keys) {
    return clip.doing(
        Descriptor.with(
            clip.effect(),
            "keys",
            keys.stream().sorted(Comparator.comparingDouble(Animate.Keyframe::at)).toList()));
  }

  private static double percent(double share) {
    return Numbers.round(Numbers.clamp(share * 100, 1, 99), 2);
  }
}
