package dev.deckle.shared.text;

import static java.util.Objects.requireNonNull;

import com.ibm.icu.util.ULocale;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.schema.Ref;
import java.awt.font.FontRenderContext;
import java.awt.font.TextAttribute;
import java.awt.font.TextMeasurer;
import java.text.AttributedString;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Shapes and wraps text in one language with a project's fonts. It is for one thread. */
public final class Typesetter {
  private static final FontRenderContext SMOOTH = new FontRenderContext(null, true, true);

  /** A letter with its accents, which one font must draw. */
  private static final Pattern LETTER = Pattern.compile("\\X");

  /** Lets a text fit the very width that it was measured at. */
  private static final double SLACK = 0.05;

  private record Order(String text, @Nullable Ref<Typeface> font, double size, double widest) {}

  private final List<Typeface> typefaces;
  private final Typefaces files;
  private final String languageTag;
  private final Recently<Order, ShapedText> shaped = new Recently<>(1000, text -> 1);
  private final Map<Optional<Ref<Typeface>>, List<FontFile>> chains = new HashMap<>();

  /** ICU takes a while to start, and text that fits on its line can do without. */
  private @Nullable LineBreaks breaks;

  public Typesetter(List<Typeface> typefaces, Typefaces files, String languageTag) {
    this.typefaces = List.copyOf(typefaces);
    this.files = files;
    this.languageTag = languageTag;
  }

  /**
   * Breaks a text into lines no wider than {@code widest}.
   *
   * @param font null for the game's own
   */
  public ShapedText shape(String text, @Nullable Ref<Typeface> font, double size, double widest) {
    Order whole = new Order(text, font, size, Double.POSITIVE_INFINITY);
    ShapedText unbroken = shaped.get(whole, () -> set(whole));
    Order wrapped = new Order(text, font, size, widest);
    return unbroken.width() <= widest + SLACK ? unbroken : shaped.get(wrapped, () -> set(wrapped));
  }

  /**
   * The letters of a text that none of the game's fonts has, each once. A player may see boxes for
   * them.
   */
  public List<String> missing(String text, @Nullable Ref<Typeface> font) {
    List<FontFile> chain = chain(font);
    return LETTER
        .matcher(text)
        .results()
        .map(MatchResult::group)
        .distinct()
        .filter(letter -> chain.stream().noneMatch(file -> file.has(letter)))
        .toList();
  }

  private ShapedText set(Order order) {
    boolean rightToLeft = isRightToLeft(order.text);
    List<ShapedText.Line> lines = new ArrayList<>();
    boolean splitsWord = false;
    for (String paragraph : order.text.lines().toList()) {
      if (paragraph.isBlank()) {
        lines.add(new ShapedText.Line("", null));
        continue;
      }
      TextMeasurer measurer =
          new TextMeasurer(styled(paragraph, order, rightToLeft).getIterator(), SMOOTH);
      NavigableSet<Integer> allowed =
          Double.isInfinite(order.widest)
              ? new TreeSet<>(Set.of(paragraph.length()))
              : breaks().in(paragraph);
      for (int start = 0, end; start < paragraph.length(); start = end) {
        end = start;
        // Each line is measured as it will be drawn, since its last letter is no longer kerned to
        // the next.
        for (int place : allowed.tailSet(start, false)) {
          if (line(paragraph, measurer, start, place).width() > order.widest + SLACK) {
            break;
          }
          end = place;
        }
        if (end == start) {
          end =
              wholeLetters(
                  paragraph,
                  start,
                  Math.min(
                      requireNonNull(allowed.higher(start)) - 1,
                      measurer.getLineBreakIndex(start, (float) Math.max(0, order.widest))));
          while (end < paragraph.length() && Character.isWhitespace(paragraph.charAt(end))) {
            end++;
          }
          splitsWord = true;
        }
        lines.add(line(paragraph, measurer, start, end));
      }
    }
    return new ShapedText(lines, order.size, rightToLeft, splitsWord);
  }

  private static ShapedText.Line line(String paragraph, TextMeasurer measurer, int start, int end) {
    String text = paragraph.substring(start, end).stripTrailing();
    return new ShapedText.Line(
        text, text.isEmpty() ? null : measurer.getLayout(start, start + text.length()));
  }

  /** The end of the last letter that fits, or of the first one. */
  private static int wholeLetters(String paragraph, int start, int fits) {
    int end = start;
    for (Matcher letter = LETTER.matcher(paragraph).region(start, paragraph.length());
        letter.find() && (end == start || letter.end() <= fits); ) {
      end = letter.end();
    }
    return end;
  }

  /**
   * Each letter is in the first font that has it, but spaces and signs keep the font of what they
   * follow.
   */
  private AttributedString styled(String paragraph, Order order, boolean rightToLeft) {
    AttributedString styled = new AttributedString(paragraph);
    styled.addAttribute(
        TextAttribute.RUN_DIRECTION,
        rightToLeft ? TextAttribute.RUN_DIRECTION_RTL : TextAttribute.RUN_DIRECTION_LTR);
    List<FontFile> chain = chain(order.font);
    FontFile current = chain.get(0);
    FontFile system = null;
    int start = 0;
    for (Matcher found = LETTER.matcher(paragraph); found.find(); ) {
      String letter = found.group();
      FontFile next =
          !Character.isLetterOrDigit(letter.codePointAt(0))
                  && current != system
                  && current.has(letter)
              ? current
              : chain.stream().filter(file -> file.has(letter)).findFirst().orElse(system);
      if (next == null) {
        system = FontFile.system();
        next = system;
      }
      if (next != current && found.start() > start) {
        styled.addAttribute(TextAttribute.FONT, current.sized(order.size), start, found.start());
        start = found.start();
      }
      current = next;
    }
    styled.addAttribute(TextAttribute.FONT, current.sized(order.size), start, paragraph.length());
    return styled;
  }

  private boolean isRightToLeft(String text) {
    return Bidi.requiresBidi(text.toCharArray(), 0, text.length())
        && (ULocale.forLanguageTag(languageTag).isRightToLeft()
            || !new Bidi(text, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT).baseIsLeftToRight());
  }

  private LineBreaks breaks() {
    if (breaks == null) {
      breaks = new LineBreaks(languageTag);
    }
    return breaks;
  }

  /** The chosen font, the game's own, those for missing letters, and the built-in ones. */
  private List<FontFile> chain(@Nullable Ref<Typeface> font) {
    return chains.computeIfAbsent(
        Optional.ofNullable(font),
        none -> {
          List<FontFile> chain = new ArrayList<>();
          add(typeface -> Ref.to(typeface).equals(font), chain);
          add(typeface -> typeface.role() == Typeface.Role.MAIN, chain);
          if (chain.isEmpty()) {
            chain.add(FontFile.builtIn());
          }
          add(typeface -> typeface.role() == Typeface.Role.FALLBACK && isFor(typeface), chain);
          add(typeface -> typeface.role() == Typeface.Role.FALLBACK, chain);
          chain.add(FontFile.builtIn());
          chain.addAll(FontFile.builtInFallbacks());
          return chain.stream().distinct().toList();
        });
  }

  private boolean isFor(Typeface typeface) {
    return (languageTag + "-")
        .toLowerCase(Locale.ROOT)
        .startsWith(typeface.language().strip().toLowerCase(Locale.ROOT) + "-");
  }

  private void add(Predicate<Typeface> wanted, List<FontFile> chain) {
    typefaces.stream()
        .filter(wanted)
        .flatMap(typeface -> read(typeface).stream())
        .forEach(chain::add);
  }

  /** What is missing or damaged is passed over; the problems list names it. */
  private Optional<FontFile> read(Typeface typeface) {
    try {
      return Optional.of(files.fontOf(typeface));
    } catch (Refusal unreadable) {
      return Optional.empty();
    }
  }
}
