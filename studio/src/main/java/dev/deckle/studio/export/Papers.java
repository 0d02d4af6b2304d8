package dev.deckle.studio.export;

import dev.deckle.shared.project.Project;
import dev.deckle.shared.text.Typeface;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Writes what a player can read without starting the game: the read-me, and the licences of the
 * game's own fonts.
 */
final class Papers {
  private static final String READ_ME =
      """
      %s

      To play, unpack the whole zip anywhere, and double-click %s.
      Keep the data folder beside it. The game needs OpenGL 3.2, and no Java or network.
      %s
      Escape opens the menu, whose settings have the language, the sound, the picture and the controls.
      Your progress and settings are kept outside this folder, so a newer version of the game finds them.
      HELP.txt has the controls, and what to do when something goes wrong.

      Made with Deckle. The licences of all that comes with the game are in data/licences.
      """;

  private Papers() {}

  static void write(Path game, Project project, Branding branding, String launcher, String advice)
      throws IOException {
    String heading = (branding.title() + "\n" + project.settings().description()).strip();
    Files.writeString(game.resolve("README.txt"), READ_ME.formatted(heading, launcher, advice));
    List<Typeface> fonts = project.all(Typeface.class);
    if (!fonts.isEmpty()) {
      Files.writeString(
          Files.createDirectories(game.resolve("data/licences")).resolve("game-fonts.txt"),
          fonts.stream().map(Papers::notice).collect(Collectors.joining("\n\n")));
    }
  }

  /** The guide for players, without the marks that only a reader of Markdown wants. */
  static void addHelp(Path game, Path guide) throws IOException {
    Files.writeString(
        game.resolve("HELP.txt"),
        Files.readString(guide).replaceAll("(?m)^#+ |^\\| ---.*\\R|[*`]", ""));
  }

  private static String notice(Typeface font) {
    return "%s (data/project/%s)\n%s\n\n%s\n"
        .formatted(
            font.name(),
            font.file().path(),
            "=".repeat(72),
            font.licence().isBlank()
                ? "The game's author has given no licence for this font."
                : font.licence());
  }
}
