package dev.deckle.studio.editor.curve;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.movement.JumpArc;
import dev.deckle.studio.ui.Controls;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import javafx.css.PseudoClass;
import javafx.geometry.HPos;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/** What a jump comes to, for a tap and for a full hold. */
final class JumpFigures extends GridPane {
  private static final PseudoClass KINKED = PseudoClass.getPseudoClass("kinked");

  private final List<BiConsumer<JumpArc, Double>> refreshers = new ArrayList<>();

  /** One row's number, from the arc, how long the button is held, and the running speed. */
  private interface Figure {
    double of(JumpArc arc, double held, double speed);
  }

  JumpFigures() {
    Controls.styled(this, "jump-figures");
    ColumnConstraints names = new ColumnConstraints();
    names.setHgrow(Priority.ALWAYS);
    ColumnConstraints numbers =
        new ColumnConstraints(66, 66, 66, Priority.NEVER, HPos.RIGHT, false);
    getColumnConstraints().addAll(names, numbers, numbers);
    addRow(0, new Label(), Controls.heading("Tap"), Controls.heading("Hold"));
    row(
        "Apex",
        "m",
        "The highest that the feet get above the take-off.",
        (arc, held, speed) -> arc.apex(held));
    row(
        "Air time",
        "s",
        "Until the player is back at the height of the take-off.",
        (arc, held, speed) -> arc.airTime(held));
    row(
        "Reach",
        "m",
        "How far the player gets over level ground at running speed.",
        (arc, held, speed) -> arc.airTime(held) * speed);
    for (Label cell :
        row(
            "Kink",
            "m/s",
            "The sudden change of speed where the fall takes over, ringed on the arc. A jump that is cut short has one by nature.",
            (arc, held, speed) ->
                Math.abs(arc.kink(held)) < ArcPlot.LEAST_KINK ? 0 : Math.abs(arc.kink(held)))) {
      cell.textProperty()
          .subscribe(text -> cell.pseudoClassStateChanged(KINKED, !text.equals(words(0, "m/s"))));
    }
    Label fall = new Label();
    fall.setId("figure-fall");
    int last = getRowCount();
    add(
        name(
            "Final fall speed", "Past the end of the fall curve the player goes on at this speed."),
        0,
        last,
        2,
        1);
    add(fall, 2, last);
    refreshers.add((arc, speed) -> fall.setText(words(-arc.fall().finalSlope(), "m/s")));
  }

  void show(JumpArc arc, double speed) {
    refreshers.forEach(each -> each.accept(arc, speed));
  }

  private List<Label> row(String name, String unit, String tip, Figure figure) {
    Label tap = new Label();
    Label hold = new Label();
    String id = "figure-" + name.toLowerCase(Locale.ROOT).replace(' ', '-');
    tap.setId(id + "-tap");
    hold.setId(id + "-hold");
    addRow(getRowCount(), name(name, tip), tap, hold);
    refreshers.add(
        (arc, speed) -> {
          tap.setText(words(figure.of(arc, 0, speed), unit));
          hold.setText(words(figure.of(arc, JumpArc.FULL_HOLD, speed), unit));
        });
    return List.of(tap, hold);
  }

  private static Label name(String text, String tip) {
    return Controls.tip(Controls.styled(new Label(text), "field-label"), tip);
  }

  private static String words(double number, String unit) {
    return Double.isFinite(number)
        ? Numbers.brief(number, Math.abs(number) < 10 ? 2 : 1) + " " + unit
        : "endless";
  }
}
