package dev.deckle.studio.cli;

import dev.deckle.studio.exchange.Template;
import dev.deckle.studio.process.Installation;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "new", description = "Makes a playable project.")
final class NewCommand extends ReportingCommand {
  @Parameters(paramLabel = "DIR", description = "A new or empty folder.")
  Path folder;

  @Option(names = "--template", paramLabel = "NAME", description = "The sample to start from.")
  @Nullable String templateName;

  @Override
  Report run() {
    List<Template> templates = Template.all(Installation.current());
    Template template =
        templates.stream()
            .filter(each -> templateName == null || each.name().equals(templateName))
            .findFirst()
            .orElseThrow(
                () ->
                    wrongUsage(
                        "There is no template "
                            + templateName
                            + ". Use one of: "
                            + templates.stream()
                                .map(Template::name)
                                .collect(Collectors.joining(", "))));
    Path root = folder.toAbsolutePath().normalize();
    template.createAt(root, String.valueOf(root.getFileName()));
    Report report =
        new Report()
            .say("Made a project in " + folder + " from the template " + template.name() + ".");
    report.json().put("project", root.toString()).put("template", template.name());
    return report;
  }
}
