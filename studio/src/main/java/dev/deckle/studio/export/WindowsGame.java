package dev.deckle.studio.export;

import dev.deckle.studio.export.windows.WindowsProgram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Makes the JDK's windowed launcher into the game's own program. */
final class WindowsGame implements Finishing {
  @Override
  public String finish(Path game, Branding branding) throws IOException {
    String launcher = branding.stem() + ".exe";
    Files.move(game.resolve("launcher.exe"), game.resolve(launcher));
    // The game starts javaw to tell of a crash.
    for (String program : List.of(launcher, "data/java/bin/javaw.exe")) {
      WindowsProgram.brand(
          game.resolve(program), branding.name(), branding.version(), branding.icons());
    }
    // The launcher finds its settings by its own name.
    Files.move(game.resolve("app/launcher.cfg"), game.resolve("app/" + branding.stem() + ".cfg"));
    return launcher;
  }

  @Override
  public String advice() {
    return """
      Keep the app folder beside it too, and do not rename the program. It needs Windows 10 (1903) or newer.
      If Windows says that it has protected your PC, choose More info and then Run anyway.
      """;
  }
}
