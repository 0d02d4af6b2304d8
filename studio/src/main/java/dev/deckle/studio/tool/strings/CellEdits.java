package dev.deckle.studio.tool.strings;

import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.Flaw;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.Plural;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.Translation;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.Names;
import dev.deckle.studio.edit.Rewrite;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** What the table's commands do to the selected cells. Each is one undo step. */
public record CellEdits(Document document, Worklist worklist) {
  private interface Change {
    void make(Rewrite rewrite, StringKey key, String tag);
  }

  public void type(StringKey key, String tag, Map<Plural, String> texts) {
    document.edit(
        "Change " + Words.quoted(key.name()) + " in " + new Language(tag).englishName(),
        project -> new Rewrite(project).type(key, tag, texts).done());
  }

  /** Why a key cannot take a name, if it cannot. */
  public Optional<String> obstacle(StringKey key, String name) {
    if (name.isBlank()) {
      return Optional.of("A key needs a name.");
    }
    String wanted = name.strip();
    return worklist.sheet().keys().stream()
        .filter(other -> other.name().equals(wanted) && !other.id().equals(key.id()))
        .findFirst()
        .map(other -> "Another string has the key " + Words.quoted(wanted) + ".");
  }

  public void rename(StringKey key, String name) {
    document.edit(
        "Rename " + Words.quoted(key.name()),
        project ->
            project
                .find(key.id(), StringKey.class)
                .map(now -> project.with(Names.renamed(now, name.strip())))
                .orElse(project));
  }

  /** Keys stay as they are. */
  public void clear() {
    change(
        "Clear",
        worklist.selection().stream().filter(spot -> spot.column() > 0).toList(),
        (rewrite, key, tag) ->
            rewrite
                .type(key, tag, fill(key, tag, form -> ""))
                .change(key, tag, old -> Translation.NONE));
  }

  public void copySource() {
    change(
        "Copy the source to",
        translations(),
        (rewrite, key, tag) -> {
          if (!rewrite.source(key).isEmpty()) {
            rewrite.type(key, tag, fill(key, tag, rewrite.source(key)::shown));
          }
        });
  }

  /** Flags them all, unless all are flagged. */
  public void toggleDoubt() {
    List<Spot> spots = translations();
    boolean doubt = !spots.stream().allMatch(spot -> worklist.cell(spot).doubted());
    change(
        doubt ? "Flag doubt about" : "Settle doubt about",
        spots,
        (rewrite, key, tag) -> rewrite.change(key, tag, old -> old.withDoubted(doubt)));
  }

  /** Approves those that have a text, unless all of them are approved. */
  public void toggleReviewed() {
    List<Spot> spots =
        translations().stream().filter(spot -> !worklist.cell(spot).isEmpty()).toList();
    boolean approve =
        spots.stream()
            .map(
                spot ->
                    worklist
                        .sheet()
                        .standing(worklist.sheetRow(spot.row()), worklist.tag(spot.column())))
            .anyMatch(
                standing -> standing.doubted() || standing.state() != Translation.State.REVIEWED);
    change(
        approve ? "Review" : "Make a draft of",
        spots,
        (rewrite, key, tag) ->
            rewrite.change(
                key,
                tag,
                old -> approve ? old.approved(rewrite.source(key)) : old.withReviewed(false)));
  }

  /** An outdated text is still right for the new source. */
  public void confirm(StringKey key, String tag) {
    document.edit(
        "Keep " + Words.quoted(key.name()),
        project -> {
          Rewrite rewrite = new Rewrite(project);
          return rewrite
              .change(
                  key,
                  tag,
                  old -> old.withMadeFrom(rewrite.source(key).wording()).withReviewed(false))
              .done();
        });
  }

  public void dismiss(StringKey key, String tag, Flaw.Kind kind, boolean dismissed) {
    document.edit(
        dismissed ? "Dismiss a warning" : "Bring back a warning",
        project ->
            new Rewrite(project)
                .change(key, tag, old -> old.withDismissed(kind, dismissed))
                .done());
  }

  /**
   * The selection, for the clipboard. A single cell is its bare text, unless that would be read as
   * several.
   */
  public String copy() {
    int width = worklist.last().column() - worklist.first().column() + 1;
    List<String> texts =
        worklist.selection().stream()
            .map(
                spot ->
                    spot.column() == 0
                        ? worklist.key(spot.row()).name()
                        : Cells.text(worklist.key(spot.row()), worklist.cell(spot)))
            .toList();
    List<List<String>> rows =
        IntStream.range(0, texts.size() / width)
            .mapToObj(row -> texts.subList(row * width, (row + 1) * width))
            .toList();
    return texts.size() == 1 && Cells.read(texts.get(0)).equals(rows)
        ? texts.get(0)
        : Cells.print(rows);
  }

  /** Selects what it has pasted. */
  public void apply(Paste paste) {
    Spot corner = worklist.first();
    document.edit("Paste", project -> paste.project());
    worklist.select(paste.end(), corner);
  }

  /** A text for each form that a key has in a language. */
  public static Map<Plural, String> fill(StringKey key, String tag, Function<Plural, String> text) {
    Map<Plural, String> texts = new EnumMap<>(Plural.class);
    key.forms(tag).forEach(form -> texts.put(form, text.apply(form)));
    return texts;
  }

  /**
   * The selected translations. Where only keys and sources are selected, those of the language
   * being worked on.
   */
  private List<Spot> translations() {
    int working = worklist.columns().indexOf(worklist.working()) + 1;
    boolean own = worklist.last().column() > 1;
    return worklist.selection().stream()
        .map(spot -> own ? spot : new Spot(spot.row(), working))
        .filter(spot -> spot.column() > 1)
        .distinct()
        .toList();
  }

  private void change(String verb, List<Spot> spots, Change change) {
    if (!spots.isEmpty()) {
      document.edit(
          verb
              + " "
              + (spots.size() == 1
                  ? Words.quoted(worklist.key(spots.get(0).row()).name())
                  : Words.count(spots.size(), "text")),
          project -> {
            Rewrite rewrite = new Rewrite(project);
            spots.forEach(
                spot ->
                    change.make(rewrite, worklist.key(spot.row()), worklist.tag(spot.column())));
            return rewrite.done();
          });
    }
  }
}
