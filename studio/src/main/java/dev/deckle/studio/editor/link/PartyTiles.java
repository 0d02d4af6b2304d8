package dev.deckle.studio.editor.link;

import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Id;
import dev.deckle.studio.tool.link.TryOut;
import dev.deckle.studio.ui.Controls;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;

/** A tile for each character, with its outline. A placed one is hollow. */
final class PartyTiles extends FlowPane {
  private static final double SIZE = 24;

  private record Tile(Id id, String words, List<Vec3> corners, boolean placed, boolean chosen) {}

  private final Consumer<Id> clicked;
  private List<Tile> shown = List.of();

  PartyTiles(Consumer<Id> clicked) {
    super(2, 2);
    this.clicked = clicked;
    setPrefWrapLength(200);
  }

  void show(TryOut trial, Optional<Id> chosen) {
    List<Tile> tiles =
        trial.members().stream()
            .map(
                member ->
                    new Tile(
                        member.id(),
                        member.object().name()
                            + (trial.isPlaced(member.id())
                                ? " is placed. Click to take it back."
                                : member.settings().startsInParty()
                                    ? " starts in the party."
                                    : " joins the party later."),
                        member.outline().corners(),
                        trial.isPlaced(member.id()),
                        chosen.equals(Optional.of(member.id()))))
            .toList();
    if (!tiles.equals(shown)) {
      shown = tiles;
      getChildren().setAll(tiles.stream().map(this::build).toList());
    }
  }

  private Node build(Tile tile) {
    Vec3 size = Bounds.around(tile.corners).size();
    double scale = SIZE / Math.max(size.x(), size.y());
    javafx.scene.shape.Polygon shape =
        new javafx.scene.shape.Polygon(
            tile.corners.stream()
                .flatMapToDouble(corner -> DoubleStream.of(corner.x() * scale, -corner.y() * scale))
                .toArray());
    Label label =
        Controls.tip(
            Controls.styled(new Label("", Controls.styled(shape, "outline")), "party-tile"),
            tile.words);
    label.setAccessibleText(tile.words);
    label.pseudoClassStateChanged(PseudoClass.getPseudoClass("chosen"), tile.chosen);
    label.pseudoClassStateChanged(PseudoClass.getPseudoClass("placed"), tile.placed);
    label.setOnMouseClicked(event -> clicked.accept(tile.id));
    return label;
  }
}
