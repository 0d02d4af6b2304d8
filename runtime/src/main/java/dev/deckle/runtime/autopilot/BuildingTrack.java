package dev.deckle.runtime.autopilot;

import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Building;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.shared.component.link.IsPlaced;
import dev.deckle.shared.component.link.IsReturned;
import dev.deckle.shared.linking.Perch;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.playthrough.PlaceCharacter;
import dev.deckle.shared.playthrough.Step;
import dev.deckle.shared.playthrough.TakeCharacterBack;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Ref;
import java.util.ArrayList;
import java.util.List;

/** Tells of the characters that a player places and takes back, in steps. */
final class BuildingTrack {
  private BuildingTrack() {}

  /**
   * Only the character that was aimed at is taken back by a step. The rest go with it, or by a
   * rule.
   */
  static List<Step> deeds(Building building, InputFrame input, List<SimEvent> events, Level level) {
    List<Step> steps = new ArrayList<>();
    for (SimEvent.Happened event : Lists.ofType(events, SimEvent.Happened.class)) {
      Entity character = event.subject();
      if (character == null || level.object(character.id()).isEmpty()) {
        continue;
      }
      if (event.kind() == IsPlaced.class && building.isPlaced(character)) {
        Perch perch = building.site().perchOf(character.id());
        steps.add(
            new PlaceCharacter(
                new Ref<>(character.id()),
                perch
                    .toWorld(building.outlineOf(character).centre())
                    .withAxis(2, building.lane().z())
                    .rounded(3),
                Numbers.round(Math.IEEEremainder(perch.degrees(), 360), 2)));
      } else if (event.kind() == IsReturned.class
          && building.chosen().orElse(null) == character
          && (input.hand().grip() || input.actions().contains(InputFrame.TAKE_BACK))) {
        steps.add(new TakeCharacterBack(new Ref<>(character.id())));
      }
    }
    return steps;
  }
}
