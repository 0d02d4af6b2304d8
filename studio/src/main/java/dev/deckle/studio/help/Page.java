package dev.deckle.studio.help;

import static java.util.Objects.requireNonNull;

import dev.deckle.studio.ui.Controls;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** A guide with its pictures loaded, which makes the node for each of its blocks. */
record Page(Guide guide, Map<String, Image> pictures, Consumer<Guide.Spot> go) {
  private static final double INDENT = 28;

  /** Reads from the disk, so it is not for the UI thread. */
  static Page load(Path file, Consumer<Guide.Spot> go) {
    Guide guide = Guide.read(file);
    Map<String, Image> pictures = new HashMap<>();
    for (Block block : guide.blocks()) {
      if (block instanceof Block.Picture picture) {
        pictures.put(picture.link(), new Image(guide.beside(picture.link()).toUri().toString()));
      }
    }
    return new Page(guide, pictures, go);
  }

  /** Words that hold {@code sought} are marked. */
  Region draw(Block block, double width, String sought) {
    if (block instanceof Block.Heading heading) {
      return Controls.styled(
          new TextFlow(new Text(heading.text())),
          "guide-heading",
          "level-" + Math.min(heading.level(), 3));
    }
    if (block instanceof Block.Paragraph paragraph) {
      return paragraph(paragraph, width, sought);
    }
    if (block instanceof Block.Code code) {
      return indented(code.depth(), code(code.text()));
    }
    if (block instanceof Block.Picture picture) {
      Image image = requireNonNull(pictures.get(picture.link()));
      ImageView view = new ImageView(image);
      view.setPreserveRatio(true);
      view.setFitWidth(Math.min(image.getWidth(), width - picture.depth() * INDENT));
      view.setAccessibleText(picture.text());
      return indented(picture.depth(), view);
    }
    return row((Block.Row) block, width, sought);
  }

  private Region paragraph(Block.Paragraph paragraph, double width, String sought) {
    TextFlow words = flow(paragraph.spans(), width - paragraph.depth() * INDENT, sought);
    if (paragraph.mark().isEmpty()) {
      return indented(paragraph.depth(), words);
    }
    TextFlow mark = new TextFlow(new Text(paragraph.mark()));
    mark.setMinWidth(INDENT);
    return indented(paragraph.depth() - 1, mark, words);
  }

  private static Node code(String text) {
    Node copy =
        Controls.iconButton(
            MaterialDesignC.CONTENT_COPY,
            "Copy",
            () -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text)));
    return Controls.growing(
        Controls.styled(
            new HBox(Controls.growing(new TextFlow(Controls.styled(new Text(text), "code"))), copy),
            "guide-code"));
  }

  private Region row(Block.Row row, double width, String sought) {
    HBox cells = Controls.styled(new HBox(), row.header() ? "guide-header" : "guide-row");
    for (int column = 0; column < row.cells().size(); column++) {
      cells
          .getChildren()
          .add(flow(row.cells().get(column), Math.floor(width * row.shares().get(column)), sought));
    }
    return cells;
  }

  private static Region indented(int depth, Node... children) {
    HBox line = new HBox(children);
    line.setPadding(new Insets(5, 0, 5, depth * INDENT));
    return line;
  }

  private TextFlow flow(List<Block.Span> spans, double width, String sought) {
    TextFlow flow = Controls.styled(new TextFlow(), "guide-words");
    flow.setMinWidth(width);
    flow.setPrefWidth(width);
    for (Block.Span span : spans) {
      Matcher found =
          Pattern.compile(Pattern.quote(sought), Pattern.CASE_INSENSITIVE).matcher(span.text());
      int done = 0;
      while (!sought.isEmpty() && found.find()) {
        flow.getChildren()
            .addAll(
                text(span, span.text().substring(done, found.start())),
                Controls.styled(text(span, found.group()), "found"));
        done = found.end();
      }
      flow.getChildren().add(text(span, span.text().substring(done)));
    }
    return flow;
  }

  private Text text(Block.Span style, String words) {
    Text text = new Text(words);
    if (style.bold()) {
      Controls.styled(text, "strong");
    }
    if (style.italic()) {
      Controls.styled(text, "stressed");
    }
    if (style.code()) {
      Controls.styled(text, "code");
    }
    guide
        .follow(style.link())
        .ifPresent(
            spot -> Controls.styled(text, "link").setOnMouseClicked(event -> go.accept(spot)));
    return text;
  }
}
