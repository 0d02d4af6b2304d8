package dev.deckle.studio.ui;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Dialogs, shown inside the window over its dimmed content. A later one covers an earlier one. */
public final class Sheets extends StackPane {
  private static final double WIDTH = 540;
  private static final double TALLEST_TEXT = 320;

  /** A button of a sheet. It closes the sheet, and then acts. */
  public record Answer(String label, Runnable action, ObservableBooleanValue disabled) {
    public Answer(String label, Runnable action) {
      this(label, action, new SimpleBooleanProperty(false));
    }
  }

  public static final Answer CANCEL = new Answer("Cancel", () -> {});

  private boolean enterIsDown;

  public Sheets() {
    // An Enter that is held after answering one sheet must not answer the next, unread.
    addEventFilter(
        KeyEvent.ANY,
        event -> {
          if (event.getCode() == KeyCode.ENTER) {
            boolean pressed = event.getEventType() == KeyEvent.KEY_PRESSED;
            if (pressed && enterIsDown && isOpen()) {
              event.consume();
            }
            enterIsDown = pressed;
          }
        });
  }

  public void setContent(Node content) {
    if (getChildren().isEmpty()) {
      getChildren().add(content);
    } else {
      getChildren().set(0, content);
    }
    restack();
  }

  public boolean isOpen() {
    return getChildren().size() > 1;
  }

  /** Enter gives the first answer, and Escape the last. */
  public void show(String title, Node body, Answer... answers) {
    open(WIDTH, title, body, answers);
  }

  /** As wide as its body asks to be. */
  public void showWide(String title, Node body, Answer... answers) {
    open(Region.USE_PREF_SIZE, title, body, answers);
  }

  /** As {@link #show}, and returns a way to close it with no answer. */
  public Runnable showClosable(String title, Node body, Answer... answers) {
    return open(WIDTH, title, body, answers);
  }

  private Runnable open(double width, String title, Node body, Answer... answers) {
    StackPane scrim = Controls.styled(new StackPane(), "scrim");
    Node focused = getScene().getFocusOwner();
    Runnable close =
        () -> {
          if (getChildren().remove(scrim)) {
            restack();
            if (focused != null) {
              focused.requestFocus();
            }
          }
        };
    List<Button> buttons = new ArrayList<>();
    HBox foot = Controls.row(Controls.spring());
    for (Answer answer : answers) {
      Button button = new Button(answer.label);
      button.disableProperty().bind(answer.disabled);
      button.setOnAction(
          event -> {
            close.run();
            answer.action.run();
          });
      buttons.add(button);
      foot.getChildren().add(1, button);
    }
    Controls.styled(buttons.get(0), Styles.ACCENT);
    VBox sheet =
        Controls.styled(
            new VBox(Controls.styled(new Label(title), Styles.TITLE_4), body, foot), "sheet");
    sheet.setMaxSize(width, Region.USE_PREF_SIZE);
    sheet.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.ESCAPE) {
            event.consume();
            (event.getCode() == KeyCode.ESCAPE
                    ? buttons.get(buttons.size() - 1)
                    : event.getTarget() instanceof Button || event.getTarget() instanceof Hyperlink
                        ? (ButtonBase) event.getTarget()
                        : buttons.get(0))
                .fire();
          }
        });
    scrim.getChildren().add(sheet);
    getChildren().add(scrim);
    restack();
    // Until a field has its skin it hears no keys.
    scrim.applyCss();
    if (body.lookup(".text-field") instanceof TextField first) {
      first.requestFocus();
      first.selectAll();
    } else {
      buttons.get(0).requestFocus();
    }
    return close;
  }

  public void tell(String title, String message) {
    show(title, text(message), new Answer("OK", () -> {}));
  }

  /** Text of any length, which scrolls once it is long. */
  public static Node text(String message) {
    Label label = new Label(message);
    label.setWrapText(true);
    label.setPrefWidth(WIDTH - 60);
    label.setMinHeight(Region.USE_PREF_SIZE);
    if (message.length() < 600 && message.lines().count() < 12) {
      return label;
    }
    ScrollPane pane = Controls.scrolling(label);
    pane.setPrefViewportHeight(TALLEST_TEXT);
    return pane;
  }

  private void restack() {
    for (Node layer : getChildren()) {
      layer.setDisable(layer != getChildren().get(getChildren().size() - 1));
    }
  }
}
