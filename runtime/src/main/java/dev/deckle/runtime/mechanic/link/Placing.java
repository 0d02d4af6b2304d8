package dev.deckle.runtime.mechanic.link;

import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Building;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Intent;
import dev.deckle.runtime.sim.Mechanic;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.linking.Prospect;
import dev.deckle.shared.schema.Id;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Lets the player choose characters, place them at the cursor, and take them back. */
public final class Placing implements Mechanic {
  private final World world;
  private final Building building;
  private Set<String> held = Set.of();

  /** Where in the party the last choice was. Once that one is placed, the next takes over. */
  private int place;

  public Placing(World world) {
    this.world = world;
    building = world.building();
  }

  @Override
  public void beforePhysics(InputFrame input) {
    if (!Intent.hasParty(world)) {
      return;
    }
    Set<String> before = held;
    held = heldIn(input);
    Predicate<String> pressed = action -> held.contains(action) && !before.contains(action);
    keepOneChosen();
    if (pressed.test(InputFrame.NEXT_CHARACTER)) {
      chooseFrom(place + 1, 1);
    }
    if (pressed.test(InputFrame.PREVIOUS_CHARACTER)) {
      chooseFrom(place - 1, -1);
    }
    if (pressed.test(InputFrame.PLACE)) {
      Intent.of(world, input.cursor()).prospect().ifPresent(this::place);
    } else if (pressed.test(InputFrame.TAKE_BACK)) {
      Intent.of(world, input.cursor()).taken().stream().findFirst().ifPresent(this::takeBack);
    }
    keepOneChosen();
  }

  private static Set<String> heldIn(InputFrame input) {
    Set<String> actions = new HashSet<>(input.actions());
    if (input.hand().trigger()) {
      actions.add(InputFrame.PLACE);
    }
    if (input.hand().grip()) {
      actions.add(InputFrame.TAKE_BACK);
    }
    return actions;
  }

  private void place(Prospect prospect) {
    if (prospect.isLegal()) {
      building.place(prospect);
    } else {
      building.refuse();
    }
  }

  /** It is chosen, since it is most often taken to be put somewhere better. */
  private void takeBack(Id character) {
    building.takeBack(character);
    world.find(character).ifPresent(building::choose);
  }

  private void keepOneChosen() {
    building
        .chosen()
        .ifPresentOrElse(
            chosen -> place = building.members().indexOf(chosen), () -> chooseFrom(place, 1));
  }

  private void chooseFrom(int first, int way) {
    List<Entity> members = building.members();
    IntStream.range(0, members.size())
        .map(i -> Math.floorMod(first + way * i, members.size()))
        .filter(i -> building.isInParty(members.get(i)))
        .findFirst()
        .ifPresent(
            i -> {
              place = i;
              building.choose(members.get(i));
            });
  }
}
