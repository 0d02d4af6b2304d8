package dev.deckle.studio.outline;

import atlantafx.base.theme.Tweaks;
import dev.deckle.shared.component.cut.Scissors;
import dev.deckle.shared.component.zone.Zone;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.Names;
import dev.deckle.studio.edit.NewObjects;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Icons;
import dev.deckle.studio.ui.Workbench;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.collections.ListChangeListener;
import javafx.css.PseudoClass;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Lists what is in the level that is shown, and adds to it. */
public final class Outline extends VBox {
  /** All that a row shows, so that moving an object rebuilds nothing. */
  private record Row(Id id, String name, Ikon icon, boolean heading) {}

  private final Workbench workbench;
  private final Document document;
  private final Supplier<Vec3> spot;
  private final ListView<Row> list = Controls.growing(new ListView<>());
  private final MenuButton add =
      Controls.menu(
          "Add", MaterialDesignP.PLUS, "Add an object or a rule to the level.", List.of());
  private boolean following;

  /** New objects go to {@code spot}; {@code frame} brings the selection into view. */
  public Outline(Workbench workbench, Supplier<Vec3> spot, Consumer<Model> place, Runnable frame) {
    this.workbench = workbench;
    this.spot = spot;
    document = workbench.document();
    setId("outline");
    getChildren().addAll(Controls.bar(Controls.heading("Outline"), Controls.spring(), add), list);
    add.setOnShowing(event -> add.getItems().setAll(additions(place)));
    add.getItems().setAll(additions(place));
    Controls.styled(list, Tweaks.EDGE_TO_EDGE)
        .setPlaceholder(
            Controls.styled(
                Controls.note("There is no level. Make one with New, under Assets."), "padded"));
    list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
    list.setCellFactory(view -> new RowCell());
    list.getSelectionModel()
        .getSelectedItems()
        .addListener(
            (ListChangeListener<Row>)
                change -> {
                  if (!following) {
                    following = true;
                    document.select(chosen());
                    following = false;
                  }
                });
    list.setOnMouseClicked(
        event -> {
          if (event.getClickCount() == 2) {
            frame.run();
          }
        });
    document.watch(this::follow);
  }

  private List<Id> chosen() {
    return list.getSelectionModel().getSelectedItems().stream().map(Row::id).toList();
  }

  private void follow() {
    if (following) {
      return;
    }
    following = true;
    Optional<Level> level = document.shown(Level.class);
    add.setDisable(level.isEmpty());
    List<Row> rows =
        level.stream()
            .flatMap(
                shown ->
                    Stream.of(List.of(shown), shown.objects(), shown.rules())
                        .<Named>flatMap(List::stream))
            .map(
                named -> new Row(named.id(), named.name(), Icons.of(named), named instanceof Level))
            .toList();
    if (!rows.equals(list.getItems())) {
      list.getItems().setAll(rows);
    }
    if (!new HashSet<>(chosen()).equals(new HashSet<>(document.selection()))) {
      list.getSelectionModel().clearSelection();
      IntStream.range(0, rows.size())
          .filter(i -> document.selection().contains(rows.get(i).id))
          .forEach(list.getSelectionModel()::select);
      if (list.lookup(".virtual-flow") instanceof javafx.scene.control.skin.VirtualFlow<?> flow
          && !list.getSelectionModel().isEmpty()) {
        flow.scrollTo(list.getSelectionModel().getSelectedIndex());
      }
    }
    following = false;
  }

  private List<MenuItem> additions(Consumer<Model> place) {
    Menu models = new Menu("Model", Icons.node(Model.class));
    workbench
        .project()
        .all(Model.class)
        .forEach(
            model ->
                models
                    .getItems()
                    .add(Controls.item(model.name(), null, () -> place.accept(model))));
    models.setDisable(models.getItems().isEmpty());
    return List.of(
        models,
        object(new Zone()),
        object(NewObjects.player(workbench.project())),
        object(new Scissors()),
        Controls.item(
            "Empty object", MaterialDesignA.AXIS_ARROW, () -> addObject("Object", List.of())),
        new SeparatorMenuItem(),
        Controls.item("Rule", Icons.of(Rule.class), this::addRule));
  }

  private MenuItem object(Component component) {
    String name = Words.label(component.getClass());
    return Controls.item(name, Icons.of(component), () -> addObject(name, List.of(component)));
  }

  private void addObject(String name, List<Component> components) {
    Level level = document.shown(Level.class).orElseThrow();
    SceneObject object = NewObjects.at(name, spot.get(), level, components);
    document.edit(
        "Add " + name.toLowerCase(Locale.ROOT),
        project -> project.with(level.with(object)),
        List.of(object.id()));
  }

  private void addRule() {
    Level level = document.shown(Level.class).orElseThrow();
    Rule rule = Names.renamed(new Rule(), Names.unique("Rule", level.rules()));
    document.edit("Add rule", project -> project.with(level.with(rule)), List.of(rule.id()));
  }

  private static final class RowCell extends ListCell<Row> {
    RowCell() {
      setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable Row row, boolean empty) {
      super.updateItem(row, empty);
      setText(row == null ? null : row.name);
      setGraphic(row == null ? null : new FontIcon(row.icon));
      pseudoClassStateChanged(PseudoClass.getPseudoClass("child"), row != null && !row.heading);
    }
  }
}
