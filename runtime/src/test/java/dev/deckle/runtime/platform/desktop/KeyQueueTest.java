package dev.deckle.runtime.platform.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class KeyQueueTest {
  private final List<String> heard = new ArrayList<>();

  private KeyQueue tapInOneFrame(boolean inMenu, String... keys) {
    KeyQueue queue = new KeyQueue(() -> inMenu);
    for (String key : keys) {
      queue.add(true, 0, () -> heard.add("+" + key));
      queue.add(false, 0, () -> heard.add("-" + key));
    }
    return queue;
  }

  @Test
  void inAMenuKeysOfOneFrameAreHeardInTurn() {
    KeyQueue queue = tapInOneFrame(true, "down", "enter");
    queue.catchUp(KeyQueue.BETWEEN_PRESSES - 1);
    assertThat(heard).containsExactly("+down", "-down");
    queue.catchUp(KeyQueue.BETWEEN_PRESSES);
    assertThat(heard).containsExactly("+down", "-down", "+enter", "-enter");
  }

  @Test
  void inPlayNoKeyWaits() {
    tapInOneFrame(false, "w", "space");
    assertThat(heard).containsExactly("+w", "-w", "+space", "-space");
  }
}
