package dev.deckle.studio.cli;

import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.studio.export.Exported;
import dev.deckle.studio.export.Exporter;
import dev.deckle.studio.export.Headway;
import dev.deckle.studio.export.Order;
import dev.deckle.studio.export.Target;
import dev.deckle.studio.process.Installation;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "export",
    description =
        "Checks and tests a project, and makes a game that needs no Java, as a folder and a zip.")
final class ExportCommand extends ReportingCommand {
  @Parameters(paramLabel = "PROJECT", description = "The project's folder.")
  Path folder;

  @Option(
      names = "--target",
      required = true,
      paramLabel = "T",
      completionCandidates = Keys.class,
      description = "The platform: ${COMPLETION-CANDIDATES}.")
  String target;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "A new or empty folder, or an earlier export. The zip goes beside it.")
  Path out;

  @Option(
      names = "--jdk",
      paramLabel = "DIR",
      description = "In a checkout: build the player from this JDK for the target, and fetch none.")
  @Nullable Path jdk;

  private int told = -1;

  static final class Keys implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Stream.of(Target.values()).filter(Target::isOffered).map(Target::key).iterator();
    }
  }

  @Override
  Report run() throws InterruptedException {
    Target platform =
        Target.withKey(target)
            .orElseThrow(
                () ->
                    wrongUsage(
                        "There is no target "
                            + target
                            + ". Use one of: "
                            + String.join(", ", new Keys())));
    ProjectFolder opened = new ProjectFolder(folder);
    Exported exported =
        Exporter.export(
            Installation.current(),
            opened,
            opened.saved(),
            List.of(new Order(platform, out, jdk)),
            this::tell);
    Exported.Game game = exported.games().get(0);
    Report report = new Report();
    report.json().put("launcher", game.launcher()).put("zip", game.zip().toString());
    List<String> leftOut =
        exported.leftOut().stream()
            .map(asset -> opened.saved().locate(asset.id()).orElseThrow().file())
            .toList();
    leftOut.forEach(report.json().putArray("leftOut")::add);
    report.problems(exported.warnings());
    if (!leftOut.isEmpty()) {
      report.say("Left out, as unused: " + Report.oneLine(String.join(", ", leftOut)));
    }
    return report
        .say(exported.proof())
        .say("The game (" + Exported.megabytes(game.bytes()) + ") starts with " + game.program())
        .say("Its zip (" + Exported.megabytes(game.zipBytes()) + ") is " + game.zip());
  }

  private void tell(Headway headway) {
    if (headway.step() != told) {
      told = headway.step();
      progress((told + 1) + "/" + headway.steps().size() + " " + headway.doing());
    }
  }
}
