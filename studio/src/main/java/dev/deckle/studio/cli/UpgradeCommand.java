package dev.deckle.studio.cli;

import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.io.migration.Format;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "upgrade",
    description = "Backs up a project of an older format, and rewrites it in today's.")
final class UpgradeCommand extends ReportingCommand {
  @Parameters(paramLabel = "PROJECT", description = "The project's folder.")
  Path folder;

  @Override
  Report run() {
    Optional<Path> backup = new ProjectFolder(folder).upgrade();
    Report report =
        new Report()
            .say(
                backup
                    .map(UpgradeCommand::done)
                    .orElse("It is already in format " + Format.CURRENT + "."));
    report
        .json()
        .put("format", Format.CURRENT)
        .put("backup", backup.map(Path::toString).orElse(null));
    return report;
  }

  static String done(Path backup) {
    return "Upgraded the project to format "
        + Format.CURRENT
        + ". It is kept as it was in "
        + backup;
  }
}
