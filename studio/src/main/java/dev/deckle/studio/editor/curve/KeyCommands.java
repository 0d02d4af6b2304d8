package dev.deckle.studio.editor.curve;

import dev.deckle.shared.curve.Key;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.edit.CurveEdits;
import dev.deckle.studio.edit.TangentEdits;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.tool.Plot;
import dev.deckle.studio.ui.Controls;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;

/** What the keyboard and the right-click menu do in a curve's graph. */
record KeyCommands(KeyChoice choice, CurveBoard board, Runnable type, Consumer<String> say) {
  private static final DataFormat KEYS = new DataFormat("application/x-deckle-curve-keys");

  /**
   * Returns whether the key was used. These are always taken, so that they never reach the level's
   * objects.
   */
  boolean press(KeyEvent event) {
    if (event.getCode().isArrowKey() || event.getCode() == KeyCode.BACK_SPACE) {
      switch (event.getCode()) {
        case LEFT, KP_LEFT -> nudge(-1, 0);
        case RIGHT, KP_RIGHT -> nudge(1, 0);
        case UP, KP_UP -> nudge(0, 1);
        case DOWN, KP_DOWN -> nudge(0, -1);
        default -> remove("Remove");
      }
      return true;
    }
    Optional<MenuItem> item =
        items().stream()
            .filter(each -> each.getAccelerator() != null && each.getAccelerator().match(event))
            .findFirst();
    item.filter(found -> !found.isDisable()).ifPresent(MenuItem::fire);
    return item.isPresent();
  }

  List<MenuItem> items() {
    Optional<Pixel> pointer = board.pointer();
    List<Key> keys = choice.keys();
    Menu tangents = new Menu("Tangent");
    for (Key.Tangent tangent : Key.Tangent.values()) {
      tangents
          .getItems()
          .add(
              ticked(
                  Words.label(tangent),
                  keys.stream().allMatch(key -> key.tangent() == tangent),
                  () ->
                      choice.edit(
                          "Change tangent",
                          (curve, chosen) -> TangentEdits.setTangent(curve, chosen, tangent))));
    }
    boolean weighted = keys.stream().allMatch(Key::weighted);
    tangents
        .getItems()
        .addAll(
            new SeparatorMenuItem(),
            ticked(
                "Weighted",
                weighted,
                () ->
                    choice.edit(
                        "Change tangent",
                        (curve, chosen) -> TangentEdits.setWeighted(curve, chosen, !weighted))));
    return List.of(
        item("Add a key here", "", () -> pointer.ifPresent(at -> board.addKey(at, false))),
        ofKeys(item("Type the numbers", "Enter", type)),
        ofKeys(tangents),
        new SeparatorMenuItem(),
        ofKeys(
            item(
                "Cut",
                "Shortcut+X",
                () -> {
                  copy();
                  remove("Cut");
                })),
        ofKeys(item("Copy", "Shortcut+C", this::copy)),
        item("Paste here", "Shortcut+V", () -> paste(pointer.map(board::timeAt))),
        item("Paste at the same times", "Shortcut+Shift+V", () -> paste(Optional.empty())),
        ofKeys(item("Delete", "Delete", () -> remove("Remove"))),
        new SeparatorMenuItem(),
        item(
            "Select all keys",
            "Shortcut+A",
            () -> choice.curve().ifPresent(curve -> choice.choose(curve, 0, curve.keys().size()))),
        item("Frame", "F", board::frameChosen));
  }

  private void nudge(int later, int higher) {
    Plot plot = board.plot();
    choice.edit(
        choice.label("Move"),
        (curve, chosen) ->
            CurveEdits.move(
                curve,
                chosen,
                later * Plot.fine(plot.timeStep()),
                higher * Plot.fine(plot.valueStep())));
  }

  private void remove(String verb) {
    choice.edit(choice.label(verb), CurveEdits::remove);
    choice.curve().ifPresent(curve -> choice.choose(curve, Set.of()));
  }

  private void copy() {
    Clipboard.getSystemClipboard().setContent(Map.of(KEYS, CurveEdits.toText(choice.keys())));
    say.accept(
        "Copied " + Words.count(choice.keys().size(), "key") + ". Ctrl+V pastes at the pointer.");
  }

  private void paste(Optional<Double> at) {
    List<Key> copied =
        Clipboard.getSystemClipboard().getContent(KEYS) instanceof String text
            ? CurveEdits.fromText(text)
            : List.of();
    if (copied.isEmpty()) {
      say.accept("There are no keys to paste. Copy some first.");
      return;
    }
    double time = at.orElse(copied.get(0).time());
    choice
        .curve()
        .map(curve -> CurveEdits.paste(curve, copied, time))
        .ifPresent(
            pasted -> {
              choice.put("Paste keys", pasted);
              choice.choose(pasted, CurveEdits.indexFrom(pasted, time), copied.size());
              board.keepChosenInView();
            });
  }

  private MenuItem ofKeys(MenuItem item) {
    item.setDisable(choice.keys().isEmpty());
    return item;
  }

  private static MenuItem item(String text, String shortcut, Runnable action) {
    MenuItem item = Controls.item(text, null, action);
    item.setAccelerator(shortcut.isEmpty() ? null : KeyCombination.valueOf(shortcut));
    return item;
  }

  private static MenuItem ticked(String text, boolean ticked, Runnable action) {
    CheckMenuItem item = new CheckMenuItem(text);
    item.setSelected(ticked);
    item.setOnAction(event -> action.run());
    return item;
  }
}
