package dev.deckle.studio.exchange.strings;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.Plural;
import dev.deckle.shared.strings.Plurals;
import java.io.LineNumberReader;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fedorahosted.tennera.jgettext.Message;
import org.fedorahosted.tennera.jgettext.catalog.parse.MessageStreamParser;
import org.fedorahosted.tennera.jgettext.catalog.parse.ParseException;

/** Reads gettext's PO files and templates. */
final class PoReader {
  /** The header field that says that each context is a key. */
  static final String KEYED = "X-Deckle-Keys";

  static final String SPEAKER = "[speaker] ";
  static final String LIMIT = "max-length:";
  private static final Pattern CHARSET =
      Pattern.compile("(?im)^\\s*\"Content-Type:[^\\n]*charset=([\\w.:+-]+)");
  private static final Pattern UNREAL_KEY = Pattern.compile("Key:\\t(.+)");

  private final Intake intake;
  private final Map<String, String> header = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final String source;
  private final String target;
  private final Optional<Map<Plural, Integer>> indices;

  private PoReader(Intake intake, List<Message> messages) {
    this.intake = intake;
    messages.stream()
        .filter(Message::isHeader)
        .limit(1)
        .flatMap(message -> requireNonNullElse(message.getMsgstr(), "").lines())
        .map(line -> line.split(":", 2))
        .filter(field -> field.length == 2)
        .forEach(field -> header.put(field[0].strip(), field[1].strip()));
    source = intake.original(field("X-Source-Language"));
    boolean translated =
        messages.stream()
            .anyMatch(
                message ->
                    !message.isHeader()
                        && translations(message).stream().anyMatch(text -> !text.isEmpty()));
    target = translated ? intake.target(field("Language")) : source;
    indices = PluralFormula.indices(field("Plural-Forms"), target);
  }

  static List<Row> read(Intake intake, byte[] content) {
    List<Message> messages =
        parse(
            intake,
            intake.text(
                content, intake.hints.encoding() == null ? declared(intake, content) : UTF_8));
    PoReader reader = new PoReader(intake, messages);
    return Repeats.settle(
        messages.stream().filter(message -> !message.isHeader()).map(reader::row).toList(),
        Row::contradicts,
        intake.warnings);
  }

  private static Charset declared(Intake intake, byte[] content) {
    Matcher named = CHARSET.matcher(new String(content, ISO_8859_1));
    try {
      // A template leaves the word CHARSET for the translator to replace.
      return named.find() && !named.group(1).equals("CHARSET")
          ? Charset.forName(named.group(1))
          : UTF_8;
    } catch (IllegalArgumentException unknown) {
      throw intake.refusal(
          "its header",
          "Its charset, "
              + Words.quoted(named.group(1))
              + ", is not one that Deckle knows. "
              + Intake.NAME_THE_ENCODING);
    }
  }

  private static List<Message> parse(Intake intake, String text) {
    LineNumberReader lines = new LineNumberReader(new StringReader(PoLines.plain(text)));
    List<Message> messages = new ArrayList<>();
    try {
      for (MessageStreamParser parser = new MessageStreamParser(lines);
          parser.hasNext() && messages.size() <= Intake.MOST_ROWS; ) {
        Message message = parser.next();
        if (!message.isObsolete()) {
          messages.add(message);
        }
      }
    } catch (RuntimeException malformed) {
      throw intake.refusal(
          "line " + lines.getLineNumber(),
          "This line or the one before is not valid in a PO file"
              + (malformed instanceof ParseException
                  ? " ("
                      + Detail.words(
                          String.valueOf(malformed.getMessage())
                              .replaceAll(" *\\[line=-?\\d+]", ""))
                      + ")"
                  : "")
              + ". Mend it, or save the file again from a PO editor.");
    }
    intake.countRows(messages.size());
    if (messages.isEmpty()) {
      throw intake.refusal("", "It has no entries. Check that it is the right file.");
    }
    return messages;
  }

  private String field(String name) {
    return header.getOrDefault(name, "");
  }

  private static List<String> translations(Message message) {
    return message.isPlural()
        ? message.getMsgstrPlural()
        : List.of(requireNonNullElse(message.getMsgstr(), ""));
  }

  private Row row(Message message) {
    String context = requireNonNullElse(message.getMsgctxt(), "");
    Stamp stamp = Stamp.NONE;
    boolean keyed = header.containsKey(KEYED);
    Map<Detail, String> details = new EnumMap<>(Detail.class);
    for (String comment : comments(message)) {
      Matcher unreal = UNREAL_KEY.matcher(comment);
      if (Stamp.isOne(comment)) {
        stamp = Stamp.read(comment, context);
        keyed = true;
      } else if (unreal.matches() && !header.containsKey(KEYED)) {
        // Unreal's context is a namespace, a comma and a key, except where it has folded equal
        // texts into one entry.
        keyed |= context.endsWith("," + unreal.group(1).strip());
      } else if (comment.startsWith(SPEAKER)) {
        details.put(Detail.SPEAKER, comment.substring(SPEAKER.length()));
      } else {
        details.merge(Detail.NOTE, comment, (above, line) -> above + "\n" + line);
      }
    }
    message.getFormats().stream()
        .filter(flag -> flag.startsWith(LIMIT))
        .forEach(flag -> details.put(Detail.LIMIT, flag.substring(LIMIT.length())));
    keyed &= !context.isEmpty();
    String key =
        !keyed
            ? (context.isEmpty() ? "" : context + "|") + message.getMsgid()
            : stamp.isPresent() ? context : context.replaceFirst("^,", "");
    String where = Words.quoted(key);
    List<Cell> cells = new ArrayList<>();
    // gettext cannot say that a text is reviewed, so a missing fuzzy mark only says that it is not
    // in doubt.
    Mark mark =
        message.getFormats().contains("fuzzy")
            ? Mark.DOUBTED
            : stamp.mark(target) == Mark.REVIEWED
                ? Mark.REVIEWED
                : stamp.isPresent() ? Mark.DRAFT : null;
    forms(message, where)
        .forEach((form, text) -> cells.add(new Cell(target, form, text, Cell.Use.TEXT, mark)));
    if (cells.isEmpty() || !target.equals(source)) {
      Cell.Use use = keyed ? Cell.Use.ORIGINAL : Cell.Use.STAND_IN;
      if (message.isPlural() && Plurals.of(source).forms().contains(Plural.ONE)) {
        cells.add(new Cell(source, Plural.ONE, message.getMsgid(), use, null));
      }
      cells.add(
          new Cell(
              source,
              Plural.OTHER,
              message.isPlural() ? message.getMsgidPlural() : message.getMsgid(),
              use,
              null));
    }
    cells.removeIf(cell -> cell.text().isEmpty());
    return new Row(key, "", where, message.isPlural(), details, cells, stamp);
  }

  /** Some tools wrap long comments, at spaces and hyphens, so a stamp's lines are joined again. */
  private static List<String> comments(Message message) {
    List<String> comments = new ArrayList<>();
    for (String line : message.getExtractedComments()) {
      String above = comments.isEmpty() ? "" : comments.get(comments.size() - 1);
      if (Stamp.isOne(above) && line.matches("([\\w.-]++(:\\S*+|(?<=-)) ?)++")) {
        comments.set(comments.size() - 1, above + (above.endsWith("-") ? "" : " ") + line);
      } else {
        comments.add(line);
      }
    }
    return comments;
  }

  private Map<Plural, String> forms(Message message, String where) {
    List<String> texts = translations(message);
    if (texts.stream().allMatch(String::isEmpty)) {
      return Map.of();
    }
    Map<Plural, Integer> places =
        !message.isPlural()
            ? Map.of(Plural.OTHER, 0)
            : indices.orElseGet(() -> inUsualOrder(texts.size()));
    if (IntStream.range(0, texts.size())
        .anyMatch(index -> !texts.get(index).isEmpty() && !places.containsValue(index))) {
      intake.warnings.add(
          where,
          "A plural form is left out, because the file's Plural-Forms header does not match it with one of "
              + new Language(target).englishName()
              + ".");
    }
    Map<Plural, String> forms = new EnumMap<>(Plural.class);
    places.forEach(
        (form, index) -> {
          if (index >= 0 && index < texts.size()) {
            forms.put(form, texts.get(index));
          }
        });
    return forms;
  }

  private Map<Plural, Integer> inUsualOrder(int count) {
    intake.warnings.add(
        "its header",
        "It has no Plural-Forms that can be read, so plural forms are taken in the language's usual order.");
    Plurals plurals = Plurals.of(target);
    List<Plural> forms =
        count == plurals.forms().size()
            ? plurals.forms()
            : count == plurals.needed().size() ? plurals.needed() : List.of();
    return forms.stream().collect(Collectors.toMap(form -> form, forms::indexOf));
  }
}
