package dev.deckle.studio.cli;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.io.CrashLog;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.studio.process.Installation;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command line's root. With no command it opens the studio. */
@Command(
    name = "deckle",
    description = "Makes physical, tactile games without code. With no command, opens the studio.",
    subcommands = {
      NewCommand.class,
      CheckCommand.class,
      UpgradeCommand.class,
      TestCommand.class,
      PlayCommand.class,
      ExportCommand.class,
      ModelCommand.class,
      StringsCommand.class,
      SchemaCommand.class,
      ReferenceCommand.class
    })
public final class DeckleCommand implements Runnable {
  /**
   * What the studio is to show: a project or else its start page, and all of it or only the
   * strings.
   */
  public record Opening(Optional<Path> project, boolean stringsOnly) {}

  private final Consumer<Opening> studio;

  private DeckleCommand(Consumer<Opening> studio) {
    this.studio = studio;
  }

  /**
   * Runs a command, and returns its exit code.
   *
   * @param studio opens the studio, on a project if one is given, and returns when it closes
   */
  public static int execute(
      String[] arguments, Consumer<Opening> studio, PrintWriter out, PrintWriter err) {
    CommandLine line =
        new CommandLine(new DeckleCommand(studio))
            .setExpandAtFiles(false)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setOut(out)
            .setErr(err)
            .setCommandName("deckle");
    CommandLine play =
        requireNonNull(line.getSubcommands().get("play"))
            .setUnmatchedOptionsArePositionalParams(true);
    offerHelp(line, play);
    line.getCommandSpec()
        .version("Deckle " + Installation.version())
        .addOption(
            CommandLine.Model.OptionSpec.builder("--version")
                .versionHelp(true)
                .description("Show the version.")
                .build());
    line.setExecutionExceptionHandler(
        (failure, command, parsed) -> {
          err.println(
              failure instanceof Refusal
                  ? "error: " + failure.getMessage()
                  : CrashLog.report("studio", failure));
          return 1;
        });
    return line.execute(arguments);
  }

  /** The player answers --help itself. */
  private static void offerHelp(CommandLine command, CommandLine except) {
    if (!command.equals(except)) {
      command
          .getCommandSpec()
          .addOption(
              CommandLine.Model.OptionSpec.builder("-h", "--help")
                  .usageHelp(true)
                  .description("Show this help.")
                  .build());
      command.getSubcommands().values().forEach(each -> offerHelp(each, except));
    }
  }

  @Override
  public void run() {
    studio(null, false);
  }

  @Command(name = "studio", description = "Opens the studio.")
  void studio(
      @Parameters(arity = "0..1", paramLabel = "PROJECT", description = "The project's folder.")
          @Nullable Path project,
      @Option(
              names = "--strings",
              description = "Show only the strings, for a localiser. It needs no 3D.")
          boolean strings) {
    studio.accept(new Opening(Optional.ofNullable(project), strings));
  }
}
