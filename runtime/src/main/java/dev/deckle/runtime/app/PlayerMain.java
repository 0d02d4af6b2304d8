package dev.deckle.runtime.app;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.deckle.runtime.game.Start;
import dev.deckle.runtime.platform.desktop.GameWindow;
import dev.deckle.runtime.platform.desktop.HeadStart;
import dev.deckle.runtime.platform.desktop.Session;
import dev.deckle.runtime.replay.Replay;
import dev.deckle.runtime.run.EarlyTitle;
import dev.deckle.runtime.run.Run;
import dev.deckle.runtime.save.Saves;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.io.UserFolders;
import dev.deckle.shared.menu.Machine;
import dev.deckle.shared.menu.PlayerSettings;
import dev.deckle.shared.menu.Setting;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.GameIcon;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.protocol.ParentWatch;
import dev.deckle.shared.protocol.TestReport;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.Language;
import java.awt.image.BufferedImage;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The player, as {@code deckle play} and an exported game start it. */
public final class PlayerMain {

  /**
   * Set by an exported game's launcher, since the one for Windows can add options for Java, but no
   * arguments.
   */
  private static final @Nullable String EXPORTED = System.getProperty("deckle.project");

  /** The folder that a launcher was started in, and has left. */
  private static final Path STARTED_IN = Path.of(System.getProperty("deckle.startedIn", ""));

  private final PlayerOptions options;
  private final ProjectFolder folder;
  private final Project project;
  private final @Nullable Playthrough playthrough;
  private final @Nullable Level level;
  private final @Nullable Replay replay;
  private final @Nullable Saves saves;
  private final PlayerSettings settings;
  private final String language;
  private final @Nullable HeadStart headStart;

  /** Made on the window's thread, where there is a window. */
  private volatile @Nullable Run run;

  private PlayerMain(PlayerOptions options, Locale system) {
    this.options = options;
    headStart = options.headless ? null : new HeadStart();
    folder = new ProjectFolder(options.folder);
    project = folder.saved();
    // Export has checked its game, so that needs it again only if a file has since been harmed.
    if (EXPORTED == null || !project.unreadable().isEmpty()) {
      Refusal.ifErrors(folder.problemsForPlay(project));
    }
    playthrough =
        options.playthrough == null ? null : named(Playthrough.class, options.playthrough);
    level = options.level == null ? null : named(Level.class, options.level);
    replay = options.replay == null ? null : new Replay(options.replay, project);
    saves = options.isLive() ? new Saves(UserFolders.ofGame(project.settings().id())) : null;
    settings = saves == null ? PlayerSettings.NONE : saves.settings();
    language =
        Language.parseTag(requireNonNullElse(options.locale, settings.choice(Setting.LANGUAGE)))
            .orElseGet(
                () ->
                    SystemLanguage.in(
                        project, System.getenv().getOrDefault("LANGUAGE", ""), system));
  }

  public static void main(String[] arguments) {
    String[] all =
        Stream.concat(Stream.ofNullable(EXPORTED), Stream.of(arguments)).toArray(String[]::new);
    Exit.after("player", () -> start(all));
  }

  private static int start(String[] arguments) {
    Locale system = Locale.getDefault(Locale.Category.DISPLAY);
    // jME changes letter case by the default locale, which breaks under Turkish.
    Locale.setDefault(Locale.ROOT);
    PlayerOptions options = new PlayerOptions();
    if (EXPORTED != null && arguments.length == 1) {
      // A double-click gives no options, and the parser is slow to start.
      options.folder = Path.of(EXPORTED);
    } else {
      OptionalInt ended = parse(arguments, options);
      if (ended.isPresent()) {
        return ended.getAsInt();
      }
    }
    boolean alone = options.isLive() && !ParentWatch.hasParent();
    if (alone) {
      Exit.tellFailuresIn(new Alert("", system.toLanguageTag()));
    }
    PlayerMain player = new PlayerMain(options, system);
    if (alone) {
      player.watchForCrashes();
    }
    try {
      return player.play() ? 0 : 1;
    } catch (RuntimeException failure) {
      // A missing file of an exported game is the better thing to be told.
      Refusal.ifErrors(player.folder.problemsForPlay(player.project));
      throw failure;
    }
  }

  /** Gives an exit code where there is nothing to play. */
  private static OptionalInt parse(String[] arguments, PlayerOptions options) {
    CommandLine line =
        new CommandLine(options)
            .setExpandAtFiles(false)
            .registerConverter(Path.class, STARTED_IN::resolve);
    try {
      line.parseArgs(arguments);
      if (options.help) {
        line.usage(System.out);
        return OptionalInt.of(0);
      }
      options.check(line);
      return OptionalInt.empty();
    } catch (CommandLine.ParameterException wrongUsage) {
      System.err.println(wrongUsage.getMessage());
      line.usage(System.err);
      if (File.separatorChar == '\\' && System.err.checkError()) {
        // A game for Windows has no console to say it in.
        new Alert("", "en")
            .tellOf(
                new Refusal(Place.of("Its options"), String.valueOf(wrongUsage.getMessage())),
                Optional.empty());
      }
      return OptionalInt.of(2);
    }
  }

  private void watchForCrashes() {
    Alert alert = new Alert(project.settings().name(), language);
    Exit.tellFailuresIn(alert);
    NativeCrashes crashes =
        new NativeCrashes(UserFolders.ofGame(project.settings().id()), UserFolders.logs());
    crashes.collect().ifPresent(alert::tellOfEarlierCrash);
    crashes.watchThisProcess();
  }

  /** Returns false where a playthrough failed or a replay diverged. */
  private boolean play() {
    if (saves != null) {
      // However the game ends, short of a kill, the last changes are written.
      Runtime.getRuntime().addShutdownHook(new Thread(saves::close));
    }
    if (replay != null) {
      replay.warnings().forEach(System.err::println);
    }
    int frames = requireNonNullElse(options.frames, 0);
    if (options.headless) {
      begin().hurry(frames == 0 ? Long.MAX_VALUE : frames);
    } else {
      playInWindow(frames);
    }
    Optional<Run> played = Optional.ofNullable(run);
    played.ifPresent(Run::close);
    Optional<TestReport.Run> result = played.flatMap(Run::result);
    result.ifPresent(System.out::println);
    if (replay != null) {
      System.out.println(replay.account());
      return replay.isFaithful();
    }
    return result.filter(TestReport.Run::failed).isEmpty();
  }

  private void playInWindow(int frames) {
    Matcher size =
        Stream.of(options.size, settings.choice(Setting.SIZE), Machine.USUAL_SIZE)
            .filter(Objects::nonNull)
            .map(Machine.SIZE::matcher)
            .filter(Matcher::matches)
            .findFirst()
            .orElseThrow();
    // Laid out while the window opens.
    CompletableFuture<Optional<EarlyTitle>> title = CompletableFuture.supplyAsync(this::earlyTitle);
    List<BufferedImage> icons =
        Stream.of(128, 32).map(side -> GameIcon.of(project, folder.models(), side)).toList();
    requireNonNull(headStart).awaitLibraries();
    GameWindow.play(
        new Session(
            project.settings().name(),
            icons,
            folder.models(),
            folder.models(),
            title::join,
            this::begin,
            frames,
            options.screenshot),
        Integer.parseInt(size.group(1)),
        Integer.parseInt(size.group(2)));
  }

  private boolean opensAtTitle() {
    return project.settings().menus().titleFirst()
        && level == null
        && !options.newGame
        && options.recording == null;
  }

  private Optional<EarlyTitle> earlyTitle() {
    return saves != null && opensAtTitle()
        ? EarlyTitle.of(project, folder.models(), saves, language)
        : Optional.empty();
  }

  private Run begin() {
    Run begun;
    if (playthrough != null) {
      begun = Run.following(project, folder.models(), playthrough, language);
    } else if (replay != null) {
      begun = Run.repeating(project, folder.models(), replay);
      if (options.locale != null) {
        begun.setLanguage(language);
      }
    } else if (saves != null) {
      begun = resume(saves);
    } else {
      Id first = level == null ? requireNonNull(project.settings().firstLevel()).id() : level.id();
      begun = new Run(project, folder.models(), Start.fresh(first, language));
    }
    if (options.recording != null) {
      begun.recordTo(options.recording);
    }
    if (options.vr) {
      begun.overrule(Setting.VR, true);
    }
    run = begun;
    return begun;
  }

  private Run resume(Saves kept) {
    if (options.newGame) {
      kept.startOver();
    }
    HeadStart.readModels(
        project, level == null ? kept.game().levelIn(project) : level.id(), folder.models());
    Run resumed =
        Run.resuming(
            project,
            folder.models(),
            kept,
            level == null ? null : level.id(),
            language,
            ThreadLocalRandom.current().nextLong());
    if (opensAtTitle()) {
      resumed.openTitle();
    }
    return resumed;
  }

  private <T extends Asset> T named(Class<T> kind, String name) {
    List<T> all = project.all(kind);
    return all.stream()
        .filter(asset -> asset.name().equalsIgnoreCase(name) || asset.id().text().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new Refusal(
                    Place.of(options.folder),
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
}
