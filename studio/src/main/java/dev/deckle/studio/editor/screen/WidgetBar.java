package dev.deckle.studio.editor.screen;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.Framing;
import dev.deckle.shared.screen.Pin;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Widget;
import dev.deckle.studio.edit.WidgetEdits;
import dev.deckle.studio.edit.WidgetWords;
import dev.deckle.studio.tool.screen.Axis;
import dev.deckle.studio.tool.screen.Framings;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.TextBox;
import dev.deckle.studio.ui.Workbench;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** The commonest changes to the chosen widgets: their anchor, what they fill, and their words. */
final class WidgetBar extends HBox {
  /** Stands for a line break, which a field of one line would lose. */
  private static final String BREAK = "↵";

  private final Mockup mockup;
  private final Map<Pin, Button> pins = new EnumMap<>(Pin.class);
  private final Map<Axis, ToggleButton> fills = new EnumMap<>(Axis.class);
  private final GridPane pad = Controls.styled(new GridPane(), "anchor-pad");
  private final TextBox words = Controls.growing(new TextBox(text -> type(this.worded, text)));
  private final HBox wording = Controls.growing(Controls.row(word("Words"), words));
  private final HBox fields = Controls.growing(Controls.row());
  private final Label hint =
      Controls.styled(
          new Label(
              "Click a widget, or drag a box round several. The wheel zooms, Alt-drag pans, and right-click has more."),
          Styles.TEXT_MUTED,
          Styles.TEXT_SMALL);

  /** Whose words are in the field, and what they were before any typing. */
  private Optional<Id> worded = Optional.empty();

  private String untyped = "";

  WidgetBar(Mockup mockup) {
    this.mockup = mockup;
    Controls.styled(this, "bar", "key-bar").getChildren().addAll(fields, hint);
    words.setId("widget-words");
    words.setPromptText("Type what it says");
    Controls.tip(
        words,
        "Kept among the strings, in the language that is chosen at the top of the window. A copy gets a string of its own when it is retyped. Shift+Enter breaks the line.");
    wording.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ENTER && event.isShiftDown()) {
            words.replaceSelection(BREAK);
            event.consume();
          }
        });
    mockup.watch(this::update);
  }

  /** {@code done} runs when Enter or Escape leaves the words. */
  void serve(WidgetCommands commands, Runnable done) {
    for (Pin pin : Pin.values()) {
      Button button =
          Controls.tip(
              new Button(),
              "Anchor to the "
                  + Words.label(pin).toLowerCase(Locale.ROOT)
                  + ", where it then keeps its distance in any window. With Shift, it moves there too.");
      button.setAccessibleText("Anchor " + Words.label(pin).toLowerCase(Locale.ROOT));
      button.setFocusTraversable(false);
      button.setOnMouseClicked(
          event ->
              commands.arrange(
                  "Change anchor",
                  all ->
                      all.anchored()
                          .reframed(
                              (framing, placed) ->
                                  Framings.anchored(
                                      framing,
                                      pin,
                                      event.isShiftDown() ? placed.room() : placed.box(),
                                      placed.room()))));
      pins.put(pin, button);
      pad.add(button, (int) (2 * pin.across()), (int) (2 * pin.down()));
    }
    fields.getChildren().addAll(word("Anchor"), pad);
    for (Axis axis : Axis.values()) {
      BooleanProperty filling = new SimpleBooleanProperty();
      ToggleButton fill =
          axis == Axis.ACROSS
              ? Controls.toggle(MaterialDesignA.ARROW_EXPAND_HORIZONTAL, "Fill the width", filling)
              : Controls.toggle(MaterialDesignA.ARROW_EXPAND_VERTICAL, "Fill the height", filling);
      fill.setOnAction(
          event ->
              commands.arrange(
                  "Change size",
                  all ->
                      all.reframed(
                          (framing, placed) ->
                              Framings.sizedBy(
                                  framing,
                                  axis,
                                  filling.get() ? Framing.Sizing.FILL : Framing.Sizing.FIXED,
                                  placed))));
      fills.put(axis, fill);
      fields.getChildren().add(fill);
    }
    fields
        .getChildren()
        .addAll(
            menu(
                "Align",
                "Line several up, or put one at a side of what it is in.",
                commands::aligning),
            menu("Group", "Put them in a row, a column or a panel.", commands::grouping),
            wording);
    wording
        .focusedProperty()
        .addListener(
            (property, was, focused) -> {
              if (focused) {
                Platform.runLater(done);
              }
            });
  }

  void typeWords() {
    if (worded.isPresent()) {
      words.requestFocus();
      words.selectAll();
    }
  }

  private void update() {
    Screen screen = mockup.screen().orElseGet(Screen::new);
    List<Widget> chosen = mockup.chosen();
    Controls.show(fields, !chosen.isEmpty());
    Controls.show(hint, chosen.isEmpty());
    List<Widget> anchored =
        chosen.stream().filter(widget -> WidgetEdits.isAnchored(screen, widget.id())).toList();
    pad.setDisable(anchored.isEmpty());
    pins.forEach(
        (pin, button) ->
            button.pseudoClassStateChanged(
                PseudoClass.getPseudoClass("chosen"),
                anchored.stream().anyMatch(widget -> widget.framing().anchor() == pin)));
    fills.forEach(
        (axis, fill) ->
            fill.setSelected(chosen.stream().allMatch(widget -> axis.fills(widget.framing()))));
    Optional<String> text =
        chosen.size() == 1
            ? WidgetWords.of(
                mockup.workbench().project(), chosen.get(0), mockup.workbench().language().get())
            : Optional.empty();
    Optional<Id> before = worded;
    String typed = words.getText();
    worded = text.map(any -> chosen.get(0).id());
    /* A click in the tree selects before it takes the keyboard, and must not lose what was typed. */
    if (!worded.equals(before) && !typed.equals(untyped)) {
      words.setText(untyped);
      Platform.runLater(() -> type(before, typed));
    }
    untyped = text.orElse("").replace("\n", BREAK);
    Controls.show(wording, text.isPresent());
    words.show(untyped);
  }

  private void type(Optional<Id> whose, String text) {
    Workbench workbench = mockup.workbench();
    mockup
        .screen()
        .ifPresent(
            screen ->
                whose
                    .flatMap(id -> WidgetEdits.find(screen, id))
                    .ifPresent(
                        widget ->
                            workbench
                                .document()
                                .edit(
                                    "Change words",
                                    project ->
                                        WidgetWords.type(
                                            project,
                                            screen,
                                            widget,
                                            workbench.language().get(),
                                            text.replace(BREAK, "\n")))));
  }

  /**
   * Its items are there only while it is open, so that their shortcuts are not the whole window's.
   */
  private static Button menu(String text, String tip, Supplier<List<MenuItem>> items) {
    ContextMenu menu = new ContextMenu();
    Button button =
        Controls.styled(
            Controls.button(text, MaterialDesignM.MENU_DOWN, tip, () -> {}), Styles.FLAT);
    button.setContentDisplay(ContentDisplay.RIGHT);
    button.setFocusTraversable(false);
    button.setOnAction(
        event -> {
          javafx.geometry.Bounds at = button.localToScreen(button.getLayoutBounds());
          menu.getItems().setAll(items.get());
          menu.show(button.getScene().getWindow(), at.getMinX(), at.getMaxY());
        });
    return button;
  }

  private static Label word(String text) {
    return Controls.unshortened(Controls.styled(new Label(text), "field-label"));
  }
}
