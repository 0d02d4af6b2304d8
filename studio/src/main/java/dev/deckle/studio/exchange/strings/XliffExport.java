package dev.deckle.studio.exchange.strings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.deckle.shared.strings.Plural;
import dev.deckle.shared.strings.Plurals;
import dev.deckle.shared.strings.StringKey;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/**
 * Writes XLIFF 1.2 and 2.0. What XLIFF has no word for goes in attributes of our own, which tools
 * keep.
 */
final class XliffExport {
  static final String OURS = "urn:deckle:strings:1";

  /**
   * XLIFF 1.2 has no way to write a character that XML forbids, so it becomes a code of this type.
   */
  static final String CHARACTER = "x-character-";

  static final Pattern UNWRITABLE =
      Pattern.compile("[\\x00-\\x08\\x0b\\x0c\\x0e-\\x1f\\ufffe\\uffff]");

  private final Outgoing strings;
  private final String target;
  private final boolean second;
  private final String namespace;
  private final Document document = XliffReader.builder().newDocument();

  XliffExport(Outgoing strings, String target, boolean second) {
    this.strings = strings;
    this.target = target;
    this.second = second;
    namespace = "urn:oasis:names:tc:xliff:document:" + (second ? "2.0" : "1.2");
  }

  byte[] write() throws IOException {
    Element root = document.createElementNS(namespace, "xliff");
    document.appendChild(root);
    root.setAttribute("version", second ? "2.0" : "1.2");
    root.setAttributeNS(XMLConstants.XMLNS_ATTRIBUTE_NS_URI, "xmlns:deckle", OURS);
    Element file = child(root, "file");
    file.setAttribute("original", Detail.words(strings.title()));
    if (second) {
      root.setAttribute("srcLang", strings.source());
      root.setAttribute("trgLang", target);
      file.setAttribute("id", "strings");
    } else {
      file.setAttribute("source-language", strings.source());
      file.setAttribute("target-language", target);
      file.setAttribute("datatype", "plaintext");
    }
    Element body = second ? file : child(file, "body");
    for (StringKey key : strings.keys()) {
      Outgoing.forms(key, List.of(strings.source(), target)).forEach(form -> unit(body, key, form));
    }
    if (second && strings.keys().isEmpty()) {
      child(file, "group").setAttribute("id", "empty");
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    bytes.writeBytes("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n".getBytes(UTF_8));
    try {
      Transformer printer = TransformerFactory.newDefaultInstance().newTransformer();
      printer.setOutputProperty(OutputKeys.OMIT_XML_DECLARATION, "yes");
      printer.transform(new DOMSource(document), new StreamResult(bytes));
    } catch (TransformerException failure) {
      throw new IOException(failure.getMessage(), failure);
    }
    bytes.write('\n');
    return bytes.toByteArray();
  }

  private void unit(Element body, StringKey key, Plural form) {
    Element unit = child(body, second ? "unit" : "trans-unit");
    unit.setAttribute("id", key.id().text() + (key.plural() ? "-" + form.keyword() : ""));
    unit.setAttribute(second ? "name" : "resname", key.name());
    unit.setAttributeNS(XMLConstants.XML_NS_URI, "xml:space", "preserve");
    List<Cell> cells =
        Stream.of(target, strings.source())
            .distinct()
            .flatMap(tag -> strings.cells(key, tag).stream())
            .filter(cell -> cell.form() == form)
            .toList();
    unit.setAttributeNS(OURS, "deckle:base", Stamp.of(key, cells).line());
    List<Map.Entry<String, String>> notes =
        new ArrayList<>(
            List.of(Map.entry("note", key.note()), Map.entry("speaker", key.speaker())));
    if (key.plural()) {
      unit.setAttributeNS(OURS, "deckle:form", form.keyword());
      if (key.forms(target).contains(form)) {
        notes.add(
            Map.entry(
                "numbers",
                "For numbers such as " + Plurals.of(target).examplesInWords(form) + "."));
      } else {
        unit.setAttribute("translate", "no");
      }
    }
    if (key.limit() > 0 && second) {
      unit.setAttributeNS(OURS, "deckle:limit", String.valueOf(key.limit()));
    } else if (key.limit() > 0) {
      unit.setAttribute("maxwidth", String.valueOf(key.limit()));
      unit.setAttribute("size-unit", "char");
    }
    notes.removeIf(note -> note.getValue().isBlank());
    if (second && !notes.isEmpty()) {
      notes(child(unit, "notes"), notes);
    }
    Element segment = second ? child(unit, "segment") : unit;
    text(child(segment, "source"), strings.translation(key, strings.source()).shown(form));
    cells.stream()
        .filter(cell -> cell.tag().equals(target))
        .forEach(
            cell -> {
              Element translated = child(segment, "target");
              text(translated, cell.text());
              (second ? segment : translated)
                  .setAttribute(
                      "state",
                      switch (requireNonNull(cell.mark())) {
                        case DRAFT -> "translated";
                        case REVIEWED -> second ? "reviewed" : "signed-off";
                        case DOUBTED -> second ? "initial" : "needs-review-translation";
                      });
            });
    if (!second) {
      notes(unit, notes);
    }
  }

  private void notes(Element parent, List<Map.Entry<String, String>> notes) {
    for (Map.Entry<String, String> note : notes) {
      Element element = child(parent, "note");
      element.setAttribute(second ? "category" : "from", note.getKey());
      element.setTextContent(UNWRITABLE.matcher(note.getValue()).replaceAll(" "));
    }
  }

  private void text(Element parent, String stored) {
    String text = Cell.withPlainLineEnds(stored);
    int from = 0;
    for (Matcher odd = UNWRITABLE.matcher(text); odd.find(); from = odd.end()) {
      Element code = document.createElementNS(namespace, second ? "cp" : "x");
      String hex = HexFormat.of().withUpperCase().toHexDigits(text.charAt(odd.start()));
      if (second) {
        code.setAttribute("hex", hex);
      } else {
        code.setAttribute("id", String.valueOf(parent.getChildNodes().getLength() / 2 + 1));
        code.setAttribute("ctype", CHARACTER + hex);
      }
      parent.appendChild(document.createTextNode(text.substring(from, odd.start())));
      parent.appendChild(code);
    }
    parent.appendChild(document.createTextNode(text.substring(from)));
  }

  /** On a line of its own. The printer's own indenting would reach into texts. */
  private Element child(Element parent, String name) {
    String indent =
        "\n"
            + "  "
                .repeat(
                    (int)
                        Stream.iterate(
                                parent.getParentNode(),
                                Element.class::isInstance,
                                org.w3c.dom.Node::getParentNode)
                            .count());
    if (!parent.hasChildNodes()) {
      parent.appendChild(document.createTextNode(indent));
    }
    parent.appendChild(document.createTextNode("  "));
    Element child = document.createElementNS(namespace, name);
    parent.appendChild(child);
    parent.appendChild(document.createTextNode(indent));
    return child;
  }
}
