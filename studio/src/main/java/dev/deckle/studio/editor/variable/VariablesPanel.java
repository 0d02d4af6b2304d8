package dev.deckle.studio.editor.variable;

import atlantafx.base.theme.Tweaks;
import dev.deckle.shared.expression.ConstantTable;
import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.expression.Option;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.project.Places;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Settings;
import dev.deckle.shared.project.Usage;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.RuleEdits;
import dev.deckle.studio.inspector.Declaring;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Icons;
import dev.deckle.studio.ui.Jobs;
import dev.deckle.studio.ui.Workbench;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/**
 * Lists the game's variables, tags, signals, inputs and tables. Beside the list are the selected
 * one's users, or a table's cells.
 */
public final class VariablesPanel extends VBox {
  private record Row(Id id, String name, Class<?> kind, String about) {}

  private final Document document;
  private final ListView<Row> list =
      Controls.styled(new ListView<>(), Tweaks.EDGE_TO_EDGE, "plain-rows");
  private final ListView<Place> users =
      Controls.growing(Controls.styled(new ListView<>(), Tweaks.EDGE_TO_EDGE, "plain-rows"));
  private final Label usersTitle = Controls.heading("");
  private final VBox usage = new VBox(Controls.bar(usersTitle), users);
  private final TableEditor table;
  private final BooleanProperty onShow = new SimpleBooleanProperty();
  private List<?> searched = List.of();
  private boolean following;

  public VariablesPanel(Workbench workbench, Consumer<Id> reveal) {
    document = workbench.document();
    table = new TableEditor(workbench);
    setId("variables");
    List<MenuItem> makers =
        new ArrayList<>(
            RuleEdits.DECLARED.stream()
                .map(
                    kind ->
                        Controls.item(
                            Words.label(kind) + "…",
                            Icons.of(kind),
                            () -> new Declaring(workbench).ask(kind)))
                .toList());
    makers.add(
        Controls.item(
            "Table", Icons.of(ConstantTable.class), () -> workbench.create(ConstantTable.class)));
    MenuButton create =
        Controls.menu(
            "New",
            MaterialDesignP.PLUS,
            "Make a variable, a tag, a signal, an input or a table.",
            makers);
    create.setId("declare");
    Button delete =
        Controls.iconButton(
            MaterialDesignD.DELETE_OUTLINE,
            "Delete it",
            () -> workbench.delete(chosen().stream().toList()));
    delete.disableProperty().bind(list.getSelectionModel().selectedItemProperty().isNull());
    list.setPlaceholder(
        Controls.styled(
            Controls.note("Rules count and remember with variables. Make one with New."),
            "padded"));
    list.setCellFactory(view -> new RowCell());
    list.getSelectionModel()
        .selectedItemProperty()
        .addListener(
            (property, old, row) -> {
              if (!following && row != null) {
                document.select(row.id);
              }
            });
    list.setOnMouseClicked(event -> chosen().ifPresent(named -> document.select(named.id())));
    users.setPlaceholder(Controls.note("Nothing uses it yet."));
    users.setCellFactory(
        view ->
            new ListCell<>() {
              @Override
              protected void updateItem(@Nullable Place place, boolean empty) {
                super.updateItem(place, empty);
                setText(place == null ? null : place.within());
              }
            });
    users.setOnMouseClicked(
        event ->
            Optional.ofNullable(users.getSelectionModel().getSelectedItem())
                .map(Place::subject)
                .map(Id::new)
                .ifPresent(reveal));
    SplitPane split =
        Controls.growing(
            new SplitPane(
                new VBox(Controls.bar(create, Controls.spring(), delete), Controls.growing(list)),
                new StackPane(usage, table)));
    split.setDividerPosition(0, 0.42);
    getChildren().add(split);
    onShow.addListener(shown -> update());
    document.watch(this::update);
  }

  /** Whether its tab is the one in front. It does no work otherwise. */
  public BooleanProperty onShow() {
    return onShow;
  }

  /** Whether something is listed here, or is a part of what is. */
  public static boolean lists(Named thing) {
    return RuleEdits.DECLARED.contains(thing.getClass())
        || thing instanceof Option
        || thing instanceof ConstantTable
        || thing instanceof ConstantTable.Row
        || thing instanceof ConstantTable.Column;
  }

  private Optional<Named> chosen() {
    return Optional.ofNullable(list.getSelectionModel().getSelectedItem())
        .flatMap(row -> document.project().named(row.id));
  }

  private void update() {
    if (!onShow.get() || document.isDragging()) {
      return;
    }
    Project project = document.project();
    Settings settings = project.settings();
    List<Named> all =
        Stream.<List<? extends Named>>of(
                settings.variables(),
                settings.tags(),
                settings.signals(),
                settings.inputs(),
                project.all(ConstantTable.class))
            .<Named>flatMap(List::stream)
            .toList();
    List<Row> rows =
        all.stream()
            .map(named -> new Row(named.id(), named.name(), named.getClass(), about(named)))
            .toList();
    // It keeps to its row while a user of it is selected.
    Optional<Named> current =
        all.stream()
            .filter(
                named ->
                    document.selection().stream()
                        .anyMatch(
                            id ->
                                id.equals(named.id())
                                    || project
                                        .locate(id)
                                        .filter(found -> project.part(found.file()).equals(named))
                                        .isPresent()))
            .findFirst()
            .or(this::chosen);
    following = true;
    if (!rows.equals(list.getItems())) {
      list.getItems().setAll(rows);
    }
    current.ifPresentOrElse(
        named -> list.getSelectionModel().select(all.indexOf(named)),
        list.getSelectionModel()::clearSelection);
    following = false;
    table.setVisible(current.orElse(null) instanceof ConstantTable);
    usage.setVisible(current.isPresent() && !table.isVisible());
    current.ifPresent(
        named -> {
          if (named instanceof ConstantTable constants) {
            table.show(constants);
          } else {
            findUsers(named);
          }
        });
  }

  private void findUsers(Named named) {
    Project stored = document.stored();
    List<?> search = List.of(named.id(), stored);
    usersTitle.setText("What uses " + Words.quoted(named.name()));
    if (!search.equals(searched)) {
      searched = search;
      Jobs.inBackground(
          () -> {
            List<Place> found =
                Usage.of(Set.of(named.id()), stored).stream()
                    .map(use -> Places.of(stored, use.file(), use.address()))
                    .toList();
            Platform.runLater(
                () -> {
                  if (search.equals(searched)) {
                    users.getItems().setAll(found);
                  }
                });
          });
    }
  }

  private static String about(Named named) {
    if (named instanceof Variable variable) {
      return Words.label(variable.holds()) + " · " + Words.label(variable.scope());
    }
    return Words.label(named.getClass())
        + (named instanceof InputAction input ? " · " + Words.label(input.button()) : "");
  }

  private static final class RowCell extends ListCell<Row> {
    RowCell() {
      setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable Row row, boolean empty) {
      super.updateItem(row, empty);
      setGraphic(
          row == null
              ? null
              : Controls.row(
                  new Label(row.name, Icons.node(row.kind)),
                  Controls.spring(),
                  Controls.styled(new Label(row.about), "detail")));
    }
  }
}
