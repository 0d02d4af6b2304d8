package dev.deckle.studio.ui;

import atlantafx.base.theme.Tweaks;
import dev.deckle.shared.math.Numbers;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Offers, in a pop-up whose keyboard belongs to a text field. It is as tall as they need. */
public final class OfferList extends ListView<Offer> {
  static final double WIDTH = 360;
  private static final double ROW = 26;
  private static final double ROW_WITH_DETAIL = 40;
  private static final double TALLEST = 290;

  private final Runnable close;

  /** {@code close} runs just before the offer that was chosen. */
  public OfferList(Runnable close) {
    this.close = close;
    Controls.styled(this, "offers", Tweaks.EDGE_TO_EDGE);
    setFocusTraversable(false);
    setPrefWidth(WIDTH);
    setPlaceholder(Controls.note("Nothing matches."));
    setCellFactory(view -> new OfferCell());
  }

  public void show(List<Offer> offers) {
    getItems().setAll(offers);
    getSelectionModel().clearSelection();
    scrollTo(0);
    setPrefHeight(
        Numbers.clamp(offers.stream().mapToDouble(OfferList::height).sum(), ROW, TALLEST) + 2);
  }

  /** The arrows move the highlight, and Enter and Tab choose it. A key that is used is consumed. */
  public void press(KeyEvent event) {
    Offer highlighted = getSelectionModel().getSelectedItem();
    KeyCode key = event.getCode();
    if ((key == KeyCode.DOWN || key == KeyCode.UP) && !getItems().isEmpty()) {
      event.consume();
      int now = getSelectionModel().getSelectedIndex();
      highlight(
          Math.floorMod(key == KeyCode.DOWN ? now + 1 : Math.max(now, 0) - 1, getItems().size()));
    } else if ((key == KeyCode.ENTER || key == KeyCode.TAB) && highlighted != null) {
      event.consume();
      choose(highlighted);
    }
  }

  public void highlight(int index) {
    getSelectionModel().select(index);
    if (index > 0
        && lookup(".virtual-flow") instanceof javafx.scene.control.skin.VirtualFlow<?> flow) {
      flow.scrollTo(index);
    } else {
      scrollTo(index);
    }
  }

  private void choose(Offer offer) {
    close.run();
    offer.choose().run();
  }

  private static double height(Offer offer) {
    return offer.detail().isEmpty() ? ROW : ROW_WITH_DETAIL;
  }

  private final class OfferCell extends ListCell<Offer> {
    OfferCell() {
      setPrefWidth(0);
      // The list must not take the keyboard from the text field.
      addEventFilter(MouseEvent.MOUSE_PRESSED, MouseEvent::consume);
      setOnMouseClicked(
          event -> {
            if (getItem() != null) {
              choose(getItem());
            }
          });
    }

    @Override
    protected void updateItem(@Nullable Offer offer, boolean empty) {
      super.updateItem(offer, empty);
      setGraphic(null);
      setPrefHeight(offer == null ? ROW : height(offer));
      if (offer != null) {
        VBox lines = new VBox(new Label(offer.label()));
        lines.setAlignment(Pos.CENTER_LEFT);
        if (!offer.detail().isEmpty()) {
          lines.getChildren().add(Controls.styled(new Label(offer.detail()), "detail"));
        }
        Ikon icon = offer.icon();
        HBox row = icon == null ? Controls.row(lines) : Controls.row(new FontIcon(icon), lines);
        row.setMaxWidth(WIDTH - 34);
        setGraphic(row);
        setTooltip(null);
        Controls.tip(this, offer.detail());
      }
    }
  }
}
