package dev.deckle.studio.exchange.strings;

import static dev.deckle.studio.exchange.strings.XliffText.children;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.Plural;
import dev.deckle.shared.strings.Plurals;
import java.io.ByteArrayInputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Reads XLIFF 1.2 and 2.0. */
final class XliffReader {
  private final Intake intake;
  private final Element root;
  private final Element file;
  private final String scope;
  private final Map<String, String> targets = new HashMap<>();

  private XliffReader(Intake intake, Element root, Element file, String scope) {
    this.intake = intake;
    this.root = root;
    this.file = file;
    this.scope = scope;
  }

  static List<Row> read(Intake intake, byte[] content) {
    Element root = parse(intake, content);
    if (!root.getLocalName().equals("xliff")) {
      throw intake.refusal("", "It is XML, but not XLIFF. Export it again as XLIFF 1.2 or 2.0.");
    }
    Map<List<String>, Integer> times = new HashMap<>();
    Map<List<String>, Row> rows = new LinkedHashMap<>();
    List<Row> repeats = new ArrayList<>();
    for (Element file : children(root, "file").toList()) {
      String name = first(file.getAttribute("original"), file.getAttribute("id"), "file");
      // One original may come once for each language, and is then the same strings.
      int time = times.merge(List.of(name, file.getAttribute("target-language")), 1, Integer::sum);
      Set<String> keys = new HashSet<>();
      for (Row row :
          new XliffReader(intake, root, file, time == 1 ? name : name + " " + time).rows()) {
        if (keys.add(row.key())) {
          rows.merge(List.of(row.scope(), row.key()), row, Row::joined);
        } else {
          repeats.add(row);
        }
      }
    }
    return Repeats.settle(
        Stream.concat(rows.values().stream(), repeats.stream()).toList(),
        (one, other) -> true,
        intake.warnings);
  }

  /** It loads nothing from outside the file. */
  static DocumentBuilder builder() {
    try {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
      factory.setAttribute(XMLConstants.ACCESS_EXTERNAL_DTD, "");
      factory.setAttribute("jdk.xml.maxElementDepth", "100");
      factory.setAttribute("http://apache.org/xml/properties/locale", Locale.ROOT);
      DocumentBuilder builder = factory.newDocumentBuilder();
      builder.setErrorHandler(new DefaultHandler());
      return builder;
    } catch (ParserConfigurationException impossible) {
      throw new IllegalStateException(impossible);
    }
  }

  private static Element parse(Intake intake, byte[] content) {
    DocumentBuilder builder = builder();
    builder.setEntityResolver(
        (publicId, systemId) -> {
          throw intake.refusal(
              "",
              "It refers to an entity outside itself, which Deckle does not load. Put that text in the file.");
        });
    try {
      return builder
          .parse(
              intake.hints.encoding() == null
                  ? new InputSource(new ByteArrayInputStream(content))
                  : new InputSource(new StringReader(intake.text(content, UTF_8))))
          .getDocumentElement();
    } catch (SAXException | IOException malformed) {
      String where =
          malformed instanceof SAXParseException at && at.getLineNumber() > 0
              ? "line " + at.getLineNumber()
              : "";
      boolean encoding =
          malformed instanceof IOException
              || malformed.getCause() instanceof CharConversionException;
      throw intake.refusal(
          where,
          encoding
              ? "It cannot be read in the encoding that it declares: "
                  + malformed.getMessage()
                  + " "
                  + Intake.NAME_THE_ENCODING
              : "It is not valid XML: " + malformed.getMessage() + " Mend it, or export it again.");
    }
  }

  private static String first(String... texts) {
    return Arrays.stream(texts).filter(text -> !text.isBlank()).findFirst().orElse("");
  }

  private static Stream<Element> units(Element parent) {
    return children(parent, "body", "group", "trans-unit", "unit")
        .flatMap(child -> child.getLocalName().endsWith("unit") ? Stream.of(child) : units(child));
  }

  private static String name(Element unit) {
    return unit.getAttribute(unit.hasAttribute("resname") ? "resname" : "name");
  }

  /** A unit's name is its key, unless it has none or shares it. */
  private List<Row> rows() {
    List<Element> units = units(file).toList();
    intake.countRows(units.size());
    Map<String, Long> uses =
        units.stream().collect(Collectors.groupingBy(XliffReader::name, Collectors.counting()));
    List<Row> rows = new ArrayList<>();
    for (Element unit : units) {
      boolean named =
          uses.getOrDefault(name(unit), 0L) == 1 || unit.hasAttributeNS(XliffExport.OURS, "base");
      String key = named && !name(unit).isEmpty() ? name(unit) : unit.getAttribute("id");
      if (key.isEmpty()) {
        intake.warnings.add(Words.quoted(scope), "A unit has no id, and is left out.");
      } else {
        rows.add(row(unit, key));
      }
    }
    return rows;
  }

  private Row row(Element unit, String key) {
    String where = Words.quoted(key);
    XliffText texts = new XliffText(unit);
    List<Element> parts =
        unit.getLocalName().equals("unit")
            ? children(unit, "segment", "ignorable").toList()
            : List.of(unit);
    String original =
        parts.stream().map(part -> texts.of(part, "source")).collect(Collectors.joining());
    String translated = translation(parts, texts, where);
    if (texts.lostFormatting()) {
      intake.warnings.add(
          where,
          "It has formatting tags that do not say what they stand for. They are dropped, and their text is kept.");
    }
    Optional<Plural> stated = Plural.named(unit.getAttributeNS(XliffExport.OURS, "form"));
    Plural form = stated.orElse(Plural.OTHER);
    List<Cell> cells = new ArrayList<>();
    if (!translated.isEmpty()) {
      String declared =
          first(
              file.getAttribute("target-language"),
              root.getAttribute("trgLang"),
              children(unit, "target")
                  .map(target -> target.getAttribute("xml:lang"))
                  .findFirst()
                  .orElse(""));
      cells.add(
          new Cell(
              targets.computeIfAbsent(declared, intake::target),
              form,
              translated,
              Cell.Use.TEXT,
              mark(parts)));
    }
    String source =
        intake.original(first(file.getAttribute("source-language"), root.getAttribute("srcLang")));
    if (!original.isEmpty()
        && Plurals.of(source).forms().contains(form)
        && cells.stream().noneMatch(cell -> cell.tag().equals(source))) {
      cells.add(new Cell(source, form, original, Cell.Use.ORIGINAL, null));
    }
    return new Row(
        key,
        scope,
        where,
        stated.isPresent(),
        details(unit),
        cells,
        Stamp.read(unit.getAttributeNS(XliffExport.OURS, "base"), key));
  }

  /** Segments are joined in the target's own order. What lies between them needs no translation. */
  private String translation(List<Element> parts, XliffText texts, String where) {
    List<Element> segments =
        parts.stream().filter(part -> !part.getLocalName().equals("ignorable")).toList();
    if (segments.stream().allMatch(segment -> texts.of(segment, "target").isEmpty())) {
      return "";
    }
    if (segments.stream().anyMatch(segment -> children(segment, "target").findAny().isEmpty())) {
      intake.warnings.add(
          where, "Only some of its segments are translated, so its translation is left out.");
      return "";
    }
    return parts.stream()
        .sorted(
            Comparator.comparing(
                part ->
                    children(part, "target")
                        .map(target -> target.getAttribute("order"))
                        .filter(order -> order.matches("\\d{1,9}"))
                        .map(Integer::valueOf)
                        .findFirst()
                        .orElse(parts.indexOf(part) + 1)))
        .map(
            part ->
                texts.of(
                    part, children(part, "target").findAny().isPresent() ? "target" : "source"))
        .collect(Collectors.joining());
  }

  /** That of the segment that has come least far. */
  private static @Nullable Mark mark(List<Element> parts) {
    List<String> states =
        parts.stream()
            .filter(part -> !part.getLocalName().equals("ignorable"))
            .map(
                part ->
                    part.getAttribute("approved").equals("yes")
                        ? "final"
                        : first(
                            part.getAttribute("state"),
                            children(part, "target")
                                .map(target -> target.getAttribute("state"))
                                .findFirst()
                                .orElse("")))
            .toList();
    if (states.stream().anyMatch(state -> state.matches("new|initial|needs-.*"))) {
      return Mark.DOUBTED;
    }
    if (states.stream().allMatch(state -> state.matches("final|signed-off|reviewed"))) {
      return Mark.REVIEWED;
    }
    return states.contains("translated") ? Mark.DRAFT : null;
  }

  private static Map<Detail, String> details(Element unit) {
    Map<Detail, String> details = new EnumMap<>(Detail.class);
    Stream.concat(Stream.of(unit), children(unit, "notes"))
        .flatMap(parent -> children(parent, "note"))
        .forEach(
            note -> {
              String kind = first(note.getAttribute("category"), note.getAttribute("from"));
              if (!kind.equals("numbers") && !note.getTextContent().isBlank()) {
                details.merge(
                    kind.equals("speaker") ? Detail.SPEAKER : Detail.NOTE,
                    note.getTextContent(),
                    (above, line) -> above + "\n" + line);
              }
            });
    String limit =
        first(
            unit.getAttributeNS(XliffExport.OURS, "limit"),
            unit.getAttribute("size-unit").equals("char") ? unit.getAttribute("maxwidth") : "");
    if (!limit.isEmpty()) {
      details.put(Detail.LIMIT, limit);
    }
    return details;
  }
}
