package dev.deckle.runtime.mechanic.feel;

import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Hands;
import dev.deckle.runtime.sim.Mechanic;
import dev.deckle.runtime.sim.Orders;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.Touch;
import dev.deckle.runtime.sim.Wield;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.cut.IsCut;
import dev.deckle.shared.component.cut.Scissors;
import dev.deckle.shared.component.effect.Vibrate;
import dev.deckle.shared.component.glue.ComesUnglued;
import dev.deckle.shared.component.glue.GetsGlued;
import dev.deckle.shared.component.glue.Glue;
import dev.deckle.shared.component.hand.Rattles;
import dev.deckle.shared.component.hand.ReachesStop;
import dev.deckle.shared.component.paint.StrokeIsErased;
import dev.deckle.shared.component.tool.Eraser;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.rule.Action;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says what each tracked hand should feel. It changes nothing in the game. */
public final class Feeling implements Mechanic {
  /**
   * A held thing whose speed changes by more than this in a tick, in metres a second, has hit
   * something.
   */
  private static final double KNOCK = 0.6;

  /** In metres: how far a tip or a handle moves from one grain of its scraping to the next. */
  private static final double GRAIN = 0.015;

  /** What one hand was doing in the last tick. */
  private static final class Nerve {
    boolean tracked;
    @Nullable Entity tool;
    @Nullable Entity used;
    @Nullable Vec3 lastGrain;
    Vec3 velocity = Vec3.ZERO;
  }

  private final World world;
  private final List<Nerve> nerves = Stream.generate(Nerve::new).limit(Hands.COUNT).toList();

  public Feeling(World world) {
    this.world = world;
  }

  @Override
  public void beforePhysics(InputFrame input) {
    nerves.get(0).tracked = input.hand().tracked();
    nerves.get(1).tracked = input.otherHand().tracked();
    for (Nerve nerve : nerves) {
      nerve.velocity = velocityOf(nerve.used);
    }
  }

  @Override
  public void afterPhysics() {
    for (int hand = 0; hand < Hands.COUNT; hand++) {
      if (nerves.get(hand).tracked) {
        feel(hand, nerves.get(hand));
      }
    }
  }

  @Override
  public void hear(SimEvent event) {
    if (event instanceof SimEvent.Snipped) {
      pulse(nerve -> nerve.tool != null && nerve.tool.source().has(Scissors.class), 0.8, 0.06);
    } else if (event instanceof SimEvent.Dabbed) {
      pulse(nerve -> nerve.tool != null && nerve.tool.source().has(Glue.class), 0.5, 0.05);
    } else if (event instanceof SimEvent.Happened happened) {
      if (happened.kind() == StrokeIsErased.class || happened.kind() == ComesUnglued.class) {
        pulse(nerve -> nerve.tool != null && nerve.tool.source().has(Eraser.class), 0.5, 0.05);
      } else if (List.of(ReachesStop.class, Rattles.class, GetsGlued.class, IsCut.class)
          .contains(happened.kind())) {
        pulse(nerve -> nerve.used != null && nerve.used.whole() == happened.subject(), 0.7, 0.04);
      }
    }
  }

  @Override
  public boolean obey(Action action, Orders orders) {
    if (action instanceof Vibrate vibrate) {
      for (int hand = 0; hand < Hands.COUNT; hand++) {
        if (vibrate.hands()
            != (hand == 0 ? Vibrate.Which.THE_OTHER_HAND : Vibrate.Which.THE_MAIN_HAND)) {
          world.emit(new SimEvent.Felt(hand, vibrate.strength(), vibrate.time()));
        }
      }
    }
    return action instanceof Vibrate;
  }

  private void feel(int hand, Nerve nerve) {
    Entity tool = world.tools().inHand(hand).orElse(null);
    Touch touch = world.hands().using(hand).orElse(null);
    Entity used = touch == null ? null : touch.entity();
    double knock = used == nerve.used ? velocityOf(used).distance(nerve.velocity) : 0;
    Vec3 scraping =
        touch != null && touch.manner().isGuided()
            ? touch.point()
            : world.tools().wield(hand).flatMap(Wield::spot).map(Wield.Spot::point).orElse(null);
    if ((tool != null && tool != nerve.tool) || (used != null && used != nerve.used)) {
      world.emit(new SimEvent.Felt(hand, 0.5, 0.03));
    } else if (knock > KNOCK) {
      world.emit(new SimEvent.Felt(hand, Math.min(1, knock / (4 * KNOCK)), 0.04));
    }
    if (scraping == null || nerve.lastGrain == null || nerve.lastGrain.distance(scraping) > GRAIN) {
      nerve.lastGrain = scraping;
      if (scraping != null) {
        world.emit(new SimEvent.Felt(hand, 0.15, 0.01));
      }
    }
    nerve.tool = tool;
    nerve.used = used;
  }

  private static Vec3 velocityOf(@Nullable Entity entity) {
    return entity == null
        ? Vec3.ZERO
        : entity.body().map(body -> body.movement().velocity()).orElse(Vec3.ZERO);
  }

  private void pulse(Predicate<Nerve> feels, double strength, double seconds) {
    for (int hand = 0; hand < Hands.COUNT; hand++) {
      if (nerves.get(hand).tracked && feels.test(nerves.get(hand))) {
        world.emit(new SimEvent.Felt(hand, strength, seconds));
      }
    }
  }
}
