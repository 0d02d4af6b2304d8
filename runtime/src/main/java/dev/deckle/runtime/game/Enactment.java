package dev.deckle.runtime.game;

import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Playhead;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.shared.geometry.mesh.Rig;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.protocol.TraceLine;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.shown.Layer;
import dev.deckle.shared.strings.Texts;
import dev.deckle.shared.timeline.Animate;
import dev.deckle.shared.timeline.Clip;
import dev.deckle.shared.timeline.ClipRun;
import dev.deckle.shared.timeline.Effect;
import dev.deckle.shared.timeline.Flourish;
import dev.deckle.shared.timeline.Layered;
import dev.deckle.shared.timeline.ModelAnimation;
import dev.deckle.shared.timeline.NestedTimeline;
import dev.deckle.shared.timeline.Performance;
import dev.deckle.shared.timeline.Performer;
import dev.deckle.shared.timeline.Timeline;
import dev.deckle.shared.timeline.TimelineEnds;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Does to the game what one playing of a timeline says. */
final class Enactment implements Performer {
  /** What all the timelines of an attempt share. */
  record Theatre(
      Stage stage, Trace trace, Supplier<Level> level, BiConsumer<Action, Cast> perform) {}

  private record Drawn(Layered effect, double progress) {}

  private final Theatre theatre;
  private final Stage stage;
  private final Ref<Timeline> timeline;
  final Cast cast;

  /** Shared with the timelines that are nested in it. */
  private final AtomicBoolean catchingUp;

  private final Map<Id, Drawn> drawn;
  private final Set<Id> passedOver = new LinkedHashSet<>();

  /** {@code cast} is that of the rule that played it. */
  Enactment(Theatre theatre, Ref<Timeline> timeline, Cast cast) {
    this(theatre, timeline, cast, new LinkedHashMap<>(), new AtomicBoolean());
  }

  private Enactment(
      Theatre theatre,
      Ref<Timeline> timeline,
      Cast cast,
      Map<Id, Drawn> drawn,
      AtomicBoolean catchingUp) {
    this.catchingUp = catchingUp;
    this.theatre = theatre;
    this.timeline = timeline;
    this.cast = cast;
    this.drawn = drawn;
    stage = theatre.stage;
  }

  /** In the order in which their clips began. */
  Stream<Layer> layers(Texts texts) {
    return drawn.values().stream()
        .flatMap(
            each ->
                each
                    .effect
                    .layer(each.progress, new Bindings(stage, texts, cast.self)::said)
                    .stream());
  }

  /** Meanwhile it changes nothing, runs no action and makes no sound. */
  void setCatchingUp(boolean changed) {
    catchingUp.set(changed);
  }

  boolean isDrawn() {
    return !drawn.isEmpty();
  }

  List<Id> passedOver() {
    return List.copyOf(passedOver);
  }

  @Override
  public void await(Clip clip) {
    drawn.remove(clip.id());
    if (clip.effect() instanceof Animate animate
        && animate.waits()
        && animate.way() == Animate.Way.BETWEEN) {
      Vec3 first = animate.first(cast::number);
      if (Double.isFinite(first.dot(first))) {
        dials(animate).forEach(dial -> guarded(dial).write().accept(first));
      }
    } else if (clip.effect() instanceof NestedTimeline nested) {
      nested.in(stage.project()).stream()
          .flatMap(inner -> inner.played().stream())
          .sorted(Comparator.comparingDouble(Clip::delay).reversed())
          .forEach(this::await);
    }
  }

  @Override
  public boolean admits(Named owner, List<Condition> conditions) {
    if (conditions.isEmpty()) {
      return true;
    }
    List<Verdict> verdicts =
        conditions.stream().map(new Conditions(stage, castOf(owner))::check).toList();
    boolean holds = verdicts.stream().allMatch(Verdict::holds);
    theatre.trace.add(
        stage,
        TraceLine.Kind.RULE,
        holds,
        owner.id(),
        () ->
            Words.label(owner.getClass())
                + " "
                + Words.quoted(owner.name())
                + (holds ? " runs" : " is passed over"));
    verdicts.forEach(
        verdict ->
            theatre.trace.add(
                stage, TraceLine.Kind.CONDITION, verdict.holds(), owner.id(), verdict.reason()));
    if (!holds) {
      passedOver.add(owner.id());
    }
    return holds;
  }

  @Override
  public ClipRun begin(Clip clip, boolean skipping) {
    Effect effect = clip.effect();
    if (effect instanceof Animate animate) {
      return together(
          dials(animate).stream()
              .<ClipRun>map(
                  dial -> new Turning(guarded(dial), animate, clip.pace(stage.project()), cast))
              .toList());
    }
    if (effect instanceof ModelAnimation animation) {
      return together(
          cast.all(animation.object()).stream()
              .flatMap(entity -> pose(entity, animation).stream())
              .toList());
    }
    if (effect instanceof NestedTimeline nested) {
      return nested
          .in(stage.project())
          .map(
              inner ->
                  new Performance(
                          inner,
                          stage.project(),
                          new Enactment(theatre, Ref.to(inner), cast, drawn, catchingUp))
                      .nested())
          .orElse(ClipRun.NONE);
    }
    if (effect instanceof Flourish flourish && !skipping && !catchingUp.get()) {
      return new Flourishes(stage, cast).begin(flourish, clip.duration());
    }
    if (effect instanceof Layered layered) {
      drawn.put(clip.id(), new Drawn(layered, 0));
      return (share, progress, last) ->
          drawn.compute(
              clip.id(),
              (id, old) -> last && !layered.stays() ? null : new Drawn(layered, progress));
    }
    return ClipRun.NONE;
  }

  @Override
  public void act(Named owner, List<Action> actions, boolean skipping) {
    for (Action action : actions) {
      if (!catchingUp.get() && (!skipping || !new Flourishes(stage, cast).isPassing(action))) {
        theatre.perform.accept(action, castOf(owner));
      }
    }
  }

  @Override
  public void finish() {
    stage.world.emit(new SimEvent.Happened(TimelineEnds.class, timeline, null, null));
  }

  private Dial guarded(Dial dial) {
    return !catchingUp.get()
        ? dial
        : new Dial(
            dial.read(),
            value -> {
              if (!catchingUp.get()) {
                dial.write().accept(value);
              }
            });
  }

  private Cast castOf(Named owner) {
    return new Cast(stage, owner.id(), cast.self, cast.other);
  }

  private List<Dial> dials(Animate animate) {
    return Dial.of(animate.animates(), stage, cast, theatre.level.get());
  }

  /** The animator only blends it in. Its time is the clip's. */
  private static Optional<ClipRun> pose(Entity entity, ModelAnimation clip) {
    Rig.Moment before = entity.playhead().map(old -> old.momentAt(1)).orElse(null);
    return entity
        .shape()
        .flatMap(shape -> shape.mesh().rig().animation(clip.animation()))
        .map(
            animation -> {
              entity.setPlayhead(new Playhead(animation, false, 0, 0, false, before, 0));
              return (share, progress, last) -> {
                double laps = Numbers.clamp(progress, 0, 1) * clip.times();
                double within = laps - Math.max(0, Math.ceil(laps) - 1);
                entity
                    .playhead()
                    .ifPresent(
                        now ->
                            entity.setPlayhead(
                                new Playhead(
                                    animation,
                                    false,
                                    within * animation.duration(),
                                    0,
                                    false,
                                    now.fading(),
                                    now.weight())));
              };
            });
  }

  private static ClipRun together(List<ClipRun> runs) {
    return runs.size() == 1
        ? runs.get(0)
        : (share, progress, last) -> runs.forEach(run -> run.update(share, progress, last));
  }
}
