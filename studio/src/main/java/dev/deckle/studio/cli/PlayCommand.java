package dev.deckle.studio.cli;

import dev.deckle.studio.process.Installation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "play", description = "Starts the player. Its options: deckle play --help")
final class PlayCommand implements Callable<Integer> {
  @Parameters(paramLabel = "PROJECT [PLAYER OPTIONS]")
  List<String> arguments = new ArrayList<>();

  @Override
  public Integer call() throws IOException, InterruptedException {
    return new ProcessBuilder(Installation.current().runtime("PlayerMain", arguments))
        .inheritIO()
        .start()
        .waitFor();
  }
}
