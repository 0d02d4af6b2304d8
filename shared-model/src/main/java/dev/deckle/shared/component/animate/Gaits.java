package dev.deckle.shared.component.animate;

import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.PickFrom;
import java.util.List;
import java.util.stream.Stream;

@Doc(
    "Chooses its Animator's animation by what the player is doing. Put it on the player, or on a model under them.")
@Label("Movement animations")
public record Gaits(
    @Doc("While the player stands still.")
        @PickFrom(PickFrom.Source.ANIMATIONS)
        @IfEmpty("The Animator's")
        String standing,
    @Doc("While they move along the ground.")
        @PickFrom(PickFrom.Source.ANIMATIONS)
        @IfEmpty("As standing")
        String running,
    @Doc("While they rise. It plays once.")
        @PickFrom(PickFrom.Source.ANIMATIONS)
        @IfEmpty("As falling")
        String jumping,
    @Doc("While they come down.") @PickFrom(PickFrom.Source.ANIMATIONS) @IfEmpty("As jumping")
        String falling,
    @Doc("While they are crouched.")
        @PickFrom(PickFrom.Source.ANIMATIONS)
        @IfEmpty("Squash the model")
        String crouching,
    @Doc("While they move along the ground crouched.")
        @PickFrom(PickFrom.Source.ANIMATIONS)
        @IfEmpty("As crouching")
        String sneaking,
    @Doc("Plays the run more slowly while they go at less than their running speed.")
        boolean keepsPace)
    implements Component {
  /** What the player can be doing. */
  public enum Gait {
    STANDING,
    RUNNING,
    JUMPING,
    FALLING,
    CROUCHING,
    SNEAKING
  }

  public Gaits() {
    this("", "", "", "", "", "", true);
  }

  /** The animation for a gait, or else the nearest that there is; empty for the Animator's own. */
  public String of(Gait gait) {
    Stream<String> choices =
        switch (gait) {
          case STANDING -> Stream.of(standing);
          case RUNNING -> Stream.of(running, standing);
          case JUMPING -> Stream.of(jumping, falling, standing);
          case FALLING -> Stream.of(falling, jumping, standing);
          case CROUCHING -> Stream.of(crouching, standing);
          case SNEAKING -> Stream.of(sneaking, crouching, running, standing);
        };
    return choices.filter(name -> !name.isEmpty()).findFirst().orElse("");
  }

  public boolean crouches() {
    return !crouching.isEmpty();
  }

  public List<String> named() {
    return Stream.of(standing, running, jumping, falling, crouching, sneaking)
        .filter(name -> !name.isEmpty())
        .distinct()
        .toList();
  }

  @Override
  public List<Class<? extends Component>> needs() {
    return List.of(Look.class, Animator.class);
  }
}
