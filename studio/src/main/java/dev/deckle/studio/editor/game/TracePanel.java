package dev.deckle.studio.editor.game;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.deckle.shared.protocol.TraceLine;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.ui.Chooser;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.collections.ListChangeListener;
import javafx.collections.transformation.FilteredList;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** Says why rules did or did not fire, beside the variables. A click on a line selects its rule. */
public final class TracePanel extends SplitPane {
  private enum Sort {
    @dev.deckle.shared.schema.Label("All lines")
    ALL,
    @dev.deckle.shared.schema.Label("Fired")
    FIRED,
    @dev.deckle.shared.schema.Label("Did not fire")
    UNFIRED;

    boolean takes(TraceLine head) {
      return this == ALL
          || (head.kind() == TraceLine.Kind.RULE && head.passed() == (this == FIRED));
    }
  }

  private final Consumer<Id> reveal;
  private final FilteredList<TraceLog.Entry> shown;
  private final ListView<TraceLog.Entry> list = new ListView<>();
  private final TextField filter = new TextField();
  private final ToggleButton follow =
      new ToggleButton("", new FontIcon(MaterialDesignA.ARROW_COLLAPSE_DOWN));
  private Sort sort = Sort.ALL;

  public TracePanel(Workbench workbench, Playing playing, Consumer<Id> reveal) {
    this.reveal = reveal;
    TraceLog log = playing.trace();
    shown = new FilteredList<>(log.entries());
    getStylesheets()
        .add(requireNonNull(TracePanel.class.getResource("/deckle/game.css")).toExternalForm());
    Label empty = Controls.note("");
    empty
        .textProperty()
        .bind(
            Bindings.when(Bindings.isEmpty(log.entries()))
                .then("Play with F5 or F6 to see here why each rule did or did not fire.")
                .otherwise("No line fits the filter."));
    list.setId("trace");
    Controls.styled(list, Tweaks.EDGE_TO_EDGE, "lines");
    list.setItems(shown);
    list.setPlaceholder(empty);
    list.setFixedCellSize(WatchList.ROW_HEIGHT);
    list.setCellFactory(view -> new LineCell());
    list.setOnKeyPressed(
        event -> {
          TraceLog.Entry chosen = list.getSelectionModel().getSelectedItem();
          if (event.getCode() == KeyCode.ENTER && chosen != null) {
            lead(chosen.line());
          }
        });
    // Lines must hold still for someone who has started to read them.
    list.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> follow.setSelected(false));
    list.addEventFilter(ScrollEvent.SCROLL, event -> follow.setSelected(false));
    // Later, because the list must hear of the new lines before it can scroll to them.
    shown.addListener(
        (ListChangeListener<TraceLog.Entry>) change -> Platform.runLater(this::followEnd));
    list.heightProperty()
        .addListener((property, old, height) -> Platform.runLater(this::followEnd));
    follow.setSelected(true);
    follow.selectedProperty().addListener((property, was, now) -> followEnd());
    playing
        .state()
        .subscribe(
            state -> follow.setSelected(follow.isSelected() || state == Playing.State.STARTING));
    VBox faults = new VBox();
    log.faults()
        .addListener(
            (ListChangeListener<TraceLine>)
                change ->
                    faults
                        .getChildren()
                        .setAll(log.faults().stream().limit(2).map(this::banner).toList()));
    WatchList variables = new WatchList(workbench, playing, reveal);
    getItems().addAll(new VBox(bar(log), faults, Controls.growing(list)), variables);
    setDividerPositions(0.72);
    SplitPane.setResizableWithParent(variables, false);
  }

  private Node bar(TraceLog log) {
    filter.setId("trace-filter");
    filter.setPromptText("Filter by any word");
    filter.textProperty().addListener((property, old, text) -> refilter());
    Controls.tip(filter, "Show only the events and rules in which these words come up.");
    Chooser<Sort> sorts =
        new Chooser<>(
            chosen -> {
              sort = chosen;
              refilter();
            });
    sorts.setId("trace-sort");
    sorts.show(List.of(Sort.values()), Words::label, sort);
    Label dropped = Controls.styled(new Label(), Styles.TEXT_MUTED, Styles.TEXT_SMALL);
    dropped
        .textProperty()
        .bind(
            log.dropped()
                .map(
                    count ->
                        count.longValue() == 0
                            ? ""
                            : Words.count(count.longValue(), "line") + " left out"));
    Controls.tip(dropped, "The trace keeps its newest " + TraceLog.MOST_LINES + " lines.");
    follow.setAccessibleText("Follow the newest line");
    return Controls.bar(
        filter,
        Controls.unshortened(Controls.tip(sorts, "Which rules to show.")),
        Controls.spring(),
        dropped,
        Controls.styled(
            Controls.tip(follow, "Follow the newest line."), Styles.FLAT, Styles.BUTTON_ICON),
        Controls.iconButton(MaterialDesignD.DELETE_SWEEP_OUTLINE, "Clear the trace", log::clear));
  }

  private void refilter() {
    List<String> words = List.of(filter.getText().toLowerCase(Locale.ROOT).split("\\s+"));
    Sort chosen = sort;
    shown.setPredicate(
        entry -> chosen.takes(entry.head()) && words.stream().allMatch(entry.words()::contains));
  }

  private void followEnd() {
    if (follow.isSelected() && !shown.isEmpty()) {
      // It scrolls by the length that it had when it was last laid out.
      list.layout();
      list.scrollTo(shown.size() - 1);
    }
  }

  private Node banner(TraceLine fault) {
    Label label = Controls.styled(new Label(fault.text(), icon(fault)), "fault");
    label.setId("fault");
    label.setWrapText(true);
    label.setMaxWidth(Double.MAX_VALUE);
    label.setMinHeight(Region.USE_PREF_SIZE);
    label.setOnMouseClicked(event -> lead(fault));
    return label;
  }

  private void lead(TraceLine line) {
    if (!line.subject().isEmpty()) {
      reveal.accept(new Id(line.subject()));
    }
  }

  private static FontIcon icon(TraceLine line) {
    FontIcon icon =
        new FontIcon(
            switch (line.kind()) {
              case EVENT -> MaterialDesignF.FLASH;
              case RULE ->
                  line.passed()
                      ? MaterialDesignC.CHECK_CIRCLE
                      : MaterialDesignM.MINUS_CIRCLE_OUTLINE;
              case CONDITION -> line.passed() ? MaterialDesignC.CHECK : MaterialDesignC.CLOSE;
              case ACTION -> MaterialDesignA.ARROW_RIGHT;
              case FAULT -> MaterialDesignA.ALERT_OCTAGON;
            });
    return Controls.styled(
        icon,
        switch (line.kind()) {
          case EVENT, ACTION -> Styles.ACCENT;
          case RULE -> line.passed() ? Styles.SUCCESS : Styles.WARNING;
          case CONDITION, FAULT -> line.passed() ? Styles.SUCCESS : Styles.DANGER;
        });
  }

  private final class LineCell extends ListCell<TraceLog.Entry> {
    private final Label time = Controls.styled(new Label(), "time", Styles.TEXT_MUTED);
    private final Label text = new Label();
    private final HBox row = Controls.row(time, text);

    LineCell() {
      setPrefWidth(0);
      // A long line is cut short, with the whole of it in the tooltip.
      Controls.tip(text, " ").getTooltip().textProperty().bind(text.textProperty());
      row.maxWidthProperty().bind(widthProperty().subtract(16));
      setOnMouseClicked(
          event -> Optional.ofNullable(getItem()).ifPresent(entry -> lead(entry.line())));
    }

    @Override
    protected void updateItem(TraceLog.@Nullable Entry entry, boolean empty) {
      super.updateItem(entry, empty);
      setGraphic(entry == null ? null : row);
      if (entry != null) {
        TraceLine line = entry.line();
        boolean detail = TraceLog.isDetail(line);
        time.setText(detail ? "" : String.format(Locale.ROOT, "%.2f s", line.time()));
        text.setText(line.text());
        text.setGraphic(icon(line));
        text.setPadding(new Insets(0, 0, 0, detail ? 20 : 0));
      }
    }
  }
}
