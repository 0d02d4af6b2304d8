package dev.deckle.runtime.app;

import static java.util.Objects.requireNonNullElse;

import dev.deckle.runtime.autopilot.Autopilot;
import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.platform.desktop.GameWindow;
import dev.deckle.runtime.platform.desktop.Session;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.protocol.TestReport;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.Language;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The player, as {@code deckle play} and an exported game start it. */
@Command(name = "player", description = "Plays the game.", sortOptions = false)
public final class PlayerMain {
  private static final Pattern SIZE = Pattern.compile("([1-9]\\d{1,3})x([1-9]\\d{1,3})");

  @Parameters(paramLabel = "PROJECT", hidden = true)
  private Path folder;

  @Option(names = "--level", paramLabel = "NAME", description = "Start in this level.")
  private @Nullable String levelName;

  @Option(
      names = "--locale",
      paramLabel = "L",
      description = "Use this language, such as de or pt-BR, and not the system's.")
  private @Nullable String locale;

  @Option(
      names = "--size",
      paramLabel = "WxH",
      defaultValue = "1280x720",
      description = "The window's size (default: ${DEFAULT-VALUE}).")
  private String size;

  @Option(
      names = "--playthrough",
      paramLabel = "NAME",
      description = "Let this playthrough steer, and exit with 1 if it fails.")
  private @Nullable String playthroughName;

  @Option(names = "--headless", description = "Open no window. Needs --playthrough or --frames.")
  private boolean headless;

  @Option(
      names = "--frames",
      paramLabel = "N",
      description = "Draw N frames of one tick each, and exit.")
  private @Nullable Integer frames;

  @Option(names = "--screenshot", paramLabel = "FILE.png", description = "Save the last frame.")
  private @Nullable Path screenshot;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  private boolean help;

  public static void main(String[] arguments) {
    Exit.after("player", () -> new PlayerMain().run(arguments));
  }

  private int run(String[] arguments) {
    String systemLanguage = Locale.getDefault(Locale.Category.DISPLAY).toLanguageTag();
    // jME changes letter case by the default locale, which breaks under Turkish.
    Locale.setDefault(Locale.ROOT);
    CommandLine line = new CommandLine(this).setExpandAtFiles(false);
    try {
      line.parseArgs(arguments);
      if (help) {
        line.usage(System.out);
        return 0;
      }
      Matcher pixels = SIZE.matcher(size);
      require(pixels.matches(), line, "--size must look like 1280x720.");
      require(frames == null || frames > 0, line, "--frames must be at least 1.");
      require(
          locale == null || Language.parseTag(locale).isPresent(),
          line,
          "--locale must name a known language by its tag, such as de or pt-BR.");
      require(
          !headless || playthroughName != null || frames != null,
          line,
          "--headless needs --playthrough or --frames, or it would never end.");
      require(
          !headless || screenshot == null,
          line,
          "--headless draws nothing, so it cannot take a --screenshot.");
      Session session =
          session(locale == null ? systemLanguage : Language.parseTag(locale).orElseThrow());
      Optional<TestReport.Run> result =
          headless
              ? playUnseen(session)
              : GameWindow.play(
                  session, Integer.parseInt(pixels.group(1)), Integer.parseInt(pixels.group(2)));
      result.ifPresent(System.out::println);
      return result.map(TestReport.Run::passed).orElse(true) ? 0 : 1;
    } catch (CommandLine.ParameterException wrongUsage) {
      System.err.println(wrongUsage.getMessage());
      line.usage(System.err);
      return 2;
    }
  }

  private static void require(boolean holds, CommandLine line, String otherwise) {
    if (!holds) {
      throw new CommandLine.ParameterException(line, otherwise);
    }
  }

  private Session session(String languageTag) {
    ProjectFolder opened = new ProjectFolder(folder);
    Project project = opened.saved();
    Refusal.ifErrors(opened.problems(project));
    Playthrough playthrough =
        playthroughName == null ? null : named(project, Playthrough.class, playthroughName);
    Level level =
        playthrough == null && levelName != null
            ? named(project, Level.class, levelName)
            : project
                .find(
                    playthrough == null ? project.settings().firstLevel() : playthrough.level(),
                    Level.class)
                .orElseThrow();
    return new Session(
        project,
        opened.models(),
        opened.models(),
        level,
        languageTag,
        playthrough,
        requireNonNullElse(frames, 0),
        screenshot);
  }

  private <T extends Asset> T named(Project project, Class<T> kind, String name) {
    List<T> all = project.all(kind);
    return all.stream()
        .filter(asset -> asset.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                new Refusal(
                    Place.of(folder),
                    "No "
                        + Words.noun(kind)
                        + " is called "
                        + Words.quoted(name)
                        + ". It has: "
                        + (all.isEmpty()
                            ? "none"
                            : all.stream().map(Asset::name).collect(Collectors.joining(", ")))
                        + "."));
  }

  private static Optional<TestReport.Run> playUnseen(Session session) {
    if (session.playthrough() != null) {
      return Optional.of(
          Autopilot.run(
              session.project(), session.meshes(), session.playthrough(), session.languageTag()));
    }
    Game game =
        new Game(session.project(), session.meshes(), session.level(), session.languageTag());
    for (int i = 0; i < session.frames(); i++) {
      game.step(InputFrame.idle(game.startingLook()));
    }
    return Optional.empty();
  }
}
