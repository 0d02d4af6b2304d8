package dev.deckle.runtime.sim;

import dev.deckle.runtime.input.Cursor;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.linking.Nudge;
import dev.deckle.shared.linking.Prospect;
import dev.deckle.shared.linking.Site;
import dev.deckle.shared.schema.Id;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a press would do where the cursor is. The game and its picture both ask, so what is shown is
 * what is done.
 *
 * @param prospect of the chosen character, unless the cursor is on a placed one
 * @param taken that placed one, and then all that would go with it
 */
public record Intent(Optional<Prospect> prospect, List<Id> taken) {
  public static final Intent NONE = new Intent(Optional.empty(), List.of());

  /** In metres: how near the cursor is to what it is on. */
  private static final double NEAR = 0.04;

  private static final double NEAR_HANDLE = 0.2;

  public static Intent of(World world, Cursor cursor) {
    if (!cursor.shown() || !canBuild(world)) {
      return NONE;
    }
    Building building = world.building();
    Site site = building.site();
    return takenAt(world, cursor)
        .map(
            id ->
                new Intent(
                    Optional.empty(),
                    Stream.concat(Stream.of(id), site.chains().goesWith(id).stream()).toList()))
        .orElseGet(
            () ->
                new Intent(
                    building
                        .chosen()
                        .map(
                            chosen ->
                                Nudge.from(
                                    cursor.point(),
                                    centre -> building.prospect(chosen, centre, cursor.degrees()))),
                    List.of()));
  }

  /** The placed character that the cursor is on. */
  public static Optional<Id> takenAt(World world, Cursor cursor) {
    return cursor.shown()
        ? world.building().site().characterAt(cursor.point(), NEAR)
        : Optional.empty();
  }

  /** A tool has the trigger first, and so has whatever the hand is on. */
  public static boolean canBuild(World world) {
    return hasParty(world) && world.inHand().isEmpty() && world.hands().touch(0).isEmpty();
  }

  public static boolean hasParty(World world) {
    return world.building().settings().isPresent()
        && world.presence().view() == Player.View.SIDE_ON;
  }

  /**
   * Whether the hand may take something that it points towards. Beside a cursor, it takes only what
   * that is on.
   */
  public static boolean leavesToHand(World world, Cursor cursor, Entity entity) {
    return !cursor.shown()
        || world.building().members().isEmpty()
        || entity
                .bounds()
                .distance(entity.pose().toLocal(cursor.point().withAxis(2, entity.middle().z())))
            < NEAR_HANDLE;
  }
}
