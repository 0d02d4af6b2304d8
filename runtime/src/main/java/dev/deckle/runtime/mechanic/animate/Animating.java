package dev.deckle.runtime.mechanic.animate;

import dev.deckle.runtime.sim.Bearing;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Finding;
import dev.deckle.runtime.sim.Mechanic;
import dev.deckle.runtime.sim.Orders;
import dev.deckle.runtime.sim.Playhead;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.animate.AnimationEnds;
import dev.deckle.shared.component.animate.Animator;
import dev.deckle.shared.component.animate.Gaits;
import dev.deckle.shared.component.animate.IsAnimating;
import dev.deckle.shared.component.animate.PlayAnimation;
import dev.deckle.shared.component.animate.StopAnimation;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Condition;
import java.util.Optional;

/** Starts, advances and stops animations. A piece that was cut has none. */
public final class Animating implements Mechanic {
  /** In metres a second, and in metres below standing. */
  private static final double STILL = 0.1;

  private static final double CROUCHED = 0.1;

  /**
   * What an entity's {@link Gaits} last chose, and whether a rule has played something once since.
   */
  private static final class Stride {
    String animation = "";
    boolean interrupted;
  }

  record Kept(String animation, boolean loops, double time, boolean playing) {}

  private final World world;

  public Animating(World world) {
    this.world = world;
    world.with(Animator.class).forEach(Animating::start);
    world.readouts().offerYesOrNo(Readout.ANIMATING, Animating::isPlaying);
    world
        .keeping()
        .offerEach(
            "animations",
            Animator.class,
            Kept.class,
            entity ->
                entity
                    .playhead()
                    .map(
                        now ->
                            new Kept(
                                now.animation().name(), now.loops(), now.time(), now.playing()))
                    .orElseGet(() -> new Kept("", false, 0, false)),
            (entity, kept) ->
                entity
                    .shape()
                    .filter(any -> !kept.animation.isEmpty())
                    .flatMap(shape -> shape.mesh().rig().animation(kept.animation))
                    .ifPresent(
                        animation ->
                            entity.setPlayhead(
                                new Playhead(
                                    animation, kept.loops, kept.time, 0, kept.playing, null, 1))));
  }

  @Override
  public void hear(SimEvent event) {
    if (event instanceof SimEvent.Renewed renewed) {
      start(renewed.entity());
    }
    if (event instanceof SimEvent.Spawned spawned) {
      spawned.entities().forEach(Animating::start);
    }
  }

  @Override
  public void afterPhysics() {
    world.with(Gaits.class).forEach(this::followPlayer);
    for (Entity entity : world.with(Animator.class)) {
      entity
          .playhead()
          .filter(now -> now.playing() || now.lastStep() > 0 || now.weight() < 1)
          .ifPresent(now -> advance(entity, now));
    }
  }

  @Override
  public boolean obey(Action action, Orders orders) {
    if (action instanceof PlayAnimation play) {
      orders.all(play.object()).stream()
          .filter(entity -> entity.source().has(Animator.class))
          .forEach(
              entity -> {
                boolean loops = play.repeat() == PlayAnimation.Repeat.LOOP;
                play(entity, play.animation(), loops, 0);
                entity.state(Stride.class, Stride::new).interrupted = !loops;
              });
    } else if (action instanceof StopAnimation stop) {
      for (Entity entity : orders.all(stop.object())) {
        entity
            .playhead()
            .ifPresent(
                now ->
                    entity.setPlayhead(
                        new Playhead(
                            now.animation(),
                            now.loops(),
                            now.time(),
                            now.lastStep(),
                            false,
                            now.fading(),
                            now.weight())));
      }
    } else {
      return false;
    }
    return true;
  }

  @Override
  public Optional<Finding> judge(Condition condition, Orders orders) {
    return condition instanceof IsAnimating is
        ? Finding.ofAny(orders.places(is.object()), Animating::isPlaying, "playing an animation")
        : Optional.empty();
  }

  /**
   * An animation that a rule plays once is seen to its end first. One that it loops lasts until the
   * player does something else.
   */
  private void followPlayer(Entity entity) {
    Stride stride = entity.state(Stride.class, Stride::new);
    if (stride.interrupted && isPlaying(entity)) {
      return;
    }
    Gaits.Gait gait = gait();
    String name = entity.settings(Gaits.class).of(gait);
    if (stride.interrupted || !name.equals(stride.animation)) {
      stride.animation = name;
      stride.interrupted = false;
      if (name.isEmpty()) {
        Animator own = entity.settings(Animator.class);
        play(entity, own.animation(), own.loops(), 0);
      } else {
        play(entity, name, !name.equals(entity.settings(Gaits.class).jumping()), 0);
      }
    }
  }

  private Gaits.Gait gait() {
    Bearing bearing = world.presence().bearing();
    boolean crouched = bearing.height() < world.player().settings(Player.class).height() - CROUCHED;
    if (bearing.grounded()) {
      boolean moves = bearing.velocity().horizontal().length() > STILL;
      return crouched
          ? (moves ? Gaits.Gait.SNEAKING : Gaits.Gait.CROUCHING)
          : (moves ? Gaits.Gait.RUNNING : Gaits.Gait.STANDING);
    }
    boolean rises = bearing.velocity().y() * (bearing.upsideDown() ? -1 : 1) > 0;
    return crouched ? Gaits.Gait.CROUCHING : rises ? Gaits.Gait.JUMPING : Gaits.Gait.FALLING;
  }

  /** Feet would slide if a run were played as fast at every speed. */
  private double rate(Entity entity, Playhead now) {
    boolean paced =
        entity
                .source()
                .component(Gaits.class)
                .filter(
                    gaits -> gaits.keepsPace() && gaits.running().equals(now.animation().name()))
                .isPresent()
            && gait() == Gaits.Gait.RUNNING;
    return paced
        ? world.presence().bearing().velocity().horizontal().length()
            / world.player().settings(Player.class).speed()
        : 1;
  }

  private void advance(Entity entity, Playhead now) {
    Animator settings = entity.settings(Animator.class);
    double end = now.loops() ? Double.POSITIVE_INFINITY : now.animation().duration();
    double time =
        Math.min(
            end,
            now.time()
                + (now.playing() ? rate(entity, now) * settings.speed() * Simulation.TICK : 0));
    double weight =
        Math.min(1, now.weight() + Simulation.TICK / Math.max(settings.blend(), Simulation.TICK));
    entity.setPlayhead(
        new Playhead(
            now.animation(),
            now.loops(),
            time,
            time - now.time(),
            now.playing() && time < end,
            now.fading(),
            weight));
    if (now.playing() && time == end) {
      world.announce(AnimationEnds.class, entity, null);
    }
  }

  private static void start(Entity entity) {
    entity
        .source()
        .component(Animator.class)
        .filter(Animator::startsPlaying)
        .ifPresent(settings -> play(entity, settings.animation(), settings.loops(), 1));
  }

  private static void play(Entity entity, String name, boolean loops, double weight) {
    Optional<Playhead> before = entity.playhead();
    entity
        .shape()
        .flatMap(shape -> shape.mesh().rig().animation(name))
        .filter(
            animation ->
                !loops
                    || before
                        .filter(
                            old ->
                                old.playing()
                                    && old.loops()
                                    && old.animation().name().equals(animation.name()))
                        .isEmpty())
        .ifPresent(
            animation ->
                entity.setPlayhead(
                    new Playhead(
                        animation,
                        loops,
                        0,
                        0,
                        true,
                        before.map(old -> old.momentAt(1)).orElse(null),
                        weight)));
  }

  private static boolean isPlaying(Entity entity) {
    return entity.playhead().filter(Playhead::playing).isPresent();
  }
}
