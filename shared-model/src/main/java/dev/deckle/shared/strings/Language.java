package dev.deckle.shared.strings;

import static java.util.Objects.requireNonNullElse;

import com.ibm.icu.util.ULocale;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Part;
import dev.deckle.shared.schema.Ref;
import java.util.ArrayList;
import java.util.IllformedLocaleException;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

@Doc("The game's texts in one language.")
public record Language(
    @Doc("A BCP 47 tag, such as de or pt-BR.") String tag,
    @Doc("The translated strings.") SortedMap<Ref<StringKey>, Translation> texts)
    implements Part {
  private static final Set<String> KNOWN = Set.of(Locale.getISOLanguages());

  public Language {
    texts = Cells.of(texts);
  }

  public Language(String tag) {
    this(tag, new TreeMap<>());
  }

  public Language() {
    this("en");
  }

  /** The usual spelling of a tag as someone typed it, such as pt-BR for PT_br. */
  public static Optional<String> parseTag(String typed) {
    try {
      Locale locale = new Locale.Builder().setLanguageTag(typed.strip().replace('_', '-')).build();
      // Only the two-letter codes are listed; three letters are taken on trust.
      boolean real = KNOWN.contains(locale.getLanguage()) || locale.getLanguage().length() == 3;
      return real ? Optional.of(locale.toLanguageTag()) : Optional.empty();
    } catch (IllformedLocaleException notATag) {
      return Optional.empty();
    }
  }

  public String englishName() {
    return PseudoLanguage.is(tag)
        ? PseudoLanguage.NAME
        : Locale.forLanguageTag(tag).getDisplayName(Locale.ENGLISH);
  }

  public String ownName() {
    // An exported game has ICU's names, and not Java's.
    ULocale locale = ULocale.forLanguageTag(tag);
    return PseudoLanguage.is(tag) ? PseudoLanguage.NAME : locale.getDisplayName(locale);
  }

  /** {@link Translation#NONE} where it has none. */
  public Translation translation(Ref<StringKey> key) {
    return requireNonNullElse(texts.get(key), Translation.NONE);
  }

  /** Of a plural string, the most general form. */
  public Optional<String> text(Ref<StringKey> key) {
    return Optional.of(translation(key).shown(Plural.OTHER)).filter(text -> !text.isEmpty());
  }

  /** Costs the logarithm of the number of rows. One with no text and no doubt is taken out. */
  public Language with(Ref<StringKey> key, Translation changed) {
    if (changed.equals(translation(key))) {
      return this;
    }
    return new Language(
        tag, Cells.of(texts).with(key, changed.isEmpty() && !changed.doubted() ? null : changed));
  }

  /**
   * Changes the text alone, as is right in the source language. An empty one makes it untranslated.
   */
  public Language withText(Ref<StringKey> key, String text) {
    return with(key, translation(key).withText(Plural.OTHER, text));
  }

  /** Goes through the rows once, in the order of their ids. */
  public static final class Reader {
    private final Iterator<Map.Entry<Ref<StringKey>, Translation>> rows;
    private Map.@Nullable Entry<Ref<StringKey>, Translation> row;

    private Reader(Language language) {
      rows = language.texts.entrySet().iterator();
      row = next(rows);
    }

    /** As {@link Language#translation}, for a key that is not before the last one asked for. */
    public Translation advanceTo(Ref<StringKey> key) {
      for (; row != null; row = next(rows)) {
        int order = row.getKey().compareTo(key);
        if (order >= 0) {
          return order == 0 ? row.getValue() : Translation.NONE;
        }
      }
      return Translation.NONE;
    }
  }

  public Reader reader() {
    return new Reader(this);
  }

  /** The strings that differ from another version's, in the order of their ids. */
  public List<Ref<StringKey>> changedSince(Language other) {
    return differences(other, Integer.MAX_VALUE);
  }

  @SuppressWarnings("ReferenceEquality") // Versions share nearly all their rows.
  private List<Ref<StringKey>> differences(Language other, int most) {
    List<Ref<StringKey>> found = new ArrayList<>();
    if (texts == other.texts) {
      return found;
    }
    Optional<Stream<Ref<StringKey>>> suspects = Cells.of(texts).touchedSince(Cells.of(other.texts));
    if (suspects.isPresent()) {
      return suspects
          .get()
          .filter(key -> !Objects.equals(texts.get(key), other.texts.get(key)))
          .distinct()
          .limit(most)
          .sorted()
          .toList();
    }
    Iterator<Map.Entry<Ref<StringKey>, Translation>> these = texts.entrySet().iterator();
    Iterator<Map.Entry<Ref<StringKey>, Translation>> those = other.texts.entrySet().iterator();
    Map.Entry<Ref<StringKey>, Translation> mine = next(these);
    Map.Entry<Ref<StringKey>, Translation> theirs = next(those);
    while (found.size() < most) {
      if (mine != null && theirs != null && mine.getKey().equals(theirs.getKey())) {
        if (mine.getValue() != theirs.getValue() && !mine.getValue().equals(theirs.getValue())) {
          found.add(mine.getKey());
        }
        mine = next(these);
        theirs = next(those);
      } else if (mine != null && (theirs == null || mine.getKey().compareTo(theirs.getKey()) < 0)) {
        found.add(mine.getKey());
        mine = next(these);
      } else if (theirs != null) {
        found.add(theirs.getKey());
        theirs = next(those);
      } else {
        break;
      }
    }
    return found;
  }

  private static <T> @Nullable T next(Iterator<T> rows) {
    return rows.hasNext() ? rows.next() : null;
  }

  /** A map's own comparison would look every row up, on each edit. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Language language
        && tag.equals(language.tag)
        && texts.size() == language.texts.size()
        && differences(language, 1).isEmpty();
  }

  @Override
  public int hashCode() {
    return 31 * tag.hashCode() + texts.size();
  }
}
