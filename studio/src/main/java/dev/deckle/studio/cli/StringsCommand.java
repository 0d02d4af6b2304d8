package dev.deckle.studio.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.Plural;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.Translation;
import dev.deckle.studio.edit.LanguageNames;
import dev.deckle.studio.exchange.strings.Format;
import dev.deckle.studio.exchange.strings.Outgoing;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "strings",
    description = "Exchanges a project's strings with other tools.",
    subcommands = {
      StringsImportCommand.class,
      StringsCommand.Export.class,
      StringsCommand.Listing.class
    })
final class StringsCommand {
  /** The tag of a language that was typed as an option's value. */
  static String tag(String typed, ReportingCommand command) {
    return LanguageNames.find(typed)
        .map(Language::tag)
        .or(() -> Language.parseTag(typed))
        .orElseThrow(
            () ->
                command.wrongUsage(
                    Words.quoted(typed)
                        + " is not a language. Use a BCP 47 tag, such as de or pt-BR."));
  }

  /** Texts in a damaged file would seem to be missing. */
  static Project whole(ProjectFolder folder) {
    Project project = folder.saved();
    project.unreadable().stream()
        .filter(file -> file.startsWith("strings/"))
        .sorted()
        .findFirst()
        .ifPresent(
            file -> {
              throw new Refusal(
                  Place.of(file),
                  "It cannot be read, so its strings are unknown. Mend it first: deckle check says what is wrong.");
            });
    return project;
  }

  @Command(
      name = "export",
      description =
          "Writes the strings to a CSV, TSV, XLSX, PO, POT or XLIFF file, as its ending says.")
  static final class Export extends ReportingCommand {
    @Parameters(index = "0", paramLabel = "PROJECT", description = "The project's folder.")
    Path folder;

    @Parameters(index = "1", paramLabel = "FILE", description = "The file to write.")
    Path file;

    @Option(
        names = "--locale",
        paramLabel = "L",
        description = "The language to go beside the source. A table has them all by default.")
    @Nullable String locale;

    @Option(names = "--xliff", paramLabel = "VERSION", description = "1.2 (the default) or 2.0.")
    String version = "1.2";

    @Override
    Report run() {
      Format format =
          Format.of(file)
              .orElseThrow(
                  () ->
                      wrongUsage(
                          "FILE must end in one of: " + String.join(", ", Format.allEndings())));
      if (!version.matches("1\\.2|2(\\.0)?")) {
        throw wrongUsage("--xliff takes 1.2 or 2.0.");
      }
      Project project = whole(new ProjectFolder(folder));
      String target = locale == null ? null : tag(locale, this);
      if (target == null && format.needsLanguage()) {
        List<String> others =
            project.languages().stream()
                .map(Language::tag)
                .filter(tag -> !tag.equals(project.settings().sourceLanguage()))
                .toList();
        if (others.size() != 1) {
          throw wrongUsage(
              "This format holds one language beside the source. Name it with --locale.");
        }
        target = others.get(0);
      }
      progress("Writing " + file);
      new Outgoing(project)
          .write(
              file,
              format == Format.XLIFF_1 && version.startsWith("2") ? Format.XLIFF_2 : format,
              target);
      Report report =
          new Report()
              .say(
                  "Exported "
                      + Words.count(project.stringKeys().size(), "string")
                      + " to "
                      + file
                      + ".");
      report.json().put("file", file.toString()).put("keys", project.stringKeys().size());
      return report;
    }
  }

  @Command(name = "list", description = "Lists the texts that a project stores.")
  static final class Listing extends ReportingCommand {
    @Parameters(paramLabel = "PROJECT", description = "The project's folder.")
    Path folder;

    @Override
    Report run() {
      Project project = whole(new ProjectFolder(folder));
      List<Language> languages = project.languages();
      Report report = new Report();
      ObjectNode keys = report.json().putObject("keys");
      for (StringKey key : project.stringKeys()) {
        ObjectNode texts = keys.putObject(key.name());
        report.say(Report.oneLine(key.name()));
        for (Language language : languages) {
          Translation translation = language.translation(Ref.to(key));
          if (key.plural()) {
            translation
                .texts()
                .forEach(
                    (form, text) -> {
                      texts.withObjectProperty(language.tag()).put(form.keyword(), text);
                      report.say(
                          "  "
                              + language.tag()
                              + ", "
                              + form.keyword()
                              + ": "
                              + Report.oneLine(text));
                    });
          } else if (!translation.isEmpty()) {
            texts.put(language.tag(), translation.shown(Plural.OTHER));
            report.say(
                "  " + language.tag() + ": " + Report.oneLine(translation.shown(Plural.OTHER)));
          }
        }
      }
      return report;
    }
  }
}
