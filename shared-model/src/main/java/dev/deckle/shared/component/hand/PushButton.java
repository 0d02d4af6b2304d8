package dev.deckle.shared.component.hand;

import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;
import java.util.List;

@Doc(
    "The player can press it, and it sinks. Under an object with a Keypad, it can be one of the keys.")
@Label("Button")
public record PushButton(
    @Doc("How it moves when it is pressed, in its own space.")
        @Unit("m")
        @Range(min = -10, max = 10)
        Vec3 travel,
    @Doc("From how far away it can be pressed. At 0 it cannot.")
        @Unit("m")
        @Range(min = 0, max = 100)
        @Live
        double reach,
    @Doc("It stays down until it is pressed again, as a switch does.") boolean latches,
    @Doc("What it does to the keypad above it.") @Label("On a keypad") Role role,
    @Doc("What it types.") @Range(min = 0, max = 9) int digit)
    implements Interactive, Conditional {
  /** What a button is to a keypad. */
  public enum Role {
    @Doc("It is no part of one.")
    NOTHING,
    @Doc("It adds its digit to what has been typed.")
    TYPES_A_DIGIT,
    @Doc("It wipes what has been typed.")
    CLEARS
  }

  public PushButton() {
    this(new Vec3(0, 0, -0.015), 2, false, Role.NOTHING, 0);
  }

  @Override
  public Manner manner() {
    return Manner.PRESS;
  }

  @Override
  public List<Class<? extends Component>> needs() {
    return List.of(Look.class);
  }

  @Override
  public boolean uses(String field) {
    return !field.equals("digit") || role == Role.TYPES_A_DIGIT;
  }
}
