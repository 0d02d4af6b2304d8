package dev.deckle.studio.cli;

import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.problem.Refusal;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Lists a project's problems. Exits with 1 if one is an error.")
final class CheckCommand extends ReportingCommand {
  @Parameters(paramLabel = "PROJECT", description = "The project's folder.")
  Path folder;

  @Override
  Report run() {
    List<Problem> problems;
    try {
      ProjectFolder opened = new ProjectFolder(folder);
      problems = opened.problems(opened.saved());
    } catch (Refusal unopened) {
      problems = unopened.problems();
    }
    return problems.isEmpty()
        ? new Report().problems(problems).say("No problems.")
        : new Report().problems(problems);
  }
}
