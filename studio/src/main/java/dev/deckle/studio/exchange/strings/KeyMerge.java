package dev.deckle.studio.exchange.strings;

import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.Plural;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.Translation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Merges one row of a file with its key, three ways where the file is one of our exports. */
final class KeyMerge {
  /** A change, and the text that it brings. */
  private record Offer(Change change, Cell cell) {}

  private final Intake intake;
  private final Row row;
  private final boolean ours;
  private final List<Change> ofTheKey = new ArrayList<>();
  private final List<Offer> offers = new ArrayList<>();
  private StringKey key;

  /** In a file of {@code ours}, a row with no stamp was added later, and its base is empty. */
  KeyMerge(
      Intake intake,
      Map<String, Language> languages,
      Row row,
      @Nullable StringKey mine,
      boolean ours) {
    this.intake = intake;
    this.row = row;
    this.ours = ours;
    key = mine == null ? new StringKey(Id.random(), row.key(), "") : mine;
    mergeKey(mine == null);
    Translation source = translation(languages, intake.source);
    for (Cell cell : row.cells()) {
      if (cell.tag().equals(intake.source)) {
        offer(cell, source, source);
      }
    }
    Translation nextSource =
        withTexts(source, taken(intake.source, change -> !change.isOptional()));
    for (Cell cell : row.cells()) {
      if (!cell.tag().equals(intake.source)) {
        offer(cell, translation(languages, cell.tag()), nextSource);
      }
    }
    if (mine == null) {
      ofTheKey.add(
          new Change(
              Change.Kind.NEW_KEY, key.name(), "", "", "", nextSource.shown(Plural.OTHER), false));
    }
  }

  Stream<Change> changes() {
    return Stream.concat(ofTheKey.stream(), offers.stream().map(Offer::change));
  }

  /** Puts the texts into {@code languages}, and returns the key. */
  StringKey apply(Map<String, Language> languages, Predicate<Change> isTaken) {
    // The source's offers are first, so translations are judged against its new text.
    for (String tag : offers.stream().map(offer -> offer.cell.tag()).distinct().toList()) {
      List<Offer> taken = taken(tag, isTaken);
      if (!taken.isEmpty()) {
        Translation next = withTexts(translation(languages, tag), taken);
        Mark mark =
            taken.stream()
                .map(this::markOf)
                .max(
                    Comparator.comparing(
                        each -> each == Mark.DOUBTED ? 2 : each == Mark.DRAFT ? 1 : 0))
                .orElseThrow();
        next = mark.setOn(next);
        boolean onlyDoubted =
            mark == Mark.DOUBTED
                && taken.stream().allMatch(offer -> offer.change.kind() == Change.Kind.MARKED);
        if (!tag.equals(intake.source) && !onlyDoubted) {
          Translation source = translation(languages, intake.source);
          boolean old = isOfOldSource(source);
          // Where the file has lost its source column, the old wording is unknown, and doubt has to
          // say it.
          next =
              old && !original().isEmpty()
                  ? next.withMadeFrom(original().wording())
                  : next.withMadeFrom(source.wording()).withDoubted(next.doubted() || old);
        }
        languages.put(tag, languages.getOrDefault(tag, new Language(tag)).with(Ref.to(key), next));
      }
    }
    return key;
  }

  private void mergeKey(boolean isNew) {
    boolean madePlainSince =
        row.stamp().countedBy().isPresent() && row.stamp().id().equals(Optional.of(key.id()));
    if (row.plural() && !key.plural() && !madePlainSince) {
      key = key.with("plural", true).with("countedBy", row.stamp().countedBy().orElse(""));
      if (!isNew) {
        ofTheKey.add(new Change(Change.Kind.CHANGED, key.name(), "", "Plural", "No", "Yes", false));
      }
    }
    for (Detail detail : Detail.values()) {
      String theirs = Cell.withPlainLineEnds(row.detail(detail));
      String mine = detail.of(key);
      if (theirs.isBlank()
          || Detail.words(theirs).equals(Detail.words(mine))
          || (!isNew && row.stamp().had(detail, theirs))) {
        continue;
      }
      if (!detail.takes(theirs)) {
        intake.warnings.add(
            row.where(), "Its length limit is not a whole number up to 100000, and is left out.");
      } else if (ours && !mine.isEmpty() && !row.stamp().had(detail, mine)) {
        intake.warnings.add(
            row.where(),
            "Its "
                + Words.key(detail)
                + " was changed in both the file and the project. The project's stays.");
      } else {
        key = detail.setOn(key, theirs);
        if (!isNew && !detail.of(key).equals(mine)) {
          ofTheKey.add(
              new Change(
                  mine.isEmpty() ? Change.Kind.ADDED : Change.Kind.CHANGED,
                  key.name(),
                  "",
                  detail.label,
                  mine,
                  theirs,
                  false));
        }
      }
    }
  }

  private void offer(Cell cell, Translation translation, Translation source) {
    if (!key.forms(cell.tag()).contains(cell.form())) {
      intake.warnings.add(
          row.where(),
          (key.plural() ? new Language(cell.tag()).englishName() : "The string")
              + " has no plural form "
              + Words.quoted(cell.form().keyword())
              + ", so that text is left out.");
      return;
    }
    String mine = translation.text(cell.form());
    String part = key.plural() ? cell.form().keyword() : "";
    boolean same = Stamp.essence(mine).equals(Stamp.essence(cell.text()));
    if (cell.use() != Cell.Use.TEXT && !translation.isEmpty()) {
      if (!same
          && cell.use() == Cell.Use.ORIGINAL
          && row.stamp().isPresent()
          && !mine.isEmpty()
          && !isUntouched(cell)) {
        intake.warnings.add(
            row.where(),
            "Its source text was edited in the file. Only translations are taken from this format, so the project's stays.");
      }
    } else if (same) {
      Mark now = Mark.of(translation, source);
      Mark mark = cell.mark();
      boolean said =
          mark != null
              && mark != now
              && (row.stamp().isPresent()
                  ? mark != row.stamp().mark(cell.tag())
                  : mark != Mark.DRAFT || now == Mark.DOUBTED);
      // Approval of an old source's translation leaves it as outdated as it was.
      if (said
          && mark != null
          && (mark == Mark.DOUBTED || cell.tag().equals(intake.source) || !isOfOldSource(source))) {
        offers.add(
            new Offer(
                new Change(
                    Change.Kind.MARKED,
                    key.name(),
                    cell.tag(),
                    part,
                    Words.label(now),
                    Words.label(mark),
                    false),
                cell));
      }
    } else if (mine.isEmpty() || !cell.text().isBlank()) {
      Change.Kind kind = kind(cell, mine);
      boolean old =
          kind != Change.Kind.KEPT && !cell.tag().equals(intake.source) && isOfOldSource(source);
      offers.add(
          new Offer(new Change(kind, key.name(), cell.tag(), part, mine, cell.text(), old), cell));
    }
  }

  private Change.Kind kind(Cell cell, String mine) {
    if (mine.isEmpty()) {
      return Change.Kind.ADDED;
    }
    if (!ours || row.stamp().had(cell.tag(), cell.form(), mine)) {
      return Change.Kind.CHANGED;
    }
    return isUntouched(cell) ? Change.Kind.KEPT : Change.Kind.CONFLICT;
  }

  private boolean isUntouched(Cell cell) {
    return row.stamp().had(cell.tag(), cell.form(), cell.text());
  }

  /** An approval that was exported with a text does not cover that text once it is edited. */
  private Mark markOf(Offer offer) {
    Cell cell = offer.cell;
    Mark exported = row.stamp().mark(cell.tag());
    if (cell.mark() == null) {
      return isUntouched(cell) ? exported : Mark.DRAFT;
    }
    return cell.mark() == Mark.REVIEWED && exported == Mark.REVIEWED && !isUntouched(cell)
        ? Mark.DRAFT
        : cell.mark();
  }

  /** The source text that the translator saw. */
  private Translation original() {
    return Translation.NONE.withTexts(
        row.cells().stream()
            .filter(cell -> cell.tag().equals(intake.source) && cell.use() != Cell.Use.STAND_IN)
            .collect(Collectors.toMap(Cell::form, Cell::text, (first, repeat) -> first)));
  }

  private boolean isOfOldSource(Translation source) {
    Map<Plural, String> seen = original().texts();
    return seen.isEmpty()
        ? row.stamp().isPresent()
            && !row.stamp().had(intake.source, Plural.OTHER, source.text(Plural.OTHER))
        : seen.entrySet().stream()
            .anyMatch(
                form ->
                    !Stamp.essence(form.getValue())
                        .equals(Stamp.essence(source.shown(form.getKey()))));
  }

  private List<Offer> taken(String tag, Predicate<Change> isTaken) {
    return offers.stream()
        .filter(offer -> offer.cell.tag().equals(tag) && isTaken.test(offer.change))
        .toList();
  }

  private static Translation withTexts(Translation translation, List<Offer> taken) {
    Map<Plural, String> texts = translation.texts();
    taken.stream()
        .filter(offer -> offer.change.kind() != Change.Kind.MARKED)
        .forEach(offer -> texts.put(offer.cell.form(), offer.cell.text()));
    return translation.withTexts(texts);
  }

  private Translation translation(Map<String, Language> languages, String tag) {
    Language language = languages.get(tag);
    return language == null ? Translation.NONE : language.translation(Ref.to(key));
  }
}
