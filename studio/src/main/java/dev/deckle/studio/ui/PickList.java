package dev.deckle.studio.ui;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** A button that drops a list to search and choose from. The list is only gathered then. */
public final class PickList extends Button {
  private static final PseudoClass MISSING = PseudoClass.getPseudoClass("missing");

  private final Supplier<List<Offer>> offers;
  private final Function<String, List<Offer>> makers;

  private @Nullable Popup dropped;

  public PickList(Supplier<List<Offer>> offers) {
    this(offers, typed -> List.of());
  }

  /**
   * {@code makers} come last, whatever is searched for, and offer to make something of that name.
   */
  public PickList(Supplier<List<Offer>> offers, Function<String, List<Offer>> makers) {
    this.offers = offers;
    this.makers = makers;
    setMnemonicParsing(false);
    setOnAction(
        event -> {
          if (dropped != null && dropped.isShowing()) {
            dropped.hide();
          } else {
            open();
          }
        });
    addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          // After a click, letters are still the tools' shortcuts, unless the blank needs filling
          // in.
          if (Focus.types(event) && (isMissing() || isFocusVisible())) {
            event.consume();
            // The letter itself is typed next, and goes to the search.
            open();
          }
        });
  }

  /** Makes it look like a blank in a sentence. */
  public PickList asBlank() {
    setGraphic(new FontIcon(MaterialDesignM.MENU_DOWN));
    return Controls.styled(this, "blank");
  }

  public void show(String text, boolean missing) {
    setText(text);
    pseudoClassStateChanged(MISSING, missing);
  }

  boolean isMissing() {
    return getPseudoClassStates().contains(MISSING);
  }

  private void open() {
    List<Offer> all = offers.get();
    Popup popup = new Popup();
    dropped = popup;
    OfferList list = new OfferList(popup::hide);
    TextField search = new TextField();
    search.setId("pick-search");
    search.setPromptText(makers.apply("").isEmpty() ? "Search" : "Search, or type a new name");

    search
        .textProperty()
        .subscribe(
            typed -> {
              list.show(
                  Stream.concat(matching(all, typed), makers.apply(typed.strip()).stream())
                      .toList());
              if (!typed.isBlank()) {
                list.highlight(0);
              }
            });
    popup.getContent().add(Controls.styled(new VBox(search, list), "drop"));
    popup.getScene().addEventFilter(KeyEvent.KEY_PRESSED, list::press);
    // Letters must not reach the tools' shortcuts behind it.
    popup
        .getScene()
        .addEventHandler(
            KeyEvent.KEY_PRESSED,
            event -> {
              if (event.getCode() == KeyCode.ESCAPE) {
                popup.hide();
              }
              event.consume();
            });
    popup.setAutoHide(true);
    Controls.drop(popup, this);
    search.requestFocus();
  }

  /** Labels that start with the search come first, and matches in the detail last. */
  private static Stream<Offer> matching(List<Offer> all, String typed) {
    String wanted = typed.strip().toLowerCase(Locale.ROOT);
    ToIntFunction<Offer> rank =
        offer -> {
          String label = offer.label().toLowerCase(Locale.ROOT);
          return label.equals(wanted)
              ? -1
              : label.startsWith(wanted) ? 0 : label.contains(wanted) ? 1 : 2;
        };
    return all.stream()
        .filter(offer -> offer.mentions(wanted))
        .sorted(Comparator.comparingInt(rank));
  }
}
