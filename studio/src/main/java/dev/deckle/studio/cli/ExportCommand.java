package dev.deckle.studio.cli;

import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.studio.export.Exporter;
import dev.deckle.studio.export.Target;
import dev.deckle.studio.process.Installation;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Makes a game that needs no Java.")
final class ExportCommand extends ReportingCommand {
  @Parameters(paramLabel = "PROJECT", description = "The project's folder.")
  Path folder;

  @Option(
      names = "--target",
      required = true,
      paramLabel = "T",
      description = "The platform: linux-x64.")
  String target;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "A new or empty folder, or an earlier export.")
  Path out;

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
                            + Stream.of(Target.values())
                                .map(Target::key)
                                .collect(Collectors.joining(", "))));
    ProjectFolder opened = new ProjectFolder(folder);
    String launcher =
        new Exporter(Installation.current(), platform, this::progress)
            .export(opened, opened.saved(), out);
    Report report = new Report().say("Exported. Start the game with " + out.resolve(launcher));
    report.json().put("launcher", launcher);
    return report;
  }
}
