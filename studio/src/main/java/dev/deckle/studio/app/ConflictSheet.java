package dev.deckle.studio.app;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.merge.Conflict;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Sheets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Asks whose value stays, for each thing that two people changed. */
final class ConflictSheet {
  private static final double ROW_HEIGHT = 76;
  private static final double TALLEST_LIST = 340;

  private final List<RadioButton> mine = new ArrayList<>();
  private final List<RadioButton> theirs = new ArrayList<>();
  private final Set<Conflict.Spot> keptMine = new HashSet<>();

  private ConflictSheet() {}

  /** Gives {@code merge} the conflicts in which the designer keeps their own value. */
  static void ask(
      Sheets sheets, List<Conflict> conflicts, Consumer<Set<Conflict.Spot>> merge, Runnable later) {
    ConflictSheet sheet = new ConflictSheet();
    VBox rows = new VBox(14);
    conflicts.forEach(conflict -> rows.getChildren().add(sheet.row(conflict)));
    ScrollPane list = Controls.scrolling(rows);
    list.setPrefViewportHeight(Math.min(TALLEST_LIST, ROW_HEIGHT * conflicts.size()));
    VBox body =
        new VBox(
            12,
            Controls.note(
                "The project was changed on disk. Everything else merges by itself; choose what stays where you both changed the same thing."),
            list);
    if (conflicts.size() > 1) {
      body.getChildren()
          .add(
              Controls.row(all("Keep all mine", sheet.mine), all("Take all theirs", sheet.theirs)));
    }
    sheets.show(
        "Someone else changed this too",
        body,
        new Sheets.Answer("Merge", () -> merge.accept(Set.copyOf(sheet.keptMine))),
        new Sheets.Answer("Decide later", later));
  }

  private VBox row(Conflict conflict) {
    ToggleGroup sides = new ToggleGroup();
    RadioButton my = side("Keep mine: " + conflict.mine(), sides);
    RadioButton their = side("Take theirs: " + conflict.theirs(), sides);
    my.selectedProperty()
        .addListener(
            (property, was, kept) -> {
              if (kept) {
                keptMine.add(conflict.spot());
              } else {
                keptMine.remove(conflict.spot());
              }
            });
    // Theirs is safe on disk for now, and mine is nowhere else.
    my.setSelected(true);
    mine.add(my);
    theirs.add(their);
    Label what = new Label(conflict.what());
    what.setWrapText(true);
    return new VBox(6, Controls.styled(what, Styles.TEXT_BOLD), my, their);
  }

  private static RadioButton side(String text, ToggleGroup sides) {
    RadioButton button = new RadioButton(text);
    button.setMnemonicParsing(false);
    button.setWrapText(true);
    button.setMinHeight(Region.USE_PREF_SIZE);
    button.setToggleGroup(sides);
    return button;
  }

  private static Button all(String text, List<RadioButton> side) {
    Button button = Controls.styled(new Button(text), Styles.SMALL);
    button.setOnAction(event -> side.forEach(each -> each.setSelected(true)));
    return button;
  }
}
