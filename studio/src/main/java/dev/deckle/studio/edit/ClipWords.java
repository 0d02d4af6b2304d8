package dev.deckle.studio.edit;

import dev.deckle.shared.component.effect.ParticlesClip;
import dev.deckle.shared.expression.Spelling;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Sentences;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.timeline.Animate;
import dev.deckle.shared.timeline.AnimateNumber;
import dev.deckle.shared.timeline.AnimateVector;
import dev.deckle.shared.timeline.Animated;
import dev.deckle.shared.timeline.Clip;
import dev.deckle.shared.timeline.Effect;
import dev.deckle.shared.timeline.Marker;
import dev.deckle.shared.timeline.ModelAnimation;
import dev.deckle.shared.timeline.NestedTimeline;
import dev.deckle.shared.timeline.ShowText;
import dev.deckle.shared.timeline.SoundClip;
import dev.deckle.shared.timeline.Track;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a timeline's editor says of its tracks and clips. It is worked out from what they do, so it
 * never goes stale.
 */
public record ClipWords(Project project) {
  /** What all of a track's clips are about, unless its name says so already; otherwise empty. */
  public String subject(Track track) {
    List<String> subjects =
        track.clips().stream()
            .map(clip -> about(clip.effect()))
            .filter(Objects::nonNull)
            .distinct()
            .limit(2)
            .map(this::words)
            .toList();
    return subjects.size() == 1
            && !track
                .name()
                .toLowerCase(Locale.ROOT)
                .contains(subjects.get(0).toLowerCase(Locale.ROOT))
        ? subjects.get(0)
        : "";
  }

  /** What stands on a clip. */
  public String caption(Clip clip, Track track) {
    String does = does(clip.effect());
    return does.isEmpty()
        ? clip.name()
        : clip.name().equals(track.name()) ? does : clip.name() + "  " + does;
  }

  /** All about a clip, in lines. */
  public String description(Clip clip) {
    return clip.name()
        + ", "
        + Numbers.brief(clip.delay())
        + " to "
        + Numbers.brief(clip.end())
        + " s"
        + line("Only if ", clip.conditions())
        + line("At its start, ", clip.atStart())
        + line("At its end, ", clip.atEnd());
  }

  public String description(Marker marker) {
    return marker.name()
        + ", at "
        + Numbers.brief(marker.time())
        + " s"
        + line("Only if ", marker.conditions())
        + line("Then ", marker.actions());
  }

  private String line(String lead, List<?> parts) {
    return parts.isEmpty()
        ? ""
        : parts.stream()
            .map(new Sentences(project)::whole)
            .collect(Collectors.joining("; ", "\n" + lead, ""));
  }

  private static @Nullable Object about(Effect effect) {
    if (effect instanceof Animate animate) {
      Animated animated = animate.animates();
      return switch (animated.owner()) {
        case OBJECT -> animated.object();
        case WIDGET -> animated.widget();
        case MATERIAL -> animated.material();
        case SKY -> "Sky";
        case FILTERS -> "Filters";
      };
    }
    return effect instanceof ModelAnimation animation
        ? animation.object()
        : effect instanceof ParticlesClip particles ? particles.object() : null;
  }

  private String does(Effect effect) {
    if (effect instanceof AnimateNumber number) {
      return way(number, number.from(), number.to());
    }
    if (effect instanceof AnimateVector vector) {
      boolean even =
          vector.animates().property().endsWith(".scale")
              && Stream.of(vector.from(), vector.to())
                  .allMatch(size -> size.equals(Vec3.ONE.times(size.x())));
      return even
          ? way(vector, Numbers.brief(vector.from().x()), Numbers.brief(vector.to().x()))
          : way(vector, vector.from(), vector.to());
    }
    if (effect instanceof ModelAnimation animation) {
      return animation.animation();
    }
    Ref<?> played =
        effect instanceof SoundClip sound
            ? sound.sound()
            : effect instanceof ParticlesClip particles
                ? particles.effect()
                : effect instanceof NestedTimeline nested
                    ? nested.timeline()
                    : effect instanceof ShowText text ? text.string() : null;
    return played == null ? "" : words(played);
  }

  private String way(Animate effect, Object from, Object to) {
    return switch (effect.way()) {
          case BETWEEN -> words(from) + " → ";
          case ONWARDS -> "to ";
          case BY -> "by ";
        }
        + words(to);
  }

  private String words(Object value) {
    if (value instanceof Target target) {
      return new Sentences(project).of(target);
    }
    if (value instanceof Ref<?> reference) {
      return project.named(reference.id()).map(Named::name).orElse(Sentences.DELETED);
    }
    return value instanceof Expression expression
        ? Spelling.shown(expression, project)
        : value.toString();
  }
}
