package dev.deckle.studio.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deckle.studio.cli.DeckleCommand;
import java.io.PrintWriter;
import java.util.Locale;

/**
 * Starts the command line. JavaFX refuses a main class on the class path that is an Application.
 */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    // Deckle's own words are English, and JavaFX's should match; children still get the system's
    // language.
    Locale.setDefault(Locale.ENGLISH);
    System.exit(
        DeckleCommand.execute(
            arguments,
            StudioApplication::open,
            new PrintWriter(System.out, true, UTF_8),
            new PrintWriter(System.err, true, UTF_8)));
  }
}
