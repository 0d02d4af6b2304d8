package dev.deckle.studio.help;

import static java.util.Objects.requireNonNullElse;

import dev.deckle.studio.help.Block.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;

/** Flattens a page of Markdown into blocks. */
final class Markdown {
  private static final Parser PARSER =
      Parser.builder().extensions(List.of(TablesExtension.create())).build();
  private static final Span PLAIN = new Span("", false, false, false, "");

  private final List<Block> blocks = new ArrayList<>();
  private String mark = "";

  private Markdown() {}

  static List<Block> read(String text) {
    Markdown page = new Markdown();
    page.addAll(PARSER.parse(text), 0);
    return List.copyOf(page.blocks);
  }

  private void addAll(Node parent, int depth) {
    for (Node node : children(parent)) {
      if (node instanceof Heading heading) {
        blocks.add(new Block.Heading(heading.getLevel(), words(heading)));
      } else if (node instanceof Paragraph) {
        addParagraph(node, depth);
      } else if (node instanceof FencedCodeBlock code) {
        blocks.add(new Block.Code(depth, code.getLiteral().stripTrailing()));
      } else if (node instanceof IndentedCodeBlock code) {
        blocks.add(new Block.Code(depth, code.getLiteral().stripTrailing()));
      } else if (node instanceof ListBlock) {
        addList(node, depth + 1);
      } else if (node instanceof BlockQuote) {
        addAll(node, depth + 1);
      } else if (node instanceof TableBlock) {
        addTable(node);
      }
    }
  }

  private void addParagraph(Node paragraph, int depth) {
    if (!words(paragraph).isBlank()) {
      blocks.add(new Block.Paragraph(depth, mark, spans(paragraph, PLAIN)));
      mark = "";
    }
    for (Node node : children(paragraph)) {
      if (node instanceof Image image) {
        blocks.add(new Block.Picture(depth, image.getDestination(), words(image)));
      }
    }
  }

  private void addList(Node list, int depth) {
    int number =
        list instanceof OrderedList ordered
            ? requireNonNullElse(ordered.getMarkerStartNumber(), 1)
            : 0;
    for (Node item : children(list)) {
      mark = list instanceof OrderedList ? number + "." : "•";
      number++;
      addAll(item, depth);
    }
  }

  private void addTable(Node table) {
    List<List<Node>> rows =
        children(table).stream()
            .flatMap(part -> children(part).stream())
            .map(Markdown::children)
            .toList();
    // The root keeps a column of short names from being squeezed by one of sentences.
    List<Double> needs =
        IntStream.range(0, rows.get(0).size())
            .mapToObj(
                column ->
                    Math.sqrt(
                        rows.stream()
                            .mapToInt(row -> words(row.get(column)).length() + 2)
                            .max()
                            .orElseThrow()))
            .toList();
    double all = needs.stream().mapToDouble(need -> need).sum();
    List<Double> shares = needs.stream().map(need -> need / all).toList();
    for (int row = 0; row < rows.size(); row++) {
      blocks.add(
          new Block.Row(
              row == 0, shares, rows.get(row).stream().map(cell -> spans(cell, PLAIN)).toList()));
    }
  }

  private static List<Span> spans(Node parent, Span style) {
    List<Span> spans = new ArrayList<>();
    for (Node node : children(parent)) {
      Span own =
          new Span(
              literal(node),
              style.bold() || node instanceof StrongEmphasis,
              style.italic() || node instanceof Emphasis,
              node instanceof Code,
              node instanceof Link link ? link.getDestination() : style.link());
      if (!own.text().isEmpty()) {
        spans.add(own);
      } else if (!(node instanceof Image)) {
        spans.addAll(spans(node, own));
      }
    }
    return spans;
  }

  private static String literal(Node node) {
    if (node instanceof Text text) {
      return text.getLiteral();
    }
    if (node instanceof Code code) {
      return code.getLiteral();
    }
    if (node instanceof HardLineBreak
        || (node instanceof HtmlInline tag && tag.getLiteral().startsWith("<br"))) {
      return "\n";
    }
    return node instanceof SoftLineBreak ? " " : "";
  }

  private static String words(Node node) {
    return Span.join(spans(node, PLAIN));
  }

  private static List<Node> children(Node parent) {
    return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext).toList();
  }
}
