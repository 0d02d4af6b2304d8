package dev.deckle.studio.cli;

import dev.deckle.shared.io.CrashLog;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.problem.Refusal;
import java.io.IOException;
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

  final CommandLine.ParameterException wrongUsage(String message) {
    return new CommandLine.ParameterException(spec.commandLine(), message);
  }
}
