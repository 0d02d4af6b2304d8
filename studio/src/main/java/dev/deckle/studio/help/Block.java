package dev.deckle.studio.help;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * A piece of a guide that is laid out by itself, so that a long page costs only what is in view.
 */
sealed interface Block {
  /** Its words, with no styles. */
  String text();

  /** Words in one style. {@code link} is as the page wrote it, or empty. */
  record Span(String text, boolean bold, boolean italic, boolean code, String link) {
    static String join(List<Span> spans) {
      return spans.stream().map(span -> span.text).collect(Collectors.joining());
    }
  }

  record Heading(int level, String text) implements Block {
    /** The name that a link gives it, as on GitHub. */
    String anchor() {
      return text.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N} _-]", "").replace(' ', '-');
    }
  }

  /**
   * {@code depth} counts the lists and quotations around it. {@code mark} begins an item of a list,
   * and is otherwise empty.
   */
  record Paragraph(int depth, String mark, List<Span> spans) implements Block {
    @Override
    public String text() {
      return Span.join(spans);
    }
  }

  record Code(int depth, String text) implements Block {}

  record Picture(int depth, String link, String text) implements Block {}

  /** A row of a table. Each column takes its share of the width. */
  record Row(boolean header, List<Double> shares, List<List<Span>> cells) implements Block {
    @Override
    public String text() {
      return cells.stream().map(Span::join).collect(Collectors.joining(" "));
    }
  }
}
