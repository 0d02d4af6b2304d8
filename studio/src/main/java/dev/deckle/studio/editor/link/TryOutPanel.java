package dev.deckle.studio.editor.link;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.tool.link.Member;
import dev.deckle.studio.tool.link.TryOut;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.NumberBox;
import dev.deckle.studio.ui.Workbench;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;

/** The party, the test weight, and what the chains come to. */
final class TryOutPanel extends VBox {
  private static final double TILES_HEIGHT = 102;

  /** What the panel asks for. */
  public record Weight(
      @Doc(
              "What the player carries, on top of their own mass. Drag them onto a chain to see it sag.")
          @Unit("kg")
          @Range(min = 0, max = 100_000)
          double load) {
    public Weight() {
      this(0);
    }
  }

  final CheckBox ranged =
      Controls.tip(
          new CheckBox("Keep to the player's range"),
          "Refuse a place that is too far from where the player stands, as the game does.");
  private final PartyTiles tiles;
  private final Label inHand = new Label();
  private final Label summary = Controls.note("");
  private final Label obstacle = Controls.note("");
  private final NumberBox load;
  private final VBox controls;

  TryOutPanel(Workbench workbench, Consumer<Id> choose, DoubleConsumer weigh, Runnable reset) {
    tiles = new PartyTiles(choose);
    load = new NumberBox(Descriptor.of(Weight.class).field("load"), weigh, workbench.jobs()::say);
    load.setId("try-out-load");
    summary.setId("try-out-summary");
    ranged.setFocusTraversable(false);
    ScrollPane scroller = Controls.scrolling(tiles);
    scroller.setMaxHeight(TILES_HEIGHT);
    controls =
        Controls.styled(
            new VBox(
                5,
                scroller,
                inHand,
                summary,
                Controls.row(
                    Controls.unshortened(new Label("Player carries")),
                    Controls.growing(load),
                    Controls.unshortened(new Label("kg"))),
                ranged),
            "dense");
    setSpacing(5);
    getChildren()
        .addAll(
            Controls.row(
                Controls.heading("Try-out"),
                Controls.spring(),
                Controls.compact(
                    "Start again",
                    "Take every character back, and put the player at their start.",
                    reset)),
            obstacle,
            controls);
  }

  void show(TryOut trial, Optional<Member> chosen, double degrees, int keyLinks) {
    Optional<String> why = obstacle(trial);
    obstacle.setText(why.orElse(""));
    Controls.show(obstacle, why.isPresent());
    Controls.show(controls, !trial.members().isEmpty());
    tiles.show(trial, chosen.map(Member::id));
    load.show(trial.load());
    int placed = trial.site().chains().placed().size();
    inHand.setText(
        chosen
            .map(member -> member.object().name() + ", turned " + Numbers.brief(degrees, 1) + "°")
            .orElse(placed == trial.members().size() ? "All are placed." : "Choose a character."));
    summary.setText(
        placed == 0
            ? "Start at a mount point. Shift-click moves the player."
            : placed
                + " placed, "
                + Words.count(keyLinks, "key link")
                + " (◆), and "
                + Numbers.brief(100 * trial.sag(), 0)
                + "\u00a0cm of sag.");
  }

  private static Optional<String> obstacle(TryOut trial) {
    if (trial.members().isEmpty()) {
      return Optional.of(
          "There are no characters here. Add one from the Add menu, and a mount point for it to hang from.");
    }
    return trial.survey().party().isPresent() && trial.survey().isSideOn()
        ? Optional.empty()
        : Optional.of("To build in the game, the player needs a Party and the side-on view.");
  }
}
