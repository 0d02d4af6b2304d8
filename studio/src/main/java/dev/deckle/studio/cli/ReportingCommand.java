package dev.deckle.studio.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.deckle.shared.io.CrashLog;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.problem.Refusal;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A command that needs no display, takes --json, and turns every failure into a message. */
abstract class ReportingCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Option(names = "--json", order = 100, description = "Print one JSON object and nothing else.")
  boolean json;

  abstract Report run() throws IOException, InterruptedException;

  @Override
  public final Integer call() {
    CommandLine line = spec.commandLine();
    List<Problem> problems;
    try {
      return run().print(line.getOut(), json);
    } catch (CommandLine.ParameterException wrongUsage) {
      throw wrongUsage;
    } catch (Refusal refusal) {
      problems = refusal.problems();
    } catch (InterruptedException cancelled) {
      problems = List.of(Problem.error(Place.of(spec.qualifiedName()), "It was cancelled."));
    } catch (IOException | RuntimeException crash) {
      problems =
          List.of(Problem.error(Place.of(spec.qualifiedName()), CrashLog.report("command", crash)));
    }
    int code = new Report().problems(problems).print(line.getErr(), false);
    return json ? new Report().problems(problems).print(line.getOut(), true) : code;
  }

  /** Says what long work is doing, where a person is watching. */
  final void progress(String doing) {
    if (Boolean.getBoolean("deckle.terminal")) {
      spec.commandLine().getErr().println(doing + "…");
    }
  }

  /**
   * Upgrades a project of an older format. A person is asked first; a script goes on working, and
   * is told.
   */
  final void upgradeToWrite(ProjectFolder folder) {
    PrintWriter err = spec.commandLine().getErr();
    if (folder.older().isPresent() && isAtTerminal()) {
      err.print(
          "An earlier Deckle saved this project, and cannot open it once it is upgraded. Back it up and upgrade it? [y/N] ");
      err.flush();
      if (!requireNonNullElse(requireNonNull(System.console()).readLine(), "")
          .strip()
          .matches("(?i)y|yes")) {
        throw new Refusal(
            Place.of(folder.root()),
            "It is in an older format, and was not upgraded. Nothing was changed.");
      }
    }
    folder.upgrade().ifPresent(backup -> err.println(UpgradeCommand.done(backup)));
  }

  @SuppressWarnings(
      "SystemConsoleNull") // Where a newer JDK always has a console, the launcher's word decides.
  private static boolean isAtTerminal() {
    return Boolean.getBoolean("deckle.terminal") && System.console() != null;
  }

  final CommandLine.ParameterException wrongUsage(String message) {
    return new CommandLine.ParameterException(spec.commandLine(), message);
  }
}
