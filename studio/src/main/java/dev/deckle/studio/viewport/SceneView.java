package dev.deckle.studio.viewport;

import dev.deckle.shared.component.hand.Guide;
import dev.deckle.shared.component.player.JumpCheck;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.scene.Sky;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Id;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.JumpMarkEdits;
import dev.deckle.studio.edit.Workpiece;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Orbit;
import dev.deckle.studio.tool.Picking;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Icons;
import dev.deckle.studio.ui.Workbench;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableStringValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** The level in 3D, with its tools. */
public final class SceneView extends VBox {
  /** What an asset carries when it is dragged here from the assets: its id. */
  public static final DataFormat ASSET = new DataFormat("application/x-deckle-asset");

  private final Document document;
  private final ObjectProperty<Orbit> orbit = new SimpleObjectProperty<>(Orbit.behind(Pose.ORIGIN));
  private final ObjectProperty<SceneTool> tool = new SimpleObjectProperty<>();
  private final HandleTool.Options options = new HandleTool.Options();
  private final List<SceneTool> tools = new ArrayList<>();
  private final WaterSheets waters = new WaterSheets();
  private final LevelNodes nodes = new LevelNodes();
  private final SignNodes signs = new SignNodes();
  private final ObservableStringValue language;
  private final Grid grid = new Grid();
  private final Ghosts ghosts = new Ghosts();
  private final Props companions = new Props();
  private final Props ofTool = new Props();
  private final SkyBackdrop backdrop = new SkyBackdrop();
  private final FogSheets fog = new FogSheets();
  private final LandNodes land;
  private final SeaSheet sea = new SeaSheet();
  private final Stage3D stage;
  private final Button offer = Controls.unshortened(new Button());

  private final Placing placing;
  private final SceneBoard board;

  /** Where each level or prefab was last seen from. */
  private final Map<Id, Orbit> orbits = new HashMap<>();

  private Optional<Id> framedLevel = Optional.empty();

  /** {@code editors} are tools that come after its own. */
  public SceneView(Workbench workbench, List<SceneTool> editors) {
    document = workbench.document();
    setId("scene-view");
    land = new LandNodes(workbench);
    stage = new Stage3D(new Group(land, nodes, companions, ofTool, signs, ghosts, sea, grid, fog));
    placing = new Placing(workbench, this::lens);
    Arrays.stream(HandleTool.Mode.values())
        .forEach(mode -> tools.add(new HandleTool(document, mode, options)));
    tools.add(
        new OutlineTool(
            workbench,
            (shape, origin) -> {
              placing.shape("Extrusion", shape, origin);
              tool.set(tools.get(0));
            }));
    tools.add(new PointsTool(document, options));
    tools.add(new JumpTool(workbench, placing::component));
    tools.addAll(editors);
    tool.set(tools.get(0));
    language = workbench.language();
    language.addListener((property, old, tag) -> update());
    board = new SceneBoard(workbench, orbit, tool, nodes::marked, this::showTool);
    orbit.subscribe(
        now -> {
          stage.look(now);
          grid.follow(now);
          showLand();
          showSky();
          board.repaint();
        });
    options.local().addListener((property, was, now) -> board.repaint());
    StackPane panel = Controls.styled(new StackPane(), "tool-panel");
    panel.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
    StackPane.setAlignment(panel, Pos.TOP_LEFT);
    StackPane.setMargin(panel, new Insets(10));
    // While the panel is in use the keys stay the tool's, or Delete would remove the whole object.
    panel.addEventFilter(
        MouseEvent.MOUSE_PRESSED,
        event -> {
          if (!panel.isFocusWithin()) {
            board.requestFocus();
          }
        });
    panel.addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (!(event.getTarget() instanceof TextInputControl) && tool.get().key(event)) {
            event.consume();
          }
        });
    Label help = Controls.styled(new Label(), "scene-help");
    help.textProperty().bind(tool.map(current -> current.hint() + "  Alt-drag orbits."));
    Label projection = Controls.unshortened(Controls.styled(new Label(), "scene-help"));
    projection.setStyle("-fx-background-radius: 6 0 0 0");
    projection
        .textProperty()
        .bind(
            orbit.map(
                now ->
                    (now.flat() ? "Orthographic" : "Perspective")
                        + ", "
                        + Numbers.brief(Grid.spacing(now))
                        + " m grid"));
    HBox foot = new HBox(help, Controls.spring(), projection);
    foot.setMouseTransparent(true);
    foot.setMinWidth(0);
    foot.setAlignment(Pos.BOTTOM_LEFT);
    offer.setId("tool-offer");
    offer.setFocusTraversable(false);
    StackPane.setAlignment(offer, Pos.TOP_LEFT);
    StackPane.setMargin(offer, new Insets(10));
    StackPane view = Controls.growing(new StackPane(backdrop, stage, board, foot, offer, panel));
    view.setMinSize(0, 0);
    if (!Platform.isSupported(ConditionalFeature.SCENE3D)) {
      view.getChildren()
          .add(
              Controls.note(
                  "3D is not available. Install your graphics driver, or Mesa, and start the studio again."));
    }
    getChildren().addAll(toolBar(), new PrefabBanner(document), view);
    tool.subscribe(
        current -> {
          panel.getChildren().setAll(current.panel().stream().toList());
          panel.setVisible(current.panel().isPresent());
          tools.forEach(
              each ->
                  each.use(each.equals(current) ? Optional.of(this::update) : Optional.empty()));
          update();
        });
    acceptModels();
    document.watch(this::update);
  }

  public Lens lens() {
    return board.lens();
  }

  public ObjectProperty<Orbit> orbit() {
    return orbit;
  }

  public Placing placing() {
    return placing;
  }

  public List<SceneTool> tools() {
    return List.copyOf(tools);
  }

  public HandleTool.Options options() {
    return options;
  }

  public BooleanProperty showsGrid() {
    return grid.visibleProperty();
  }

  public void use(SceneTool chosen) {
    tool.set(chosen);
    board.requestFocus();
  }

  /** Puts down any tool but Move, Rotate and Scale, so that what is added next can be placed. */
  public void useHandles() {
    if (!(tool.get() instanceof HandleTool)) {
      use(tools.get(0));
    }
  }

  public void frameSelection() {
    List<SceneObject> objects =
        document.family().withDescendants(document.selected(SceneObject.class)).stream()
            .map(document.family()::inWorld)
            .toList();
    if (!objects.isEmpty()) {
      Bounds box = new Picking(document).bounds(objects);
      for (SceneObject object : objects) {
        box = object.has(JumpCheck.class) ? box.with(JumpMarkEdits.landing(object)) : box;
      }
      for (Workpiece piece : HandMarks.chosen(document)) {
        for (Vec3 corner : piece.box().corners()) {
          box = box.with(piece.poseAt(piece.guide().map(Guide::most).orElse(0.0)).toWorld(corner));
        }
      }
      orbit.set(orbit.get().framing(box));
    }
  }

  private void update() {
    Optional<Arrangement> level = document.arrangement();
    if (!level.map(Arrangement::id).equals(framedLevel)) {
      framedLevel.ifPresent(left -> orbits.put(left, orbit.get()));
      framedLevel = level.map(Arrangement::id);
      framedLevel.map(orbits::get).or(() -> level.flatMap(this::firstLook)).ifPresent(orbit::set);
    }
    showSky();
    showLand();
    Family posed = tool.get().posed(document.family());
    nodes.show(
        document,
        posed,
        language.get(),
        object -> tool.get().standIn(object).or(() -> waters.of(object)));
    signs.show(document, posed, language.get());
    companions.show(document, posed);
    ghosts.show(document, posed);
    showOffer();
    showTool();
  }

  private void showTool() {
    ofTool.show(tool.get().props(), document);
    board.repaint();
  }

  private void showLand() {
    // A drag in another tab must not wait for chunks that nobody sees.
    if (!document.isDragging()
        || Stream.iterate(getParent(), Objects::nonNull, Node::getParent)
            .allMatch(Node::isVisible)) {
      land.show(orbit.get().target());
    }
    sea.show(document.family(), orbit.get());
  }

  private void showSky() {
    Optional<Level> level = document.shown(Level.class);
    Sky sky = level.map(Level::sky).orElseGet(Sky::new);
    stage.light(sky);
    backdrop.show(sky, orbit.get());
    fog.show(
        sky,
        level
            .filter(any -> FogSheets.hasAny(sky))
            .flatMap(Player::in)
            .filter(
                player ->
                    player.component(Player.class).orElseThrow().view() == Player.View.SIDE_ON)
            .stream()
            .mapToDouble(player -> document.family().inWorld(player).placement().position().z())
            .findFirst(),
        orbit.get());
  }

  private void showOffer() {
    offer.setVisible(false);
    if (tool.get() instanceof HandleTool) {
      for (SceneTool each : tools) {
        each.offer()
            .ifPresent(
                words -> {
                  offer.setText(words + " (" + each.shortcut().getName() + ")");
                  Icons.show(offer, each.icon());
                  offer.setOnAction(event -> use(each));
                  offer.setVisible(true);
                });
      }
    }
  }

  private Optional<Orbit> firstLook(Arrangement arrangement) {
    if (arrangement instanceof Level level) {
      return Player.in(level)
          .map(document.family()::inWorld)
          .map(
              player ->
                  player.component(Player.class).orElseThrow().view() == Player.View.SIDE_ON
                      ? Orbit.beside(player.placement().position())
                      : Orbit.behind(player.placement().pose()));
    }
    return Optional.of(document.family().flattened().objects())
        .filter(objects -> !objects.isEmpty())
        .map(objects -> orbit.get().framing(new Picking(document).bounds(objects)));
  }

  private Node toolBar() {
    HBox bar = Controls.styled(Controls.bar(), "scene-tools");
    bar.setMinWidth(0);
    for (SceneTool each : tools) {
      ToggleButton button =
          toggle(
              each instanceof HandleTool || !each.isLabelled() ? "" : each.name(),
              each.icon(),
              each.name() + " (" + each.shortcut().getName() + "). " + each.hint());
      button.setAccessibleText(each.name());
      button.setOnAction(
          event -> {
            use(each);
            button.setSelected(true);
          });
      tool.subscribe(current -> button.setSelected(current.equals(each)));
      bar.getChildren().add(button);
    }
    ToggleButton local =
        toggle(
            "",
            MaterialDesignA.AXIS_ARROW,
            "Local: handles follow the object's own axes, and not the world's (T).");
    local.setAccessibleText("Local");
    local.selectedProperty().bindBidirectional(options.local());
    ToggleButton snap =
        toggle(
            "Snap",
            MaterialDesignM.MAGNET,
            "Snap to 0.25 m, 15° and quarters of the size, without holding Ctrl (Y).");
    snap.selectedProperty().bindBidirectional(options.snap());
    bar.getChildren().addAll(Controls.spring(), local, snap);
    return bar;
  }

  private static ToggleButton toggle(String text, Ikon icon, String tip) {
    ToggleButton button =
        Controls.unshortened(Controls.tip(new ToggleButton(text, new FontIcon(icon)), tip));
    button.setFocusTraversable(false);
    return button;
  }

  private void acceptModels() {
    board.setOnDragOver(
        event -> {
          if (event.getDragboard().hasContent(ASSET)) {
            event.acceptTransferModes(TransferMode.COPY);
          }
        });
    board.setOnDragDropped(
        event -> {
          if (event.getDragboard().getContent(ASSET) instanceof String id) {
            document
                .project()
                .find(new Id(id), Asset.class)
                .ifPresent(asset -> placing.drop(asset, new Pixel(event.getX(), event.getY())));
            event.setDropCompleted(true);
            event.consume();
            board.requestFocus();
          }
        });
  }
}
