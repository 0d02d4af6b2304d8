package dev.deckle.studio.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.protocol.TestReport;
import dev.deckle.studio.play.Plays;
import dev.deckle.studio.process.Installation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "test",
    description = "Runs every playthrough, with no display. Exits with 1 if one fails.")
final class TestCommand extends ReportingCommand {
  @Parameters(paramLabel = "PROJECT", description = "The project's folder.")
  Path folder;

  @Override
  Report run() throws IOException, InterruptedException {
    ProjectFolder opened = new ProjectFolder(folder);
    progress("Running playthroughs");
    TestReport results = new Plays(Installation.current(), opened, opened.saved()).test(List.of());
    Report report = new Report().failIf(!results.allPassed());
    results.levels().forEach(report.json().putArray("levels")::add);
    ArrayNode runs = report.json().putArray("playthroughs");
    for (TestReport.Run run : results.playthroughs()) {
      ObjectNode entry =
          runs.addObject()
              .put("name", run.name())
              .put("passed", run.passed())
              .put("seconds", run.seconds())
              .put("failure", run.failure());
      run.won().forEach(entry.putArray("won")::add);
      report.say(run.toString());
    }
    return results.playthroughs().isEmpty()
        ? report.say("The project has no playthroughs.")
        : report;
  }
}
