package dev.deckle.runtime.platform.loop;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.system.JmeContext;
import dev.deckle.shared.Checkout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EngineTest {
  private static final class Idle extends Engine {
    Idle() {
      super("Idle");
    }

    @Override
    public void update() {
      stop();
    }
  }

  public static void main(String[] arguments) {
    Locale.setDefault(Locale.ROOT);
    new Idle().runUntilStopped(JmeContext.Type.OffscreenSurface);
    System.exit(0);
  }

  @Test
  void itStartsWhereTheEnginesTemporaryFolderIsAnotherUsers(@TempDir Path temporary)
      throws Exception {
    // No permission binds root, but nobody can write inside a file.
    Files.createFile(temporary.resolve("jme3"));
    List<String> command = Checkout.java("en", EngineTest.class);
    command.add(1, "-Djava.io.tmpdir=" + temporary);
    Checkout.Result result = Checkout.run(new ProcessBuilder(command));
    assertThat(result.exit()).as(result.err()).isZero();
  }
}
