package dev.deckle.studio.editor.drawing;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.deckle.shared.drawing.DrawnShape;
import dev.deckle.shared.drawing.Likeness;
import dev.deckle.shared.drawing.StockShape;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.Names;
import dev.deckle.studio.ui.Chooser;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Separator;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/**
 * The Shapes tab: the shape on the left, and on the right, a try at it that is scored as the game
 * would. A try is no edit.
 */
public final class ShapeEditor extends VBox {
  private static final Color PASSED = Color.web("#2da44e");
  private static final Color FAILED = Color.web("#d9822b");

  private final Document document;
  private final BooleanProperty onShow = new SimpleBooleanProperty();
  private final Chooser<Id> shapes;
  private final Pad pad;
  private final Pad trial;
  private final Label verdict = Controls.styled(new Label(), Styles.TEXT_BOLD);
  private final Label others = Controls.styled(new Label(), Styles.TEXT_MUTED);
  private final Button rename;
  private final HBox body;
  private final Label empty =
      Controls.styled(
          Controls.note(
              "There are no shapes. Press + to make one for the player to draw, and wait for it with the event “Shape is drawn”."),
          "padded");
  private List<List<Vec3>> tried = List.of();

  /** What the verdict was worked out from. */
  private List<Object> judged = List.of();

  public ShapeEditor(Workbench workbench) {
    document = workbench.document();
    setId("shape-editor");
    shapes = Controls.tip(new Chooser<>(document::select), "The shape to edit.");
    shapes.setPrefWidth(170);
    pad = new Pad(document, "Draw the shape here.", this::redraw);
    pad.setId("shape-pad");
    trial =
        new Pad(
            document,
            "Draw it as a player might.",
            lines -> {
              tried = lines;
              update();
            });
    trial.setId("shape-trial");
    verdict.setId("shape-verdict");
    MenuButton create =
        Controls.styled(
            Controls.menu("", MaterialDesignP.PLUS, "Make a shape.", starts()),
            Styles.FLAT,
            Styles.BUTTON_ICON,
            Tweaks.NO_ARROW);
    create.setId("new-shape");
    create.setAccessibleText("Make a shape");
    rename =
        Controls.iconButton(
            MaterialDesignR.RENAME_BOX,
            "Rename the shape",
            () -> shape().ifPresent(workbench::rename));
    body =
        Controls.growing(
            new HBox(
                side(
                    "The shape",
                    pad,
                    Controls.styled(
                        new Label("Ctrl draws straight lines on the grid."), Styles.TEXT_MUTED)),
                new Separator(Orientation.VERTICAL),
                side("Try it", trial, Controls.row(Controls.unshortened(verdict), others))));
    getChildren().addAll(Controls.bar(shapes, create, rename), body, empty);
    onShow.addListener(
        (property, was, now) -> {
          if (now && document.selection().isEmpty()) {
            shape().ifPresent(shape -> document.select(shape.id()));
          }
          update();
        });
    document.watch(this::update);
  }

  /** Nothing is worked out while it is hidden. */
  public BooleanProperty onShow() {
    return onShow;
  }

  private Optional<DrawnShape> shape() {
    return document.shown(DrawnShape.class);
  }

  private static VBox side(String title, Pad pad, Node foot) {
    HBox head =
        Controls.row(
            Controls.heading(title),
            Controls.spring(),
            Controls.iconButton(
                MaterialDesignB.BACKSPACE_OUTLINE,
                "Take the last stroke back (Backspace)",
                pad::takeBack),
            Controls.iconButton(MaterialDesignD.DELETE_OUTLINE, "Clear every stroke", pad::clear));
    VBox side = Controls.growing(new VBox(head, Controls.growing(pad), foot));
    side.setPadding(new Insets(2, 10, 6, 10));
    side.setPrefSize(0, 0);
    side.setMinSize(0, 0);
    return side;
  }

  private List<MenuItem> starts() {
    return Stream.concat(
            Stream.of(Controls.item("Blank", null, () -> create("Shape", List.of()))),
            Stream.of(StockShape.values())
                .map(
                    stock ->
                        Controls.item(
                            Words.label(stock),
                            null,
                            () -> create(Words.label(stock), stock.lines()))))
        .toList();
  }

  private void create(String name, List<DrawnShape.Line> lines) {
    DrawnShape shape =
        Names.renamed(
            new DrawnShape().withLines(lines),
            Names.unique(name, document.project().all(DrawnShape.class)));
    document.edit("New drawn shape", project -> project.with(shape), List.of(shape.id()));
  }

  private void redraw(List<List<Vec3>> lines) {
    shape()
        .ifPresent(
            shape ->
                document.edit(
                    lines.size() > shape.lines().size() ? "Draw a stroke" : "Remove strokes",
                    project ->
                        project.with(
                            shape.withLines(lines.stream().map(DrawnShape.Line::new).toList())),
                    List.of(shape.id())));
  }

  private void update() {
    if (!onShow.get()) {
      return;
    }
    List<DrawnShape> all = document.project().all(DrawnShape.class);
    DrawnShape shape = shape().orElse(null);
    shapes.show(
        all.stream().map(DrawnShape::id).toList(),
        id -> document.project().named(id).orElseThrow().name(),
        shape == null ? null : shape.id());
    Controls.show(body, shape != null);
    Controls.show(empty, shape == null);
    rename.setDisable(shape == null);
    if (shape != null && !judged.equals(List.of(shape, all, tried))) {
      judged = List.of(shape, all, tried);
      pad.show(shape.lines().stream().map(DrawnShape.Line::points).toList(), null);
      judge(shape, all);
    }
  }

  private void judge(DrawnShape shape, List<DrawnShape> all) {
    double score = score(shape);
    boolean passes = score >= shape.passMark();
    trial.show(tried, passes ? PASSED : FAILED);
    verdict.setText(
        tried.isEmpty()
            ? "No score yet"
            : Numbers.brief(score, 0)
                + "%: "
                + (passes ? "it passes" : "it needs " + Numbers.brief(shape.passMark(), 0) + "%"));
    String alike =
        all.stream()
            .filter(other -> !other.id().equals(shape.id()) && score(other) >= other.passMark())
            .map(other -> Words.quoted(other.name()))
            .collect(Collectors.joining(" and "));
    others.setText(
        alike.isEmpty() ? "" : "It " + (passes ? "also " : "") + "passes as " + alike + ".");
  }

  private double score(DrawnShape shape) {
    return new Likeness(shape).ofNewest(tried, UnaryOperator.identity());
  }
}
