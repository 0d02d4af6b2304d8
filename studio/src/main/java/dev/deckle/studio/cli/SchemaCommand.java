package dev.deckle.studio.cli;

import dev.deckle.shared.io.json.JsonSchema;
import picocli.CommandLine.Command;

@Command(name = "schema", description = "Prints the JSON Schema of a project's files.")
final class SchemaCommand extends ReportingCommand {
  @Override
  Report run() {
    json = true;
    Report report = new Report();
    report.json().setAll(JsonSchema.generate());
    return report;
  }
}
