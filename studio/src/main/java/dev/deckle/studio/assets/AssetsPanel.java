package dev.deckle.studio.assets;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.component.companion.CompanionKit;
import dev.deckle.shared.component.hand.HandStyle;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.drawing.DrawnShape;
import dev.deckle.shared.effect.ParticleEffect;
import dev.deckle.shared.expression.ConstantTable;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.sound.Sound;
import dev.deckle.shared.sound.SoundEvent;
import dev.deckle.shared.terrain.Terrain;
import dev.deckle.shared.text.Typeface;
import dev.deckle.shared.timeline.Timeline;
import dev.deckle.shared.vision.ColourSet;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.ui.Chooser;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Icons;
import dev.deckle.studio.ui.Preview;
import dev.deckle.studio.ui.RightClick;
import dev.deckle.studio.ui.Workbench;
import dev.deckle.studio.viewport.SceneView;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/**
 * A tile for each asset. A click selects one, a double click uses it, and models can be dragged.
 */
public final class AssetsPanel extends VBox {
  private static final double PICTURE = 46;
  private static final List<Class<? extends Asset>> KINDS =
      List.of(
          Level.class,
          Prefab.class,
          Model.class,
          Material.class,
          Texture.class,
          Terrain.class,
          ParticleEffect.class,
          SoundEvent.class,
          Sound.class,
          DrawnShape.class,
          Curve.class,
          Timeline.class,
          Screen.class,
          Typeface.class,
          HandStyle.class,
          ColourSet.class,
          CompanionKit.class,
          ConstantTable.class,
          Playthrough.class);

  private record Tile(Id id, String name, Class<?> kind) {}

  /** A tile's picture, and the assets that it was drawn from. */
  private record Drawn(Preview preview, List<?> from) {}

  private final Document document;
  private final Consumer<Asset> use;
  private final FlowPane flow = Controls.styled(new FlowPane(), "tiles");
  private final Map<Tile, Label> tiles = new LinkedHashMap<>();
  private final Map<Tile, Drawn> drawn = new HashMap<>();
  private final Chooser<Class<? extends Asset>> filter = new Chooser<>(this::filter);
  private final TextField search = new TextField();
  private final ScrollPane scroller = Controls.scrolling(flow);
  private Class<? extends Asset> shownKind = Asset.class;
  private List<Id> selection = List.of();
  private Project seen;

  public AssetsPanel(
      Workbench workbench,
      Runnable importFile,
      Consumer<Asset> use,
      Runnable revealSelection,
      Supplier<List<MenuItem>> commands) {
    document = workbench.document();
    this.use = use;
    seen = document.stored();
    setId("assets");
    showFilter();
    search.setId("asset-search");
    search.setPromptText("Search");
    search.setPrefWidth(130);
    search.textProperty().addListener((property, old, text) -> update());
    search.setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            search.clear();
            flow.requestFocus();
          }
        });
    // Beside the tiles, the menu must not act on what is selected in another panel.
    scroller.addEventFilter(
        ContextMenuEvent.CONTEXT_MENU_REQUESTED, event -> document.select(List.of()));
    RightClick.offer(scroller, commands);
    MenuButton create =
        Controls.menu(
            "New",
            MaterialDesignP.PLUS,
            "Make a new asset.",
            Workbench.MADE_IN_STUDIO.stream()
                .map(
                    kind ->
                        Controls.item(
                            Words.label(kind),
                            Icons.of(kind),
                            () -> {
                              workbench.create(kind);
                              revealSelection.run();
                            }))
                .toList());
    Label hint =
        Controls.tip(
            Controls.styled(new Label("Drag into the scene."), Styles.TEXT_MUTED),
            "Drag a tile into the scene, double-click to open it, or right-click for more.");
    getChildren()
        .addAll(
            Controls.bar(
                Controls.button(
                    "Import…",
                    MaterialDesignI.IMPORT,
                    "Add a model, a texture, a sound or a font to the project.",
                    importFile),
                create,
                filter,
                search,
                hint),
            scroller);
    document.watch(this::update);
  }

  private void showFilter() {
    filter.show(
        Stream.concat(Stream.of(Asset.class), KINDS.stream()).toList(),
        kind -> kind == Asset.class ? "Everything" : Words.label(kind) + "s",
        shownKind);
  }

  private boolean isWanted(Asset asset) {
    return shownKind.isInstance(asset)
        && asset
            .name()
            .toLowerCase(Locale.ROOT)
            .contains(search.getText().strip().toLowerCase(Locale.ROOT));
  }

  /** Scrolls no further than it takes. */
  private void bringIntoView(Label tile) {
    scroller.applyCss();
    scroller.layout();
    double window = scroller.getViewportBounds().getHeight();
    double travel = flow.getHeight() - window;
    if (travel > 0) {
      javafx.geometry.Bounds box = tile.getBoundsInParent();
      scroller.setVvalue(
          Math.min(Math.max(scroller.getVvalue() * travel, box.getMaxY() - window), box.getMinY())
              / travel);
    }
  }

  private void filter(Class<? extends Asset> kind) {
    shownKind = kind;
    update();
  }

  private void update() {
    if (document.isDragging()) {
      return;
    }
    Optional<Asset> newlySelected =
        selection.equals(document.selection())
            ? Optional.empty()
            : document.selected(Asset.class).stream()
                .filter(asset -> KINDS.contains(asset.getClass()))
                .findFirst();
    selection = document.selection();
    boolean edited = !document.stored().equals(seen);
    // What has just been made must not be hidden by the search or the filter.
    if (edited && newlySelected.filter(asset -> !isWanted(asset)).isPresent()) {
      shownKind = Asset.class;
      showFilter();
      search.clear();
    }
    Set<Id> before = tiles.keySet().stream().map(Tile::id).collect(Collectors.toSet());
    seen = document.stored();
    List<Tile> wanted =
        KINDS.stream()
            .flatMap(
                kind ->
                    document.project().all(kind).stream()
                        .sorted(Comparator.comparing(Asset::name, String.CASE_INSENSITIVE_ORDER)))
            .filter(this::isWanted)
            .map(asset -> new Tile(asset.id(), asset.name(), asset.getClass()))
            .toList();
    if (!wanted.equals(List.copyOf(tiles.keySet()))) {
      Map<Tile, Label> old = new HashMap<>(tiles);
      tiles.clear();
      wanted.forEach(tile -> tiles.put(tile, old.computeIfAbsent(tile, this::build)));
      flow.getChildren()
          .setAll(
              tiles.isEmpty()
                  ? List.of(
                      Controls.note(
                          search.getText().isBlank()
                              ? "There are none yet. Use Import or New."
                              : "No asset has that in its name."))
                  : tiles.values());
      drawn.keySet().retainAll(tiles.keySet());
    }
    tiles.forEach(this::showPicture);
    tiles.forEach(
        (tile, node) ->
            node.pseudoClassStateChanged(
                PseudoClass.getPseudoClass("chosen"), document.selection().contains(tile.id)));
    tiles.keySet().stream()
        .filter(
            tile ->
                newlySelected
                    .map(asset -> asset.id().equals(tile.id))
                    .orElse(edited && !before.contains(tile.id)))
        .findFirst()
        .map(tiles::get)
        .ifPresent(this::bringIntoView);
  }

  /** Draws it again only when the asset, or something that it wears, has changed. */
  private void showPicture(Tile tile, Label node) {
    Project project = document.project();
    Asset asset = project.find(tile.id, Asset.class).orElseThrow();
    List<?> from = AssetPictures.ingredients(asset, project);
    Drawn old = drawn.get(tile);
    if (from.isEmpty() || (old != null && old.from.equals(from))) {
      return;
    }
    Preview preview = old == null ? new Preview(PICTURE) : old.preview;
    AssetPictures pictures = new AssetPictures(project, document.folder().models());
    // The icon stays where the asset's file cannot be read.
    if (old == null) {
      preview.imageProperty().addListener(arrived -> node.setGraphic(preview));
    }
    preview.show(pixels -> pictures.of(asset, pixels));
    drawn.put(tile, new Drawn(preview, from));
  }

  private Label build(Tile tile) {
    Label node =
        Controls.tip(
            Controls.styled(
                new Label(tile.name, Icons.node(tile.kind)),
                "asset",
                "asset-" + Words.key(tile.kind)),
            Words.label(tile.kind) + " " + Words.quoted(tile.name));
    node.setOnContextMenuRequested(
        event -> {
          node.requestFocus();
          document.select(tile.id);
        });
    node.setOnMouseClicked(
        event -> {
          if (event.getButton() != MouseButton.PRIMARY) {
            return;
          }
          node.requestFocus();
          document.select(tile.id);
          if (event.getClickCount() == 2) {
            document.project().find(tile.id, Asset.class).ifPresent(use);
          }
        });

    node.setOnDragDetected(
        event ->
            node.startDragAndDrop(TransferMode.COPY)
                .setContent(Map.of(SceneView.ASSET, tile.id.text())));
    return node;
  }
}
