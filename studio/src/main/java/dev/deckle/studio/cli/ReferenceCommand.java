package dev.deckle.studio.cli;

import dev.deckle.shared.catalog.Reference;
import picocli.CommandLine.Command;

@Command(
    name = "reference",
    description = "Prints the reference page of components, rules and expressions, as Markdown.")
final class ReferenceCommand extends ReportingCommand {
  @Override
  Report run() {
    Report report = new Report();
    String page = Reference.page();
    report.json().put("markdown", page);
    page.lines().forEach(report::say);
    return report;
  }
}
