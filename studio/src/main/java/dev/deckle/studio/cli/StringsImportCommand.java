package dev.deckle.studio.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.exchange.strings.Change;
import dev.deckle.studio.exchange.strings.Hints;
import dev.deckle.studio.exchange.strings.Role;
import dev.deckle.studio.exchange.strings.StringFile;
import dev.deckle.studio.exchange.strings.StringMerge;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "import",
    description =
        "Merges a CSV, TSV, XLSX, PO or XLIFF file into a project. Exits with 1, and changes nothing, if there are conflicts.")
final class StringsImportCommand extends ReportingCommand {
  @Parameters(index = "0", paramLabel = "PROJECT", description = "The project's folder.")
  Path folder;

  @Parameters(index = "1", paramLabel = "FILE", description = "The file of strings.")
  Path file;

  @Option(
      names = "--locale",
      paramLabel = "L",
      description =
          "The language of a PO or XLIFF file, or of a column that is headed Text or Translation.")
  @Nullable String locale;

  @Option(
      names = "--column",
      paramLabel = "HEADER=LOCALE",
      description = "What a column holds: a language, or key, note, speaker, limit, form or skip.")
  List<String> columns = new ArrayList<>();

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description =
          "The file's encoding, such as windows-1252. The default is the one that it declares, or else UTF-8.")
  @Nullable String encoding;

  @Option(names = "--keep-mine", description = "In a conflict, keep the project's text.")
  boolean keepMine;

  @Option(names = "--take-theirs", description = "In a conflict, take the file's text.")
  boolean takeTheirs;

  @Option(
      names = "--overwrite",
      description =
          "Take the file's text wherever it differs, even where only the project's has changed.")
  boolean overwrite;

  @Option(names = "--dry-run", description = "List the changes, and make none.")
  boolean dryRun;

  @Override
  Report run() {
    if (keepMine && (takeTheirs || overwrite)) {
      throw wrongUsage("--keep-mine cannot go with --take-theirs or --overwrite.");
    }
    Hints hints = hints();
    ProjectFolder opened = new ProjectFolder(folder);
    Project project = StringsCommand.whole(opened);
    progress("Reading " + file);
    StringMerge merge = new StringMerge(project, StringFile.read(file, hints, project));
    List<Problem> conflicts =
        keepMine || takeTheirs || overwrite
            ? List.of()
            : merge.changes(Change.Kind.CONFLICT).stream().map(this::problem).toList();
    boolean applied = !dryRun && conflicts.isEmpty();
    if (applied) {
      upgradeToWrite(opened);
      opened.save(
          merge.result(
              change -> overwrite || (takeTheirs && change.kind() == Change.Kind.CONFLICT)));
    }
    Report report = new Report();
    report.json().put("applied", applied);
    merge.changes(Change.Kind.NEW_KEY).stream()
        .map(Change::key)
        .forEach(report.json().putArray("newKeys")::add);
    merge.newLanguages().forEach(report.json().putArray("newLanguages")::add);
    ArrayNode listed = report.json().putArray("changes");
    for (Change change : merge.changes()) {
      listed
          .addObject()
          .put("kind", Words.key(change.kind()))
          .put("key", change.key())
          .put("locale", change.tag())
          .put("part", change.part())
          .put("project", change.mine())
          .put("file", change.theirs())
          .put("oldSource", change.oldSource());
      // What is merely added would bury the rest, and can be asked for with --dry-run.
      if ((dryRun || !change.mine().isEmpty() || change.oldSource())
          && (change.kind() != Change.Kind.CONFLICT || conflicts.isEmpty())) {
        report.say(line(change));
      }
    }
    return report
        .problems(Stream.concat(merge.warnings().stream(), conflicts.stream()).toList())
        .say(merge.summary() + "." + (applied ? "" : " Nothing was changed."));
  }

  private Hints hints() {
    Map<String, Role> roles = new HashMap<>();
    for (String column : columns) {
      int equals = column.lastIndexOf('=');
      if (equals < 1) {
        throw wrongUsage("--column takes HEADER=LOCALE, such as JP=ja.");
      }
      String word = column.substring(equals + 1).strip();
      roles.put(
          column.substring(0, equals).strip(),
          Role.choices().stream()
              .filter(role -> role.word().equalsIgnoreCase(word))
              .findFirst()
              .orElseGet(() -> Role.language(StringsCommand.tag(word, this))));
    }
    try {
      return new Hints(
          encoding == null ? null : Charset.forName(encoding),
          locale == null ? null : StringsCommand.tag(locale, this),
          roles);
    } catch (IllegalArgumentException unknown) {
      throw wrongUsage(
          "There is no encoding "
              + encoding
              + ". Use a name such as UTF-8, UTF-16, windows-1252 or Shift_JIS.");
    }
  }

  private Problem problem(Change conflict) {
    return Problem.error(
        new Place(file.toString(), Words.quoted(conflict.key()) + ", " + conflict.subject(), null),
        "It is a conflict: since the export, the project has changed it to "
            + quoted(conflict.mine())
            + " and the file to "
            + quoted(conflict.theirs())
            + ". Choose in the studio, or add --keep-mine or --take-theirs.");
  }

  private static String line(Change change) {
    String texts =
        change.isOptional()
            ? quoted(change.mine()) + " in the project, " + quoted(change.theirs()) + " in the file"
            : (change.mine().isEmpty() ? "" : quoted(change.mine()) + " → ")
                + quoted(change.theirs());
    return Words.label(change.kind()).toLowerCase(Locale.ROOT)
        + ": "
        + Report.oneLine(change.key())
        + (change.subject().isEmpty() ? "" : " (" + change.subject() + ")")
        + ": "
        + texts
        + (change.oldSource() ? ", of an old source" : "");
  }

  private static String quoted(String text) {
    return Words.quoted(Report.oneLine(text));
  }
}
