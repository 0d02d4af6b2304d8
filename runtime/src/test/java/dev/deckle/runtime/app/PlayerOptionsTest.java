package dev.deckle.runtime.app;

import dev.deckle.shared.Checkout;
import dev.deckle.shared.Promised;
import java.io.IOException;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class PlayerOptionsTest {
  @Test
  void everyOptionOfAReleaseIsStillOffered() throws IOException {
    Promised.assertKeeps(
        Checkout.HOME.resolve("runtime/src/test/frozen/player-options.txt"),
        new TreeSet<>(
            CommandLine.Model.CommandSpec.forAnnotatedObject(new PlayerOptions())
                .optionsMap()
                .keySet()));
  }
}
