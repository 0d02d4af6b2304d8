package dev.deckle.studio.ui;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Makes the small controls that every panel uses, so that they look alike. */
public final class Controls {
  private static final double TOOLTIP_WIDTH = 340;
  private static final double DROP_ROOM = 340;

  private Controls() {}

  public static <T extends Node> T styled(T node, String... classes) {
    node.getStyleClass().addAll(classes);
    return node;
  }

  public static <T extends Control> T tip(T control, String text) {
    if (!text.isEmpty()
        && (control.getTooltip() == null || !control.getTooltip().getText().equals(text))) {
      Tooltip tooltip = new Tooltip(text);
      tooltip.setWrapText(true);
      tooltip.setMaxWidth(TOOLTIP_WIDTH);
      tooltip.setShowDelay(Duration.millis(450));
      control.setTooltip(tooltip);
      control.setAccessibleHelp(text);
    }
    return control;
  }

  public static Button button(String text, Ikon icon, String tip, Runnable action) {
    Button button = tip(new Button(text, new FontIcon(icon)), tip);
    button.setMinWidth(Region.USE_PREF_SIZE);
    button.setOnAction(event -> action.run());
    return button;
  }

  public static Button iconButton(Ikon icon, String tip, Runnable action) {
    Button button = styled(button("", icon, tip, action), Styles.FLAT, Styles.BUTTON_ICON);
    button.setAccessibleText(tip);
    return button;
  }

  /** An icon that stays down while something is so. It leaves the keyboard where it is. */
  public static ToggleButton toggle(Ikon icon, String tip, BooleanProperty on) {
    ToggleButton button =
        styled(tip(new ToggleButton("", new FontIcon(icon)), tip), Styles.FLAT, Styles.BUTTON_ICON);
    button.setAccessibleText(tip);
    button.setFocusTraversable(false);
    button.selectedProperty().bindBidirectional(on);
    return button;
  }

  /** A small button for a crowded panel. It leaves the keyboard where it is. */
  public static Button compact(String text, String tip, Runnable action) {
    Button button = unshortened(styled(tip(new Button(text), tip), "compact"));
    button.setFocusTraversable(false);
    button.setOnAction(event -> action.run());
    return button;
  }

  public static MenuButton menu(String text, Ikon icon, String tip, List<MenuItem> items) {
    MenuButton menu = tip(new MenuButton(text, new FontIcon(icon)), tip);
    menu.setMinWidth(Region.USE_PREF_SIZE);
    menu.getItems().setAll(items);
    return menu;
  }

  public static MenuItem item(String text, @Nullable Ikon icon, Runnable action) {
    MenuItem item = new MenuItem(text, icon == null ? null : new FontIcon(icon));
    // Names are users' text, in which an underscore is just an underscore.
    item.setMnemonicParsing(false);
    item.setOnAction(event -> action.run());
    return item;
  }

  /** Quiet text that wraps, for hints and empty panels. */
  public static Label note(String text) {
    Label label = styled(new Label(text), Styles.TEXT_MUTED);
    label.setWrapText(true);
    label.setMinHeight(Region.USE_PREF_SIZE);
    return label;
  }

  public static Label heading(String text) {
    return styled(unshortened(new Label(text)), "heading");
  }

  /** Never gives up width to its neighbours. */
  public static <T extends Region> T unshortened(T region) {
    region.setMinWidth(Region.USE_PREF_SIZE);
    return region;
  }

  public static HBox bar(Node... children) {
    return styled(new HBox(children), "bar");
  }

  public static HBox row(Node... children) {
    return styled(new HBox(children), "row");
  }

  public static Region spring() {
    return growing(new Region());
  }

  public static <T extends Node> T growing(T node) {
    HBox.setHgrow(node, Priority.ALWAYS);
    VBox.setVgrow(node, Priority.ALWAYS);
    return node;
  }

  /** A hidden node takes no room. */
  public static void show(Node node, boolean shown) {
    node.setVisible(shown);
    node.setManaged(shown);
  }

  public static ScrollPane scrolling(Node content) {
    ScrollPane pane = growing(new ScrollPane(content));
    pane.setFitToWidth(true);
    pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    return pane;
  }

  /**
   * Shows a pop-up under a control, or over it where there is no room. It follows the control as a
   * panel scrolls.
   */
  public static void drop(Popup popup, Node control) {
    if (!popup.isShowing()) {
      javafx.util.Subscription following =
          control
              .localToSceneTransformProperty()
              .subscribe(
                  (was, now) -> {
                    if (popup.isShowing() && control.getScene() != null) {
                      place(popup, control);
                    }
                  });
      popup.setOnHidden(event -> following.unsubscribe());
    }
    place(popup, control);
  }

  private static void place(Popup popup, Node control) {
    javafx.geometry.Bounds at = control.localToScreen(control.getLayoutBounds());
    Window window = control.getScene().getWindow();
    double x =
        Math.max(
            window.getX(),
            Math.min(at.getMinX(), window.getX() + window.getWidth() - OfferList.WIDTH - 8));
    boolean above =
        at.getMaxY() + DROP_ROOM > window.getY() + window.getHeight()
            && at.getMinY() - DROP_ROOM > window.getY();
    popup.setAnchorLocation(
        above
            ? PopupWindow.AnchorLocation.WINDOW_BOTTOM_LEFT
            : PopupWindow.AnchorLocation.WINDOW_TOP_LEFT);
    popup.show(control, x, above ? at.getMinY() - 2 : at.getMaxY() + 2);
  }
}
