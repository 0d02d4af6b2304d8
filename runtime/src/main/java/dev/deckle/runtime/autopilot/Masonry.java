package dev.deckle.runtime.autopilot;

import static java.util.Objects.requireNonNull;

import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.input.Cursor;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Building;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Intent;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.linking.Prospect;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.playthrough.PlaceCharacter;
import dev.deckle.shared.playthrough.TakeCharacterBack;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.schema.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The steps that place characters and take them back. */
record Masonry(Game game, Steering steering) {
  /** Long enough for someone who watches to see the ghost. */
  private static final int AIM_TICKS = Simulation.TICKS_PER_SECOND / 3;

  Task place(PlaceCharacter step) {
    Ref<Thing> object = requireNonNull(step.character());
    String wish = "expected to place " + steering.name(object) + " at " + step.point() + ", but ";
    Cursor cursor = Cursor.at(step.point(), step.angle());
    return choose(object, wish)
        .then(
            () ->
                press(
                    InputFrame.PLACE,
                    () -> cursor,
                    wish,
                    intent -> {
                      Prospect prospect =
                          intent
                              .prospect()
                              .orElseThrow(
                                  () ->
                                      new Task.Failed(
                                          wish
                                              + (intent.taken().isEmpty()
                                                  ? "it was not in the party"
                                                  : name(intent.taken().get(0)) + " was there")));
                      if (!prospect.isLegal()) {
                        throw new Task.Failed(wish + reason(prospect));
                      }
                    }));
  }

  Task takeBack(TakeCharacterBack step) {
    Ref<Thing> object = requireNonNull(step.character());
    String wish = "expected to take " + steering.name(object) + " back, but ";
    return press(
        InputFrame.TAKE_BACK,
        () -> {
          Building building = game.world().building();
          Entity character =
              game.world()
                  .find(object.id())
                  .filter(building::isPlaced)
                  .orElseThrow(() -> new Task.Failed(wish + "it was not placed"));
          return Cursor.at(
              building.site().perchOf(object.id()).toWorld(building.outlineOf(character).inside()),
              0);
        },
        wish,
        intent -> {});
  }

  private Task choose(Ref<Thing> object, String wish) {
    return tick -> {
      Building building = game.world().building();
      Entity wanted =
          game.world()
              .find(object.id())
              .filter(building::isInParty)
              .orElseThrow(
                  () ->
                      new Task.Failed(
                          wish
                              + (building.site().chains().isPlaced(object.id())
                                  ? "it was placed already"
                                  : "it was not in the party")));
      if (tick > 2 * building.members().size() + 2) {
        throw new Task.Failed(wish + obstacle());
      }
      return tick % 2 == 0 && building.chosen().orElse(null) == wanted
          ? Optional.empty()
          : Optional.of(
              tick % 2 == 0
                  ? steering.idle()
                  : steering.idle().alsoHolding(InputFrame.NEXT_CHARACTER));
    };
  }

  /** {@code check} throws where the press would not do what is wished. */
  private Task press(String action, Supplier<Cursor> aim, String wish, Consumer<Intent> check) {
    List<Id> before = new ArrayList<>();
    return tick -> {
      List<Id> placed = game.world().building().site().chains().placed();
      if (tick > AIM_TICKS) {
        if (placed.equals(before)) {
          throw new Task.Failed(wish + obstacle());
        }
        return Optional.empty();
      }
      InputFrame frame = steering.idle().with(aim.get());
      if (tick < AIM_TICKS) {
        return Optional.of(frame);
      }
      if (!Intent.canBuild(game.world())) {
        throw new Task.Failed(wish + obstacle());
      }
      check.accept(Intent.of(game.world(), frame.cursor()));
      before.addAll(placed);
      return Optional.of(frame.alsoHolding(action));
    };
  }

  private String obstacle() {
    World world = game.world();
    if (!Intent.hasParty(world)) {
      return "the player has no party in a side-on level";
    }
    if (!Intent.canBuild(world)) {
      return "the player's hand was not free";
    }
    return game.screens().menu().isPresent()
        ? "a menu had the controls"
        : "the press changed nothing";
  }

  private String reason(Prospect prospect) {
    return switch (prospect.verdict()) {
      case TOO_FAR ->
          "that was "
              + Numbers.brief(
                  prospect.centre().distance(game.world().building().reachesFrom().withAxis(2, 0)),
                  2)
              + " m away, beyond the player's range";
      case OVERLAPS -> "it overlapped " + name(prospect.blockers().get(0).id());
      case NO_LINK, LEGAL -> "no mount point or placed character was within reach";
    };
  }

  private String name(Id id) {
    return Words.quoted(game.world().find(id).orElseThrow().source().name());
  }
}
