package dev.deckle.studio.editor.screen;

import dev.deckle.shared.catalog.Catalog;
import dev.deckle.shared.menu.PartyBar;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.PanelWidget;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Stacking;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.screen.WidgetKind;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.WidgetEdits;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.tool.screen.Snaps;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Icons;
import dev.deckle.studio.ui.canvas.Drag;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** A tile for each kind of widget, to drag into the picture or to click. */
final class WidgetPalette extends GridPane {
  private final Mockup mockup;
  private final ScreenBoard board;
  private final WidgetCommands commands;
  private Drag drag = Drag.NONE;
  private Widget held = new Widget();
  private boolean dragging;

  WidgetPalette(Mockup mockup, ScreenBoard board, WidgetCommands commands) {
    this.mockup = mockup;
    this.board = board;
    this.commands = commands;
    Controls.styled(this, "widget-palette");
    ColumnConstraints half = new ColumnConstraints();
    half.setPercentWidth(50);
    getColumnConstraints().addAll(half, half);
    for (Class<?> kind : Catalog.offered(WidgetKind.class)) {
      addTile(Words.doc(kind), () -> Widget.of((WidgetKind) Descriptor.of(kind).defaults()));
    }
    for (Stacking.Way way : List.of(Stacking.Way.ROW, Stacking.Way.COLUMN)) {
      addTile(
          "A panel with no background, that places its widgets. " + Words.doc(way),
          () -> WidgetEdits.stack(way));
    }
    addTile(
        "A list of the player's party, with portraits and names, which takes the place of the built-in bar.",
        () -> PartyBar.copy(mockup.workbench().document().project()).widgets().get(0));
  }

  static Ikon iconOf(Widget widget) {
    return !(widget.kind() instanceof PanelWidget)
        ? Icons.of(widget.kind())
        : switch (widget.stacking().way()) {
          case ANCHORED -> Icons.of(widget.kind());
          case ROW -> MaterialDesignV.VIEW_COLUMN_OUTLINE;
          case COLUMN -> MaterialDesignV.VIEW_AGENDA_OUTLINE;
        };
  }

  private void addTile(String doc, Supplier<Widget> make) {
    Widget sample = make.get();
    Label tile =
        Controls.tip(
            Controls.styled(new Label(sample.name(), new FontIcon(iconOf(sample))), "widget-tile"),
            doc + "\nDrag it into the picture, or click to add it to what is selected.");
    tile.setId("new-" + sample.name().toLowerCase(Locale.ROOT));
    tile.setMaxWidth(Double.MAX_VALUE);
    tile.setOnMousePressed(
        event -> {
          board.requestFocus();
          dragging = false;
          held =
              WidgetEdits.named(
                  mockup.screen().orElseGet(Screen::new), roomy(make.get()), sample.name());
        });
    tile.setOnMouseDragged(this::carry);
    tile.setOnMouseReleased(
        event -> {
          carry(event);
          drag.end();
          drag = Drag.NONE;
          if (!dragging && tile.contains(event.getX(), event.getY())) {
            commands.add(held);
          }
          if (selectHeld()) {
            commands.typeWords().run();
          }
        });
    add(tile, getChildren().size() % 2, getChildren().size() / 2);
  }

  private void carry(MouseEvent event) {
    Point2D at = board.screenToLocal(event.getScreenX(), event.getScreenY());
    if (!dragging && board.contains(at)) {
      dragging = true;
      drag = board.bringIn(held);
    }
    drag.to(new Pixel(at.getX(), at.getY()), event.isShortcutDown());
  }

  /** Says whether it is on the screen. */
  private boolean selectHeld() {
    Document document = mockup.workbench().document();
    boolean there = document.project().locate(held.id()).isPresent();
    if (there && !document.selection().equals(List.of(held.id()))) {
      document.select(held.id());
    }
    return there;
  }

  /** An empty row or list would be too small to drop anything into. */
  private static Widget roomy(Widget widget) {
    return widget.isContainer() && widget.framing().paddingX() == 0
        ? widget.with("framing", widget.framing().padded(Snaps.MARGIN, Snaps.MARGIN))
        : widget;
  }
}
