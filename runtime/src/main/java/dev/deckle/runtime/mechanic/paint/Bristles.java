package dev.deckle.runtime.mechanic.paint;

import static java.util.Objects.requireNonNull;

import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Paintwork;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.SoundSpan;
import dev.deckle.runtime.sim.Wield;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.paint.Brush;
import dev.deckle.shared.expression.Tag;
import dev.deckle.shared.geometry.stroke.WetStroke;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.sound.SoundEvent;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One brush from its press to its release. It makes a stroke for each object that it passes over.
 */
final class Bristles {
  /** In metres. A move that is longer, or that leaves its object, is looked at more closely. */
  private static final double STRIDE = 0.05;

  /** How many times one tick's move may be halved. */
  private static final int HALVINGS = 5;

  /**
   * A spot that goes this many times further than its ray has slipped off an outline, onto what is
   * behind.
   */
  private static final double SLIP = 12;

  /** A longer stroke goes on as another, so that drawing it again stays cheap. */
  private static final int MOST_DAUBS = 4000;

  /** The brush at some moment, and what it is on. */
  private record Sample(Wield wield, Wield.@Nullable Spot spot) {}

  private final World world;
  private final Consumer<Paintwork.Wet> dry;
  private @Nullable Sample last;
  private Paintwork.@Nullable Wet wet;
  private @Nullable SoundSpan sound;

  /** {@code dry} is given each stroke as it ends. */
  Bristles(World world, Consumer<Paintwork.Wet> dry) {
    this.world = world;
    this.dry = dry;
  }

  void moveTo(Wield wield) {
    Sample now = sample(wield);
    if (last == null) {
      touch(now);
    } else {
      sweep(last, now, HALVINGS);
    }
    last = now;
    if (now.spot == null) {
      hush();
    } else {
      play(wield.tool());
    }
  }

  boolean isOn(Entity entity) {
    return wet != null && wet.entity() == entity;
  }

  /** Ends the stroke. The next move begins another. */
  void lift() {
    Paintwork.Wet ended = wet;
    drop();
    if (ended != null) {
      dry.accept(ended);
    }
  }

  /** Forgets the stroke. */
  void drop() {
    if (wet != null) {
      world.paintwork().end(wet);
    }
    wet = null;
  }

  /** As {@link #lift}, and nothing is painted between here and where it next is. */
  void leave() {
    lift();
    hush();
    last = null;
  }

  private static Sample sample(Wield wield) {
    Ref<Tag> only = wield.tool().settings(Brush.class).only();
    return new Sample(
        wield,
        wield.spot().filter(spot -> only == null || spot.entity().hasTag(only.id())).orElse(null));
  }

  /**
   * A tracked hand's straight way between two faces is inside the object, so there the stroke finds
   * the way by itself.
   */
  private void sweep(Sample from, Sample to, int halvings) {
    boolean leaves = entityOf(from) != entityOf(to);
    boolean far =
        !leaves
            && !to.wield.tracked()
            && from.spot != null
            && to.spot != null
            && from.spot.point().distance(to.spot.point()) > STRIDE;
    if (halvings > 0 && (leaves || far)) {
      Sample between = sample(halfWay(from.wield, to.wield));
      sweep(from, between, halvings - 1);
      sweep(between, to, halvings - 1);
    } else {
      if (far && wet != null && slips(from, to)) {
        wet.stroke().skip();
      }
      touch(to);
    }
  }

  private static boolean slips(Sample from, Sample to) {
    Vec3 start = requireNonNull(from.spot).point();
    Ray ray = to.wield.aim().ahead();
    return start.distance(requireNonNull(to.spot).point())
        > SLIP * start.minus(ray.origin()).without(ray.direction()).length();
  }

  private static @Nullable Entity entityOf(Sample sample) {
    return sample.spot == null ? null : sample.spot.entity();
  }

  private static Wield halfWay(Wield from, Wield to) {
    return new Wield(
        to.world(),
        to.tool(),
        from.pose().towards(to.pose(), 0.5),
        from.aim().towards(to.aim(), 0.5),
        to.eyes(),
        to.tracked(),
        to.trigger(),
        0,
        false);
  }

  private void touch(Sample sample) {
    Wield.Spot spot = sample.spot;
    if (spot == null || !isOn(spot.entity())) {
      lift();
    }
    if (spot != null) {
      if (wet != null && wet.stroke().daubCount() > MOST_DAUBS) {
        paint(wet.stroke(), spot);
        lift();
      }
      paint(wet == null ? begin(sample.wield.tool(), spot.entity()) : wet.stroke(), spot);
    }
  }

  private static void paint(WetStroke stroke, Wield.Spot spot) {
    Pose pose = spot.entity().pose();
    stroke.moveTo(pose.toLocal(spot.point()), pose.rotation().inverse().turn(spot.outwards()));
  }

  private WetStroke begin(Entity tool, Entity entity) {
    Brush brush = tool.settings(Brush.class);
    Paintwork.Load load = world.paintwork().loadOf(tool);
    wet =
        new Paintwork.Wet(
            entity,
            new WetStroke(
                entity.shape().orElseThrow().patches(),
                load.colourOf(brush),
                load.widthOf(brush),
                brush.spacing()));
    world.paintwork().begin(wet);
    return wet.stroke();
  }

  private void play(Entity tool) {
    Ref<SoundEvent> own = tool.settings(Brush.class).sound();
    if (sound == null && own != null) {
      sound = new SoundSpan();
      world.emit(new SimEvent.Sounded(own, tool, null, 0, sound));
    }
  }

  private void hush() {
    if (sound != null) {
      sound.cutOff();
    }
    sound = null;
  }
}
