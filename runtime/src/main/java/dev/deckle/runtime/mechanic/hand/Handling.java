package dev.deckle.runtime.mechanic.hand;

import dev.deckle.runtime.input.Cursor;
import dev.deckle.runtime.input.Hand;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Hands;
import dev.deckle.runtime.sim.Intent;
import dev.deckle.runtime.sim.Mechanic;
import dev.deckle.runtime.sim.Orders;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.Touch;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.hand.Interactive;
import dev.deckle.shared.component.hand.IsDropped;
import dev.deckle.shared.component.hand.IsGrabbed;
import dev.deckle.shared.component.hand.IsRead;
import dev.deckle.shared.component.hand.Release;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.component.respawn.Respawns;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.rule.Action;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives each hand what it closes on. */
public final class Handling implements Mechanic {
  private final World world;
  private final Flights flights;
  private final Buttons buttons;
  private final Sockets sockets;
  private final @Nullable Grasp[] grasps = new Grasp[Hands.COUNT];
  private final boolean[] wasClosed = new boolean[Hands.COUNT];

  public Handling(World world) {
    this.world = world;
    flights = new Flights(world);
    buttons = new Buttons(world);
    sockets = new Sockets(world);
  }

  @Override
  public void beforePhysics(InputFrame input) {
    Map<Entity, Arm> carried = new HashMap<>();
    for (int hand = 0; hand < Hands.COUNT; hand++) {
      Hand given = hand == 0 ? input.hand() : input.otherHand();
      if ((hand > 0 && !given.tracked()) || world.with(Interactive.class).isEmpty()) {
        letGo(hand);
      } else {
        Arm arm = Arm.of(world, input, given, world.tools().inHand(hand).isPresent());
        work(hand, arm, input.cursor());
        if (grasps[hand] instanceof Carry carry && !arm.tracked()) {
          carried.put(carry.entity(), arm);
        }
      }
    }
    buttons.beforeStep();
    sockets.beforeStep(carried);
  }

  @Override
  public void afterPhysics() {
    flights.afterStep();
  }

  @Override
  public void hear(SimEvent event) {
    for (int hand = 0; hand < Hands.COUNT; hand++) {
      Grasp grasp = grasps[hand];
      if (grasp != null && event instanceof SimEvent.Split split) {
        grasp.follow(split);
      } else if (grasp != null
          && event instanceof SimEvent.Relocated jump
          && !grasp.relocate(jump.change())) {
        letGo(hand);
      } else if (grasp != null
          && event instanceof SimEvent.Renewed renewed
          && renewed.entity() == grasp.entity()) {
        letGo(hand);
      } else if (grasp != null
          && event instanceof SimEvent.Happened happened
          && happened.kind() == Respawns.class
          && (happened.subject() == grasp.entity() || happened.subject() == world.player())) {
        letGo(hand);
      }
    }
  }

  @Override
  public boolean obey(Action action, Orders orders) {
    if (action instanceof Release release) {
      for (Entity entity : orders.places(release.object())) {
        letGoOf(entity);
        sockets.eject(entity);
      }
    }
    return action instanceof Release;
  }

  private void work(int hand, Arm arm, Cursor cursor) {
    boolean closes = arm.closed() && !wasClosed[hand];
    wasClosed[hand] = arm.closed();
    Grasp grasp = grasps[hand];
    if (grasp == null) {
      Touch touch =
          arm.tracked() && world.tools().inHand(hand).isPresent()
              ? null
              : arm.find(world)
                  .filter(
                      found ->
                          canTake(found, arm) && Intent.leavesToHand(world, cursor, found.entity()))
                  .orElse(null);
      world.hands().set(hand, touch);
      if (touch == null
          || !(closes || (arm.tracked() && touch.manner() == Interactive.Manner.PRESS))) {
        return;
      }
      letGoOf(touch.entity());
      grasp = begin(touch, arm);
      grasps[hand] = grasp;
    }
    if (grasp.entity().isInPlay() && grasp.follow(arm)) {
      world.hands().set(hand, new Touch(grasp.entity(), manner(grasp), grasp.point(), true));
    } else {
      letGo(hand);
    }
  }

  /** Whoever bends for a stick has their capsule on top of it, though their real feet are not. */
  private boolean canTake(Touch touch, Arm arm) {
    Vec3 size = touch.entity().bounds().size();
    return touch.manner() != Interactive.Manner.HOLD
        || world.presence().ground().orElse(null) != touch.entity()
        || (arm.tracked()
            && Math.min(size.x(), Math.min(size.y(), size.z()))
                < world.player().settings(Player.class).stepHeight());
  }

  private Grasp begin(Touch touch, Arm arm) {
    if (touch.manner() != Interactive.Manner.PRESS) {
      world.announce(
          touch.manner().isGrip() ? IsGrabbed.class : IsRead.class, touch.entity(), null);
    }
    return switch (touch.manner()) {
      case HOLD -> new Carry(world, flights, touch, arm);
      case SLIDE, TURN -> new Tug(world, touch, arm);
      case PRESS -> buttons.press(touch);
      case READ -> new Reading(touch, arm);
    };
  }

  private void letGoOf(Entity entity) {
    for (int hand = 0; hand < Hands.COUNT; hand++) {
      Grasp grasp = grasps[hand];
      if (grasp != null && grasp.entity() == entity) {
        letGo(hand);
      }
    }
  }

  private void letGo(int hand) {
    Grasp grasp = grasps[hand];
    grasps[hand] = null;
    world.hands().set(hand, null);
    if (grasp != null) {
      grasp.end();
      if (manner(grasp).isGrip()) {
        world.announce(IsDropped.class, grasp.entity(), null);
      }
    }
  }

  private static Interactive.Manner manner(Grasp grasp) {
    return grasp.entity().settings(Interactive.class).manner();
  }
}
