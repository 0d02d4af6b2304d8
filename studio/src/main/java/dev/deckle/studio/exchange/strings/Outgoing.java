package dev.deckle.studio.exchange.strings;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.io.Folders;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.Plural;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.Translation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A project's strings on their way into a file. */
public final class Outgoing {
  private final Project project;
  private final Map<String, Language> languages = new LinkedHashMap<>();

  public Outgoing(Project project) {
    this.project = project;
    project.languages().forEach(language -> languages.put(language.tag(), language));
  }

  /**
   * Writes the whole file, or leaves what was there.
   *
   * @param target the language to go beside the source, which the project need not have yet; a
   *     table with none has them all
   */
  public void write(Path file, Format format, @Nullable String target) {
    List<String> tags =
        Stream.concat(
                Stream.of(source()),
                target == null && format.isTable()
                    ? languages.keySet().stream()
                    : Stream.ofNullable(target))
            .distinct()
            .toList();
    refuseWhatCannotReturn(file, format, tags);
    Path draft = file.resolveSibling("." + Id.random() + ".tmp");
    try {
      byte[] content =
          switch (format) {
            case CSV -> Delimited.write(table(tags), ',');
            case TSV -> Delimited.write(table(tags), '\t');
            case XLSX -> Workbooks.write(table(tags));
            case PO -> PoExport.write(this, requireNonNull(target));
            case POT -> PoExport.write(this, null);
            case XLIFF_1, XLIFF_2 ->
                new XliffExport(this, requireNonNull(target), format == Format.XLIFF_2).write();
          };
      try {
        Files.write(draft, content);
        Folders.rename(draft, file);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException failure) {
      throw new Refusal(
          Place.of(file),
          "It cannot be written: " + Refusal.cause(failure) + ". Choose another name or folder.");
    }
  }

  String title() {
    return project.settings().name();
  }

  String source() {
    return project.settings().sourceLanguage();
  }

  List<StringKey> keys() {
    return project.stringKeys();
  }

  Translation translation(StringKey key, String tag) {
    Language language = languages.get(tag);
    return language == null ? Translation.NONE : language.translation(Ref.to(key));
  }

  List<Cell> cells(StringKey key, String tag) {
    Translation translation = translation(key, tag);
    Mark mark = Mark.of(translation, translation(key, source()));
    return key.forms(tag).stream()
        .filter(form -> !translation.text(form).isEmpty())
        .map(form -> new Cell(tag, form, translation.text(form), Cell.Use.TEXT, mark))
        .toList();
  }

  /** Those that any of the languages has. */
  static List<Plural> forms(StringKey key, List<String> tags) {
    return tags.stream().flatMap(tag -> key.forms(tag).stream()).distinct().sorted().toList();
  }

  /**
   * A plural string has a row for each form. Columns that no key uses are left out, but for notes.
   */
  private List<List<String>> table(List<String> tags) {
    boolean plurals = keys().stream().anyMatch(StringKey::plural);
    List<Detail> details =
        Arrays.stream(Detail.values())
            .filter(
                detail ->
                    detail == Detail.NOTE
                        || keys().stream().anyMatch(key -> !detail.of(key).isEmpty()))
            .toList();
    List<List<String>> lines = new ArrayList<>();
    lines.add(
        line(
            "key",
            plurals ? "form" : null,
            tags.stream().map(Headings::of),
            details.stream().map(Words::key),
            Headings.BASE));
    for (StringKey key : keys()) {
      List<Cell> all = tags.stream().flatMap(tag -> cells(key, tag).stream()).toList();
      for (Plural form : forms(key, tags)) {
        List<Cell> cells = all.stream().filter(cell -> cell.form() == form).toList();
        lines.add(
            line(
                key.name(),
                !plurals ? null : key.plural() ? form.keyword() : "",
                tags.stream()
                    .map(
                        tag ->
                            cells.stream()
                                .filter(cell -> cell.tag().equals(tag))
                                .map(Cell::text)
                                .findFirst()
                                .orElse("")),
                details.stream().map(detail -> detail.of(key)),
                Stamp.of(key, cells).line()));
      }
    }
    return lines;
  }

  private static List<String> line(
      String key,
      @Nullable String form,
      Stream<String> texts,
      Stream<String> details,
      String base) {
    return Stream.of(Stream.of(key), Stream.ofNullable(form), texts, details, Stream.of(base))
        .flatMap(cells -> cells)
        .toList();
  }

  private void refuseWhatCannotReturn(Path file, Format format, List<String> tags) {
    Set<String> names = new HashSet<>();
    boolean gettext = format == Format.PO || format == Format.POT;
    for (StringKey key : keys()) {
      Place place = new Place(file.toString(), Words.quoted(key.name()), null);
      if (key.name().isEmpty() || !names.add(Stamp.essence(key.name()))) {
        throw new Refusal(
            place,
            "The key is empty or is used twice, so its texts could not find their way back. Rename it.");
      }
      if (!format.isTable() && XliffExport.UNWRITABLE.matcher(key.name()).find()) {
        throw new Refusal(
            place, "The key has a control character, which this format cannot hold. Rename it.");
      }
      for (String tag : tags) {
        for (String text : translation(key, tag).texts().values()) {
          if (text.length() > Intake.LONGEST_TEXT) {
            throw new Refusal(
                place,
                "Its "
                    + new Language(tag).englishName()
                    + " text is longer than the limit of "
                    + Intake.LONGEST_TEXT
                    + " letters. Split it.");
          }
          if (gettext && (text.indexOf(0) >= 0 || text.indexOf(4) >= 0)) {
            throw new Refusal(
                place,
                "Its "
                    + new Language(tag).englishName()
                    + " text has a control character that a PO file cannot hold. Type it again, or use another format.");
          }
        }
      }
    }
  }
}
