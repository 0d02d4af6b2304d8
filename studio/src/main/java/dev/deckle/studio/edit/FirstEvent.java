package dev.deckle.studio.edit;

import dev.deckle.shared.component.collect.Collectible;
import dev.deckle.shared.component.collect.IsCollected;
import dev.deckle.shared.component.cut.ComesLoose;
import dev.deckle.shared.component.hand.Guide;
import dev.deckle.shared.component.hand.IsFilled;
import dev.deckle.shared.component.hand.IsPushed;
import dev.deckle.shared.component.hand.IsRead;
import dev.deckle.shared.component.hand.Keypad;
import dev.deckle.shared.component.hand.Note;
import dev.deckle.shared.component.hand.PushButton;
import dev.deckle.shared.component.hand.ReachesStop;
import dev.deckle.shared.component.hand.Socket;
import dev.deckle.shared.component.hand.TakesCode;
import dev.deckle.shared.component.respawn.Checkpoint;
import dev.deckle.shared.component.respawn.ReachesCheckpoint;
import dev.deckle.shared.component.tool.PickedUp;
import dev.deckle.shared.component.tool.Tool;
import dev.deckle.shared.component.zone.EntersZone;
import dev.deckle.shared.component.zone.Zone;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.SceneObject;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Guesses what a new rule of an object is to wait for. */
final class FirstEvent {
  /** An object with this component is most likely there for this event. */
  private record Purpose(Class<? extends Component> kind, Function<Target, Event> event) {}

  private static final List<Purpose> HANDLED =
      List.of(
          new Purpose(Keypad.class, it -> new TakesCode(it, TakesCode.Code.RIGHT)),
          new Purpose(Socket.class, it -> new IsFilled(it, Target.ANYTHING)),
          new Purpose(PushButton.class, IsPushed::new),
          new Purpose(Note.class, IsRead::new),
          new Purpose(Guide.class, it -> new ReachesStop(it, ReachesStop.Stop.OPEN)));
  private static final List<Purpose> OTHERS =
      List.of(
          new Purpose(Collectible.class, IsCollected::new),
          new Purpose(Checkpoint.class, ReachesCheckpoint::new),
          new Purpose(Zone.class, it -> new EntersZone(it, Target.PLAYER)),
          new Purpose(Tool.class, PickedUp::new));

  private FirstEvent() {}

  /**
   * A valve is only the pipe that its wheel is on, so an object with no purpose takes its part's.
   */
  static Event of(SceneObject owner, Family family) {
    List<SceneObject> parts = family.withDescendants(List.of(owner));
    return Stream.concat(HANDLED.stream(), OTHERS.stream())
        .filter(purpose -> owner.has(purpose.kind()))
        .map(purpose -> purpose.event().apply(Target.SELF))
        .findFirst()
        .or(
            () ->
                HANDLED.stream()
                    .flatMap(
                        purpose ->
                            parts.stream()
                                .filter(part -> part.has(purpose.kind()))
                                .map(part -> purpose.event().apply(Target.of(part))))
                    .findFirst())
        .orElseGet(
            () ->
                AnchorEdits.of(owner).isEmpty() ? new Rule().when() : new ComesLoose(Target.SELF));
  }
}
