package dev.deckle.studio.edit;

import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.Plural;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.Translation;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Changes many cells for the price of one, and keeps their states true. */
public final class Rewrite {
  private final Project project;
  private final String sourceTag;
  private final Map<String, Language> changed = new TreeMap<>();

  public Rewrite(Project project) {
    this.project = project;
    sourceTag = project.settings().sourceLanguage();
  }

  public Translation cell(StringKey key, String tag) {
    return language(tag).translation(Ref.to(key));
  }

  public Translation source(StringKey key) {
    return cell(key, sourceTag);
  }

  public Rewrite change(StringKey key, String tag, UnaryOperator<Translation> how) {
    changed.put(tag, language(tag).with(Ref.to(key), how.apply(cell(key, tag))));
    return this;
  }

  /**
   * Types some forms of a cell. A translation becomes a draft, and a source outdates its
   * translations.
   */
  public Rewrite type(StringKey key, String tag, Map<Plural, String> texts) {
    Translation source = source(key);
    texts.forEach(
        (form, text) -> {
          if (!text.equals(key.text(cell(key, tag), form))) {
            // A plain string would go on showing a form that was left from when it was a plural.
            change(
                key,
                tag,
                old ->
                    (key.plural() ? old : old.withTexts(Map.of()))
                        .withText(form, text)
                        .withReviewed(false)
                        .withMadeFrom(tag.equals(sourceTag) ? "" : source.wording()));
          }
        });
    if (!source(key).equals(source)) {
      for (String other : project.settings().translations()) {
        Translation old = cell(key, other);
        if (!old.isEmpty() && old.madeFrom().isEmpty()) {
          change(key, other, same -> same.withMadeFrom(source.wording()));
        }
      }
    }
    return this;
  }

  public Project done() {
    Project result = project;
    for (Language language : changed.values()) {
      result = result.with(Layout.fileOf(language), language);
    }
    return result;
  }

  private Language language(String tag) {
    return changed.computeIfAbsent(tag, project::language);
  }
}
