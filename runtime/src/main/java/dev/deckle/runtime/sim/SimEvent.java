package dev.deckle.runtime.sim;

import dev.deckle.shared.flatten.Expansion;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Event;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.WorkMenus;
import dev.deckle.shared.sound.Bus;
import dev.deckle.shared.sound.SoundEvent;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that happened in a tick. Mechanics, rules and presentation meet only through these. */
public sealed interface SimEvent {
  /** Something that a rule can wait for. Its parts answer to those of {@link Event}. */
  record Happened(
      Class<? extends Event> kind,
      @Nullable Object topic,
      @Nullable Entity subject,
      @Nullable Entity other)
      implements SimEvent {}

  /** Scissors have closed on an entity, at a point in the world. */
  record Snipped(Entity entity, Vec3 point) implements SimEvent {}

  /**
   * The eraser is on an entity, at a point in the world. What lies within some metres of that goes.
   */
  record Rubbed(Entity entity, Vec3 point, double radius) implements SimEvent {}

  /** An object has been made whole, and put where it was placed. Its offcuts have been removed. */
  record Renewed(Entity entity) implements SimEvent {}

  /** A cut has been asked for. It lands at once, or in a few ticks. */
  record CutBegun(Entity entity) implements SimEvent {}

  /**
   * A cut has landed. Every piece is in the whole's own space.
   *
   * @param whole what was cut, which is now one of the pieces
   * @param pieces one for each of the cut's parts
   */
  record Split(Entity whole, Severance cut, List<Entity> pieces) implements SimEvent {
    /** The piece that a point in that space is on, or nearest to. */
    public Entity pieceAt(Vec3 point) {
      return pieces.get(cut.partAt(point));
    }
  }

  /**
   * The brush has left an entity. The stroke is now the last of those that {@link Paintwork} has on
   * it.
   */
  record Drawn(Entity entity, dev.deckle.shared.geometry.stroke.Stroke stroke)
      implements SimEvent {}

  /** A tool has left a blob of glue. */
  record Dabbed(Dab dab) implements SimEvent {}

  /** An instance of a prefab has appeared. The first entity is its root. */
  record Spawned(Expansion instance, List<Entity> entities) implements SimEvent {}

  /** A component wants something done that only the game can do, such as changing a variable. */
  record Asks(Entity asker, Action action) implements SimEvent {}

  /**
   * A tracked head and its hands have jumped, by a teleport or a snap turn. The change takes a pose
   * that was beside them to its new place.
   */
  record Relocated(Pose change) implements SimEvent {}

  /** A hand's controller is to vibrate, with a strength up to 1. */
  record Felt(int hand, double strength, double seconds) implements SimEvent {}

  /** The player has been put somewhere else. */
  record PlayerPlaced(Pose pose) implements SimEvent {}

  /** The player has respawned, and whatever steers their look should turn it this way. */
  record PlayerFaces(Quat look) implements SimEvent {}

  /**
   * A loop or runaway spawning was stopped. The culprits are rules or objects, as the designer
   * wrote them.
   */
  record Stopped(String message, List<Id> culprits) implements SimEvent {}

  /**
   * A sound event is to be heard.
   *
   * @param at what it comes from; null for everywhere
   * @param option what the variable that it switches on holds
   * @param offset how many seconds of it are left out at the start
   */
  record Sounded(
      Ref<SoundEvent> sound,
      @Nullable Entity at,
      @Nullable Id option,
      double offset,
      @Nullable SoundSpan span)
      implements SimEvent {
    public Sounded(Ref<SoundEvent> sound, @Nullable Entity at, @Nullable Id option, double offset) {
      this(sound, at, option, offset, null);
    }
  }

  /** A sound event is to fade out, or with none, everything but the music. */
  record Hushed(@Nullable Ref<SoundEvent> sound, double seconds) implements SimEvent {}

  /** The music is to give way to another, or to none. */
  record MusicChanged(@Nullable Ref<SoundEvent> music, @Nullable Id option, double seconds)
      implements SimEvent {}

  /** A bus is to fade to a share of its usual volume. */
  record BusFaded(Bus bus, double volume, double seconds) implements SimEvent {}

  /** A rule or a button wants something of the built-in menus, which are outside the game. */
  record MenuAsked(WorkMenus.Command command) implements SimEvent {}
}
