package dev.deckle.runtime.sim;

import dev.deckle.runtime.input.InputFrame;
import dev.deckle.shared.component.tool.Tool;
import org.jspecify.annotations.Nullable;

/**
 * What one kind of tool does, in either hand. Each press is followed by holds, and then by one
 * release or one cancel.
 */
public abstract class ToolMechanic<T extends Tool> implements Mechanic {
  private final World world;
  private final Class<T> kind;
  private final @Nullable Entity[] working = new Entity[Hands.COUNT];

  /** Each hand's tool, once it has touched nothing. Picking one up must not mark what it lay on. */
  private final @Nullable Entity[] lifted = new Entity[Hands.COUNT];

  protected ToolMechanic(World world, Class<T> kind) {
    this.world = world;
    this.kind = kind;
  }

  /** On every tick that it is in a hand, before the others. */
  protected void aim(Wield wield, T settings) {}

  protected void press(Wield wield, T settings) {}

  protected void hold(Wield wield, T settings) {}

  protected void release(Wield wield, T settings) {}

  /** It has left the hand in mid-press. */
  protected void cancel(Entity tool) {}

  @Override
  public void beforePhysics(InputFrame input) {
    for (int hand = 0; hand < Hands.COUNT; hand++) {
      Wield wield =
          world.tools().wield(hand).filter(each -> each.tool().source().has(kind)).orElse(null);
      Entity before = working[hand];
      if (before != null && (wield == null || wield.tool() != before)) {
        working[hand] = null;
        cancel(before);
      }
      if (wield == null) {
        lifted[hand] = null;
      } else {
        work(hand, wield, wield.tool().settings(kind));
      }
    }
  }

  private void work(int hand, Wield wield, T settings) {
    aim(wield, settings);
    boolean was = working[hand] != null;
    boolean down =
        (wield.tracked() && settings.worksByTouchAlone()) ? touches(hand, wield) : wield.trigger();
    working[hand] = down ? wield.tool() : null;
    if (down && was) {
      hold(wield, settings);
    } else if (down) {
      press(wield, settings);
    } else if (was) {
      release(wield, settings);
    }
  }

  private boolean touches(int hand, Wield wield) {
    if (wield.spot().isEmpty()) {
      lifted[hand] = wield.tool();
      return false;
    }
    return lifted[hand] == wield.tool();
  }
}
