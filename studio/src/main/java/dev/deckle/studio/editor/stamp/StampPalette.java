package dev.deckle.studio.editor.stamp;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;
import dev.deckle.studio.assets.AssetPictures;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.tool.stamp.Snapping;
import dev.deckle.studio.tool.stamp.Stamp;
import dev.deckle.studio.ui.Chooser;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.NumberBox;
import dev.deckle.studio.ui.Preview;
import dev.deckle.studio.ui.Workbench;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** The prefabs to stamp with, and how they are lined up. */
final class StampPalette extends VBox {
  private static final double PICTURE = 42;
  private static final double TILES_HEIGHT = 142;

  /** With more prefabs than this, they can be searched. */
  private static final int FEW = 12;

  private static final List<Snapping> SNAPPINGS =
      List.of(
          Snapping.EDGES,
          new Snapping(false, 0.25),
          new Snapping(false, 0.5),
          new Snapping(false, 1),
          new Snapping(false, 2),
          new Snapping(false, 0));

  /** What the palette asks for. */
  public record Layer(
      @Doc(
              "How far behind the player's plane it is stamped, for scenery. A negative number is in front.")
          @Unit("m")
          @Range(min = -1000, max = 1000)
          double behind) {
    public Layer() {
      this(0);
    }
  }

  /** A prefab's tile, and what its picture was drawn from. */
  private record Tile(Label node, List<?> from) {}

  private final Document document;
  private final Consumer<Prefab> choose;
  private final FlowPane flow = new FlowPane(2, 2);
  private final ScrollPane scroller = Controls.scrolling(flow);
  private final Map<Id, Tile> tiles = new HashMap<>();
  private final TextField search = new TextField();
  private final Label caption = Controls.note("");
  private final Chooser<Snapping> snap;
  private final NumberBox depth;
  private final Node depthRow;
  private Snapping snapping = Snapping.EDGES;
  private double behind;

  StampPalette(Workbench workbench, Consumer<Prefab> choose, Runnable changed) {
    super(5);
    document = workbench.document();
    this.choose = choose;
    snap =
        Controls.tip(
            new Chooser<>(
                chosen -> {
                  snapping = chosen;
                  changed.run();
                }),
            "Edge to edge puts it against its neighbours, by what they collide by, and on a 0.25 m grid where it has none.");
    snap.setId("stamp-snap");
    snap.setMaxWidth(Double.MAX_VALUE);
    depth =
        new NumberBox(
            Descriptor.of(Layer.class).field("behind"),
            typed -> {
              behind = typed;
              changed.run();
            },
            workbench.jobs()::say);
    depthRow =
        Controls.row(
            Controls.unshortened(new Label("Behind player")),
            Controls.growing(depth),
            Controls.unshortened(new Label("m")));
    search.setPromptText("Search");
    search.setPrefColumnCount(7);
    search.textProperty().addListener(typed -> changed.run());
    flow.setPrefWrapLength(200);

    scroller.setMaxHeight(TILES_HEIGHT);
    Controls.styled(this, "dense")
        .getChildren()
        .addAll(
            Controls.row(Controls.heading("Stamp"), Controls.spring(), search),
            scroller,
            caption,
            snap,
            depthRow);
  }

  Snapping snapping() {
    return snapping;
  }

  double behind() {
    return behind;
  }

  /** Scrolls to a prefab's tile, whatever was searched for. */
  void reveal(Prefab prefab) {
    search.clear();
    scroller.applyCss();
    scroller.layout();
    double window = scroller.getViewportBounds().getHeight();
    if (flow.getHeight() > window) {
      scroller.setVvalue(
          Numbers.clamp(
              (tileOf(prefab).getBoundsInParent().getCenterY() - window / 2)
                  / (flow.getHeight() - window),
              0,
              1));
    }
  }

  void setBehind(double metres) {
    behind = metres;
  }

  void show(List<Prefab> prefabs, Optional<Stamp> stamp, boolean sideOn) {
    Controls.show(search, prefabs.size() > FEW);
    Controls.show(snap, !prefabs.isEmpty());
    Controls.show(depthRow, sideOn && !prefabs.isEmpty());
    snap.show(
        SNAPPINGS,
        each ->
            each.edges()
                ? "Edge to edge"
                : each.grid() == 0 ? "Anywhere" : Numbers.brief(each.grid()) + " m grid",
        snapping);
    depth.show(behind);
    String wanted = search.isVisible() ? search.getText().strip().toLowerCase(Locale.ROOT) : "";
    List<Label> nodes = new ArrayList<>();
    for (Prefab prefab : prefabs) {
      if (prefab.name().toLowerCase(Locale.ROOT).contains(wanted)) {
        Label node = tileOf(prefab);
        node.pseudoClassStateChanged(
            PseudoClass.getPseudoClass("chosen"),
            stamp.filter(each -> each.prefab().id().equals(prefab.id())).isPresent());
        nodes.add(node);
      }
    }
    if (!nodes.equals(flow.getChildren())) {
      flow.getChildren().setAll(nodes);
    }
    caption.setText(
        prefabs.isEmpty()
            ? "There are no prefabs to stamp. Select an object and press Ctrl+G to make one."
            : nodes.isEmpty()
                ? "No prefab has that in its name."
                : stamp.map(StampPalette::inWords).orElse("Choose a prefab."));
  }

  private static String inWords(Stamp stamp) {
    double turn = stamp.rotation().z() != 0 ? stamp.rotation().z() : stamp.rotation().y();
    return stamp.prefab().name()
        + (turn == 0 ? "" : ", turned " + Numbers.brief(turn, 1) + "°")
        + (stamp.scale().x() < 0 ? ", flipped" : "");
  }

  private Label tileOf(Prefab prefab) {
    List<?> from = List.of(prefab.name(), AssetPictures.ingredients(prefab, document.project()));
    Tile known = tiles.get(prefab.id());
    if (known != null && known.from.equals(from)) {
      return known.node;
    }
    Label node =
        Controls.tip(Controls.styled(new Label(prefab.name()), "stamp-tile"), prefab.name());

    node.setOnMouseClicked(
        event -> document.project().find(prefab.id(), Prefab.class).ifPresent(choose));
    Preview preview = new Preview(PICTURE);
    preview
        .imageProperty()
        .addListener(
            arrived -> {
              node.setGraphic(preview);
              node.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
            });
    AssetPictures pictures = new AssetPictures(document.project(), document.folder().models());
    preview.show(pixels -> pictures.of(prefab, pixels));
    tiles.put(prefab.id(), new Tile(node, from));
    return node;
  }
}
