package dev.deckle.studio.inspector;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.project.ColourSpot;
import dev.deckle.shared.project.Pigments;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.vision.ColourSet;
import dev.deckle.shared.vision.MeaningfulColour;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.ColourMarks;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Icons;
import dev.deckle.studio.ui.Latest;
import dev.deckle.studio.ui.Offer;
import dev.deckle.studio.ui.PickList;
import dev.deckle.studio.ui.Theme;
import dev.deckle.studio.ui.Workbench;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The colours of the selected set, and swatches of them as each kind of vision sees them. */
final class ColourSetCard extends VBox {
  private static final double SIDE = 22;

  /** A mark, by its number in the set. Its colour is missing where its thing is. */
  private record Line(int number, MeaningfulColour mark, String where, @Nullable Colour colour) {}

  private record Question(Project project, ColourSet set) {}

  private final Document document;

  /** A colour may need a texture to be read. */
  private final Latest<Question, List<Line>> reading;

  private List<Object> shown = List.of();

  ColourSetCard(Workbench workbench) {
    document = workbench.document();
    reading =
        new Latest<>(
            this::linesOf,
            this::update,
            failure -> workbench.jobs().report("The colours could not be compared", failure));
    setId("colour-set");
    Controls.styled(this, "form");
    document.watch(this::update);
  }

  private void update() {
    Project project = document.project();
    List<Id> selection = document.selection();
    ColourSet set =
        selection.size() != 1
            ? null
            : project
                .locate(selection.get(0))
                .map(found -> project.part(found.file()))
                .filter(ColourSet.class::isInstance)
                .map(ColourSet.class::cast)
                .orElse(null);
    Controls.show(this, set != null);
    if (set == null) {
      return;
    }
    List<Line> lines =
        reading
            .ask(new Question(project, set))
            .filter(answered -> answered.question().set.id().equals(set.id()))
            .map(Latest.Answered::answer)
            .orElse(null);
    Controls.show(this, lines != null);
    if (lines != null && !shown.equals(List.of(set, lines, selection))) {
      shown = List.of(set, lines, selection);
      fill(set, lines, selection.get(0));
    }
  }

  private List<Line> linesOf(Question question) {
    Pigments pigments =
        new Pigments(question.project, document.folder().models(), document.folder().models());
    List<Line> lines = new ArrayList<>();
    for (MeaningfulColour mark : question.set.colours()) {
      Optional<ColourSpot> spot = ColourSpot.of(mark, question.project);
      lines.add(
          new Line(
              lines.size() + 1,
              mark,
              spot.map(ColourSpot::inWords).orElse("What it marks is gone"),
              spot.map(pigments::of).orElse(null)));
    }
    return lines;
  }

  /** One mark is shown with those that it is confused with, if there are any. */
  private void fill(ColourSet set, List<Line> lines, Id selected) {
    Colour chosen =
        lines.stream()
            .filter(line -> line.mark.id().equals(selected))
            .findFirst()
            .map(Line::colour)
            .orElse(null);
    List<Line> alike =
        lines.stream()
            .filter(
                line ->
                    chosen != null
                        && line.colour != null
                        && (set.tooAlike(chosen, line.colour)
                            || !set.confusing(chosen, line.colour).isEmpty()))
            .toList();
    List<Line> listed = alike.size() > 1 ? alike : lines;
    getChildren().setAll(listed.stream().map(this::row).toList());
    if (lines.size() < 2) {
      getChildren()
          .add(Controls.note("Add at least two colours here, or with the eye beside any colour."));
    } else {
      getChildren()
          .add(swatches(set, listed.stream().filter(line -> line.colour != null).toList()));
    }
    getChildren()
        .add(
            selected.equals(set.id())
                ? adder(set)
                : Controls.button(
                    "The whole set",
                    MaterialDesignP.PALETTE_SWATCH_OUTLINE,
                    "Show " + Words.quoted(set.name()) + " and its settings.",
                    () -> document.select(set.id())));
  }

  private Node row(Line line) {
    ColorPicker picker =
        Controls.tip(
            Controls.styled(new ColorPicker(), ColorPicker.STYLE_CLASS_BUTTON, "swatch-picker"),
            "Recolour it where it is.");
    Optional<ColourSpot> spot = ColourSpot.of(line.mark, document.project());
    Object own = spot.map(there -> there.address().read(there.thing())).orElse(null);
    picker.setValue(
        own instanceof Colour colour
            ? Theme.colour(colour)
            : line.colour == null ? Color.TRANSPARENT : Theme.colour(line.colour));
    picker.setDisable(spot.isEmpty());
    picker.setOnAction(
        event ->
            document.edit(
                "Change colour",
                project ->
                    ColourSpot.of(line.mark, project)
                        .map(
                            there ->
                                project.with(
                                    there
                                        .recoloured(old -> Theme.colour(picker.getValue()))
                                        .thing()))
                        .orElse(project)));
    Hyperlink name =
        Controls.tip(
            new Hyperlink(line.number + ". " + line.mark.name()),
            "Compare it with the others, or say what it means.");
    name.setOnAction(event -> document.select(line.mark.id()));
    Label where =
        Controls.tip(
            Controls.styled(new Label(line.where), Styles.TEXT_MUTED, Styles.TEXT_SMALL),
            line.where);
    name.setMnemonicParsing(false);
    VBox words = Controls.growing(new VBox(name, where));
    words.setMinWidth(0);
    words.setPrefWidth(0);
    Button go =
        Controls.iconButton(
            MaterialDesignT.TARGET,
            "Select what has this colour",
            () -> spot.ifPresent(there -> document.select(there.thing().id())));
    go.setDisable(spot.isEmpty());
    return Controls.row(
        Controls.unshortened(picker),
        words,
        go,
        Controls.iconButton(
            MaterialDesignC.CLOSE,
            "Unmark",
            () -> document.edit("Unmark a colour", project -> project.without(line.mark.id()))));
  }

  private PickList adder(ColourSet set) {
    PickList add =
        new PickList(
            () ->
                ColourMarks.offered(set, document.resolution()).stream()
                    .map(
                        spot ->
                            new Offer(
                                spot.thing().name(),
                                Words.label(spot.thing().getClass()) + " › " + spot.label(),
                                Icons.of(spot.thing().getClass()),
                                () ->
                                    document.edit(
                                        "Mark a colour",
                                        project ->
                                            project.with(ColourMarks.toggled(set, List.of(spot))))))
                    .toList());
    add.setId("add-colour");
    add.setText("Add a colour");
    add.setGraphic(new FontIcon(MaterialDesignP.PLUS));
    return Controls.tip(
        add, "Mark a colour of a material, an object, a light, a layer of particles or a widget.");
  }

  private static GridPane swatches(ColourSet set, List<Line> lines) {
    GridPane grid = Controls.styled(new GridPane(1, 3), "part");
    grid.setId("swatches");
    grid.getColumnConstraints().add(new ColumnConstraints(98));
    for (int i = 0; i < lines.size(); i++) {
      grid.getColumnConstraints()
          .add(new ColumnConstraints(0, 0, Double.MAX_VALUE, Priority.ALWAYS, HPos.CENTER, true));
      grid.add(
          Controls.unshortened(
              Controls.styled(
                  new Label("" + lines.get(i).number), Styles.TEXT_MUTED, Styles.TEXT_SMALL)),
          i + 1,
          0);
    }
    addRow(grid, new Label("Full colour"), set, lines, colour -> colour);
    set.kinds()
        .forEach(
            kind ->
                addRow(
                    grid,
                    Controls.tip(new Label(Words.label(kind)), kind.inWords()),
                    set,
                    lines,
                    kind::sees));
    return grid;
  }

  /** Those that are too alike have a sign, since a designer may be colour-blind too. */
  private static void addRow(
      GridPane grid, Label title, ColourSet set, List<Line> lines, UnaryOperator<Colour> eye) {
    int row = grid.getRowCount();
    grid.add(Controls.styled(title, Styles.TEXT_SMALL), 0, row);
    List<Colour> seen = lines.stream().map(line -> eye.apply(requireNonNull(line.colour))).toList();
    for (int i = 0; i < lines.size(); i++) {
      int column = i;
      Colour colour = seen.get(i);
      List<String> alike =
          IntStream.range(0, lines.size())
              .filter(other -> other != column && set.tooAlike(colour, seen.get(other)))
              .mapToObj(other -> Words.quoted(lines.get(other).mark.name()))
              .toList();
      Label swatch =
          Controls.tip(
              new Label(alike.isEmpty() ? "" : "!"),
              Words.quoted(lines.get(i).mark.name())
                  + (alike.isEmpty()
                      ? " is like no other."
                      : " is too like " + String.join(" and ", alike) + "."));
      boolean dark = dev.deckle.shared.vision.Difference.between(colour, Colour.BLACK) < 62;
      swatch.setStyle(
          "-fx-background-color: "
              + colour.hex()
              + "; -fx-text-fill: "
              + (dark ? "white" : "black"));
      swatch.setMinSize(0, SIDE);
      swatch.setMaxWidth(Double.MAX_VALUE);
      grid.add(Controls.styled(swatch, "swatch"), i + 1, row);
    }
  }
}
