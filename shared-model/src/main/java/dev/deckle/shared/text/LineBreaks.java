package dev.deckle.shared.text;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import java.util.NavigableSet;
import java.util.TreeSet;

/** Where a language lets a line end. */
public final class LineBreaks {
  private final BreakIterator rules;

  public LineBreaks(String languageTag) {
    ULocale locale = ULocale.forLanguageTag(languageTag);
    // Korean keeps its words whole, and small kana begin no line of Japanese.
    rules =
        BreakIterator.getLineInstance(
            switch (locale.getLanguage()) {
              case "ko" -> locale.setKeywordValue("lw", "phrase");
              case "ja" -> locale.setKeywordValue("lb", "strict");
              default -> locale;
            });
  }

  /** The places in a paragraph at which a new line may begin, and its end. */
  public NavigableSet<Integer> in(String paragraph) {
    NavigableSet<Integer> places = new TreeSet<>();
    rules.setText(paragraph);
    for (int place = rules.next(); place != BreakIterator.DONE; place = rules.next()) {
      places.add(place);
    }
    return places;
  }
}
