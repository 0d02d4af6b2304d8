package dev.deckle.studio.exchange.strings;

import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.StringKeys;
import dev.deckle.studio.edit.StringEdits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** What a file would change in a project. Nothing is ever taken out. */
public final class StringMerge {
  private final Project project;
  private final List<KeyMerge> keys = new ArrayList<>();
  private final List<Change> changes;
  private final List<String> newLanguages;
  private final List<Problem> warnings;

  public StringMerge(Project project, StringFile file) {
    this.project = project;
    Map<String, Language> languages = languages();
    Map<String, StringKey> byName = new HashMap<>();
    Map<String, String> inAnyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    Map<Id, StringKey> byId = new HashMap<>();
    for (StringKey key : project.stringKeys()) {
      byName.putIfAbsent(Stamp.essence(key.name()), key);
      byId.put(key.id(), key);
      inAnyCase.put(key.name(), key.name());
    }
    Set<String> inFile = file.rows.stream().map(Row::key).collect(Collectors.toSet());
    Set<Id> claimed =
        file.rows.stream()
            .flatMap(row -> row.stamp().id().stream())
            .collect(Collectors.toCollection(HashSet::new));
    boolean ours = !claimed.isEmpty();
    Set<Id> met = new HashSet<>();
    for (Row row : file.rows) {
      Optional<StringKey> stamped = row.stamp().id().map(byId::get);
      Optional<StringKey> mine =
          stamped
              .or(() -> Optional.ofNullable(byName.get(Stamp.essence(row.key()))))
              // A stray space in a spreadsheet does not make a new key.
              .or(
                  () ->
                      Optional.ofNullable(byName.get(row.key().strip()))
                          .filter(
                              key -> !file.columns().isEmpty() && !inFile.contains(key.name())));
      if (mine.isPresent()
          && ((stamped.isEmpty() && claimed.contains(mine.get().id()))
              || !met.add(mine.get().id()))) {
        file.intake.warnings.add(
            row.where(),
            "Another row is for "
                + Words.quoted(mine.get().name())
                + " too, under the name that it had, so this one is left out.");
        continue;
      }
      stamped
          .filter(key -> !Stamp.essence(key.name()).equals(Stamp.essence(row.key())))
          .ifPresent(
              key ->
                  file.intake.warnings.add(
                      row.where(),
                      Words.quoted(row.key())
                          + " has been renamed since the export. Its texts go to "
                          + Words.quoted(key.name())
                          + "."));
      String alike = mine.isPresent() ? null : inAnyCase.get(row.key());
      if (alike != null && !inFile.contains(alike)) {
        file.intake.warnings.add(
            row.where(),
            "The new key "
                + Words.quoted(row.key())
                + " differs from "
                + Words.quoted(alike)
                + " only in letter case. If they are one string, mend the file.");
      }
      keys.add(new KeyMerge(file.intake, languages, row, mine.orElse(null), ours));
    }
    changes =
        keys.stream()
            .flatMap(KeyMerge::changes)
            .sorted(Comparator.comparing(Change::kind))
            .toList();
    newLanguages =
        changes.stream()
            .map(Change::tag)
            .distinct()
            .filter(tag -> !tag.isEmpty() && !languages.containsKey(tag))
            .sorted()
            .toList();
    warnings = file.intake.warnings.list();
  }

  /** Conflicts come first. */
  public List<Change> changes() {
    return changes;
  }

  public List<Change> changes(Change.Kind kind) {
    return changes.stream().filter(change -> change.kind() == kind).toList();
  }

  public List<String> newLanguages() {
    return newLanguages;
  }

  public List<Problem> warnings() {
    return warnings;
  }

  /** As in "2 new keys, 1 new language (Polish), 7 texts added". */
  public String summary() {
    Map<Change.Kind, Long> counts =
        changes.stream().collect(Collectors.groupingBy(Change::kind, Collectors.counting()));
    List<String> parts = new ArrayList<>();
    BiConsumer<Long, String> say =
        (count, words) -> {
          if (count != null && count > 0) {
            String[] around = words.split("\\|", -1);
            parts.add(Words.count(count, around[0]) + around[1]);
          }
        };
    say.accept(counts.get(Change.Kind.CONFLICT), "conflict|");
    say.accept(counts.get(Change.Kind.NEW_KEY), "new key|");
    say.accept(
        (long) newLanguages.size(),
        "new language| ("
            + newLanguages.stream()
                .map(tag -> new Language(tag).englishName())
                .collect(Collectors.joining(", "))
            + ")");
    say.accept(counts.get(Change.Kind.ADDED), "text| added");
    say.accept(counts.get(Change.Kind.CHANGED), "text| changed");
    say.accept(counts.get(Change.Kind.MARKED), "text| marked");
    say.accept(changes.stream().filter(Change::oldSource).count(), "translation| of an old source");
    say.accept(counts.get(Change.Kind.KEPT), "text| newer in the project");
    return parts.isEmpty() ? "No changes" : String.join(", ", parts);
  }

  /**
   * The project afterwards. {@code fromFile} says in which of the optional changes the file wins.
   */
  public Project result(Predicate<Change> fromFile) {
    Map<String, Language> languages = languages();
    Map<Id, StringKey> rows = new LinkedHashMap<>();
    project.stringKeys().forEach(key -> rows.put(key.id(), key));
    for (KeyMerge key : keys) {
      StringKey merged =
          key.apply(languages, change -> !change.isOptional() || fromFile.test(change));
      rows.put(merged.id(), merged);
    }
    Project result =
        rows.isEmpty()
            ? project
            : project.with(Layout.STRING_KEYS, new StringKeys(List.copyOf(rows.values())));
    for (String tag : newLanguages) {
      result = StringEdits.addLanguage(result, tag);
    }
    for (Language language : languages.values()) {
      result = result.with(Layout.fileOf(language), language);
    }
    return result;
  }

  private Map<String, Language> languages() {
    Map<String, Language> languages = new HashMap<>();
    project.languages().forEach(language -> languages.put(language.tag(), language));
    return languages;
  }
}
