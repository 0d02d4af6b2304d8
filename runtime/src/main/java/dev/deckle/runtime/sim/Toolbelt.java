package dev.deckle.runtime.sim;

import dev.deckle.runtime.physics.Movement;
import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.body.CollisionLayer;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Descriptor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where each tool is. One that is stowed hangs from the player's belt, unless something else bears
 * it.
 */
public final class Toolbelt {
  /** Where a tool is. */
  public enum Place {
    LYING,
    IN_HAND,
    STOWED,
    THROWN
  }

  private static final Body THROWN =
      Descriptor.with(
          Descriptor.with(Descriptor.with(new Body(), "motion", Body.Motion.DYNAMIC), "mass", 0.3),
          "passesThrough",
          List.of(CollisionLayer.PLAYER));

  private final World world;
  private final List<Entity> found = new ArrayList<>();
  private final Set<Entity> borne = new HashSet<>();
  private final @Nullable Entity[] inHands = new Entity[Hands.COUNT];
  private final @Nullable Wield[] wields = new Wield[Hands.COUNT];
  private @Nullable Entity asked;

  Toolbelt(World world) {
    this.world = world;
  }

  /** Those that the player has ever picked up and that are in play, in that order. */
  public List<Entity> found() {
    return found.stream().filter(Entity::isInPlay).toList();
  }

  public Place placeOf(Entity tool) {
    return tool.toolPlace;
  }

  public Optional<Entity> inHand(int hand) {
    return Optional.ofNullable(inHands[hand]).filter(Entity::isInPlay);
  }

  /** What a hand does with its tool in this tick. */
  public Optional<Wield> wield(int hand) {
    return Optional.ofNullable(wields[hand])
        .filter(wield -> wield.tool() == inHands[hand] && wield.tool().isInPlay());
  }

  public void setWield(int hand, @Nullable Wield wield) {
    wields[hand] = wield;
  }

  /**
   * The stowed tool that the player waits for. Whatever bears it should bring it to {@link
   * #handover}.
   */
  public Optional<Entity> asked() {
    return Optional.ofNullable(asked)
        .filter(tool -> tool.isInPlay() && tool.toolPlace == Place.STOWED);
  }

  public void ask(@Nullable Entity tool) {
    asked = tool;
  }

  /** Where a tool is taken from its bearer: at arm's length, ahead and to the right. */
  public Vec3 handover() {
    return world.presence().eyes().plus(world.presence().look().turn(new Vec3(0.3, -0.25, -0.6)));
  }

  /** The middle of the belt. */
  public Vec3 hips() {
    return world
        .player()
        .pose()
        .position()
        .plus(Vec3.UP.times(0.55 * world.presence().bearing().height()));
  }

  public boolean isBorne(Entity tool) {
    return borne.contains(tool);
  }

  /**
   * Stows a tool, and leaves it to the caller to move it on every tick; or gives it back to the
   * belt. A hand that takes it ends this.
   */
  public void setBorne(Entity tool, boolean byAnother) {
    if (byAnother) {
      stow(tool);
      borne.add(tool);
    } else {
      borne.remove(tool);
    }
  }

  /** Whatever the hand had is stowed. */
  public void take(Entity tool, int hand) {
    inHand(hand).ifPresent(this::stow);
    put(tool, Place.IN_HAND);
    inHands[hand] = tool;
  }

  public void stow(Entity tool) {
    if (tool.toolPlace != Place.STOWED) {
      put(tool, Place.STOWED);
    }
  }

  /** A tool has a body only while it is thrown. */
  public void throwAway(Entity tool, Movement movement) {
    put(tool, Place.THROWN);
    world.change(tool, THROWN);
    world.bodies().start(tool, THROWN);
    RigidBody body = tool.body().orElseThrow();
    body.move(movement);
    world.physics().setGuarded(body, true);
  }

  private void put(Entity tool, Place place) {
    if (tool.toolPlace == Place.LYING) {
      found.add(tool);
      Carrying.rest(tool, null, Pose.ORIGIN);
    }
    Arrays.setAll(inHands, hand -> inHands[hand] == tool ? null : inHands[hand]);
    borne.remove(tool);
    asked = asked == tool ? null : asked;
    world.bodies().setBody(tool, null);
    tool.motion = null;
    tool.change(
        Descriptor.with(
            tool.source(),
            "components",
            tool.source().components().stream()
                .filter(component -> !(component instanceof Body))
                .toList()));
    tool.toolPlace = place;
  }
}
