package dev.deckle.studio.exchange.strings;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.Text;

/**
 * The text of an XLIFF source or target, with each inline tag turned back into what it stands for.
 */
final class XliffText {
  private final Map<String, Element> data = new HashMap<>();
  private boolean lostFormatting;

  XliffText(Element unit) {
    children(unit, "originalData")
        .flatMap(all -> children(all, "data"))
        .forEach(each -> data.put(each.getAttribute("id"), each));
  }

  /**
   * Only those in the parent's namespace, so that no module's elements are mistaken for XLIFF's
   * own.
   */
  static Stream<Element> children(Element parent, String... names) {
    return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNextSibling)
        .filter(Element.class::isInstance)
        .map(Element.class::cast)
        .filter(
            child ->
                Objects.equals(child.getNamespaceURI(), parent.getNamespaceURI())
                    && List.of(names).contains(child.getLocalName()));
  }

  boolean lostFormatting() {
    return lostFormatting;
  }

  /** Of the first child with that name. */
  String of(Element parent, String name) {
    return children(parent, name).findFirst().map(this::content).orElse("");
  }

  private String content(Node parent) {
    StringBuilder text = new StringBuilder();
    for (Node node = parent.getFirstChild(); node != null; node = node.getNextSibling()) {
      if (node instanceof Text plain) {
        text.append(plain.getData());
      } else if (node instanceof Element tag) {
        text.append(inline(tag));
      }
    }
    return text.toString();
  }

  private String inline(Element tag) {
    String type = tag.getAttribute("ctype");
    return switch (tag.getLocalName()) {
      case "cp" -> character(tag.getAttribute("hex"));
      case "x", "ph" ->
          type.startsWith(XliffExport.CHARACTER)
              ? character(type.substring(XliffExport.CHARACTER.length()))
              : code(tag, "")
                  .orElse(
                      type.equals("lb") || tag.getAttribute("subType").equals("xlf:lb")
                          ? "\n"
                          : "{" + tag.getAttribute("id") + "}");
      case "bx", "ex", "bpt", "ept", "it", "sc", "ec" -> code(tag, "").orElseGet(this::lost);
      case "g", "pc" ->
          code(tag, "Start").orElseGet(this::lost) + content(tag) + code(tag, "End").orElse("");
      default -> content(tag);
    };
  }

  /** The original code, wherever the tag keeps it. */
  private Optional<String> code(Element tag, String end) {
    Element stored = data.get(tag.getAttribute("dataRef" + end));
    return Stream.of(
            stored == null ? "" : stored.getTextContent(),
            end.isEmpty() ? content(tag) : "",
            tag.getAttribute("equiv" + end),
            end.isEmpty() ? tag.getAttribute("equiv-text") : "")
        .filter(text -> !text.isEmpty())
        .findFirst();
  }

  private String lost() {
    lostFormatting = true;
    return "";
  }

  private static String character(String hex) {
    return hex.matches("(0?\\p{XDigit}|10)?\\p{XDigit}{1,4}")
        ? Character.toString(Integer.parseInt(hex, 16))
        : "\ufffd";
  }
}
