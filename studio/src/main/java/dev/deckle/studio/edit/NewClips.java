package dev.deckle.studio.edit;

import dev.deckle.shared.catalog.Animatable;
import dev.deckle.shared.catalog.Property;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.timeline.Animate;
import dev.deckle.shared.timeline.AnimateColour;
import dev.deckle.shared.timeline.AnimateNumber;
import dev.deckle.shared.timeline.AnimateVector;
import dev.deckle.shared.timeline.Animated;
import dev.deckle.shared.timeline.Clip;
import dev.deckle.shared.timeline.Easing;
import dev.deckle.shared.timeline.Effect;
import dev.deckle.shared.timeline.OnlyActions;
import dev.deckle.shared.timeline.ShowText;
import dev.deckle.shared.timeline.Timeline;
import dev.deckle.shared.timeline.Track;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Makes clips that do something worth seeing as soon as they are added. */
public final class NewClips {
  /** In seconds: long enough to read a line. */
  private static final double READING = 3;

  private NewClips() {}

  public static Clip of(Effect effect, double delay, double duration) {
    return new Clip(
        Id.random(),
        Words.label(effect.getClass()),
        ClipEdits.time(delay),
        ClipEdits.time(duration),
        Easing.LINEAR,
        effect);
  }

  /** It goes under or over the texts that are on show by then. */
  public static Clip text(StringKey key, Timeline timeline, double delay) {
    ShowText plain = Descriptor.with(new ShowText(), "string", Ref.to(key));
    List<ShowText> shown =
        timeline.clips().stream()
            .filter(
                clip ->
                    clip.effect() instanceof ShowText text
                        && clip.delay() < delay + READING
                        && (text.stays() || clip.end() > delay))
            .map(clip -> (ShowText) clip.effect())
            .toList();
    double height =
        Stream.of(50.0, 35.0, 65.0, 20.0, 80.0)
            .filter(
                free ->
                    shown.stream()
                        .allMatch(
                            text ->
                                Math.abs(text.height() - free)
                                    >= 0.7 * (text.size() + plain.size())))
            .findFirst()
            .orElse(plain.height());
    return of(Descriptor.with(plain, "height", height), delay, READING);
  }

  /**
   * A place or a rotation goes by an amount. Anything else arrives at the value that the project
   * gives it.
   */
  public static Clip animating(Animated subject, Property property, Project project, double delay) {
    Animated animated = subject.withProperty(property.path());
    Object stored = Animatable.stored(animated, property, project);
    Field field = property.field();
    Effect effect;
    if (stored instanceof Colour colour) {
      effect =
          new AnimateColour(
              animated, colour, colour.equals(Colour.WHITE) ? new Colour(0xffd166) : Colour.WHITE);
    } else if (stored instanceof Vec3 vector) {
      effect =
          switch (field.name()) {
            case "position" -> AnimateVector.by(animated, Vec3.UP);
            case "rotation" -> AnimateVector.by(animated, Vec3.UP.times(90));
            default -> new AnimateVector(animated, Vec3.ZERO, vector);
          };
    } else {
      double value = (Double) stored;
      double least = Numbers.clamp(0, field.min(), field.max());
      effect =
          new AnimateNumber(
              animated,
              Expression.of(least),
              Expression.of(value != least ? value : Math.min(field.max(), least + 100)));
    }
    return new Clip(Id.random(), field.label(), ClipEdits.time(delay), 1, Easing.EASE_OUT, effect);
  }

  /**
   * Another clip for a track, like the one before it. One that animates goes back the way that the
   * other came.
   */
  public static Clip following(Track track, double delay) {
    Clip model =
        track.clips().stream()
            .filter(clip -> clip.delay() <= delay)
            .max(Comparator.comparingDouble(Clip::delay))
            .or(() -> track.clips().stream().findFirst())
            .orElseGet(() -> of(new OnlyActions(), delay, 1));
    Effect effect = model.effect();
    if (effect instanceof Animate animate && animate.way() == Animate.Way.BETWEEN) {
      Descriptor kind = Descriptor.of(effect.getClass());
      effect =
          (Effect)
              kind.create(
                  field ->
                      switch (field.name()) {
                        case "from" -> kind.field("to").read(animate);
                        case "to" -> kind.field("from").read(animate);
                        case "keys" -> List.of();
                        default -> field.read(animate);
                      });
    }
    return new Clip(
        Id.random(),
        model.name(),
        ClipEdits.time(delay),
        model.duration(),
        model.easing(),
        model.curve(),
        effect,
        model.conditions(),
        List.of(),
        List.of());
  }
}
