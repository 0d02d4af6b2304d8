package dev.deckle.studio.editor.game;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.deckle.shared.protocol.Watched;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The variables of the running game, or as they were when it stopped. A click selects one. */
final class WatchList extends VBox {
  static final double ROW_HEIGHT = 22;

  WatchList(Workbench workbench, Playing playing, Consumer<Id> reveal) {
    ListView<Watched> list = Controls.styled(new ListView<>(), Tweaks.EDGE_TO_EDGE, "lines");
    list.setId("watched");
    list.setFixedCellSize(ROW_HEIGHT);
    Label empty = Controls.styled(Controls.note(""), "padded");
    empty
        .textProperty()
        .bind(
            playing
                .report()
                .map(report -> "The game has no variables.")
                .orElse("Their values show here as you play."));
    list.setPlaceholder(empty);
    list.setCellFactory(view -> new ValueCell(workbench, reveal));
    playing
        .report()
        .subscribe(
            report -> {
              List<Watched> now = report == null ? List.of() : report.watched();
              if (!now.equals(list.getItems())) {
                list.getItems().setAll(now);
              }
            });
    setMinWidth(140);
    getChildren().addAll(Controls.bar(Controls.heading("Variables")), Controls.growing(list));
  }

  private static final class ValueCell extends ListCell<Watched> {
    private final Workbench workbench;
    private final Label name = new Label();
    private final Label value = Controls.styled(new Label(), Styles.TEXT_BOLD);
    private final HBox row = Controls.row(name, Controls.spring(), value);

    ValueCell(Workbench workbench, Consumer<Id> reveal) {
      this.workbench = workbench;
      setPrefWidth(0);
      value.setMinWidth(36);
      value.setAlignment(Pos.CENTER_RIGHT);
      row.prefWidthProperty().bind(widthProperty().subtract(20));
      setOnMouseClicked(
          event ->
              Optional.ofNullable(getItem())
                  .ifPresent(watched -> reveal.accept(new Id(watched.variableId()))));
    }

    @Override
    protected void updateItem(@Nullable Watched watched, boolean empty) {
      super.updateItem(watched, empty);
      setGraphic(watched == null ? null : row);
      if (watched != null) {
        name.setText(
            workbench
                    .project()
                    .named(new Id(watched.variableId()))
                    .map(Named::name)
                    .orElse("A deleted variable")
                + (watched.owner().isEmpty() ? "" : " of " + watched.owner()));
        value.setText(watched.value());
      }
    }
  }
}
