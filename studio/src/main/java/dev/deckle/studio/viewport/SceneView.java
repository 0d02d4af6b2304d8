package dev.deckle.studio.viewport;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.scene.Sky;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.timeline.Staging;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.NewObjects;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Orbit;
import dev.deckle.studio.tool.Picking;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import java.util.Optional;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** The level in 3D, with its tools. */
public final class SceneView extends VBox {
  /** What a model carries when it is dragged here from the assets: its id. */
  public static final DataFormat MODEL = new DataFormat("application/x-deckle-model");

  private final Workbench workbench;
  private final Document document;
  private final ObjectProperty<Orbit> orbit = new SimpleObjectProperty<>();
  private final ObjectProperty<SceneTool> tool = new SimpleObjectProperty<>();
  private final LevelNodes nodes = new LevelNodes();
  private final Stage3D stage = new Stage3D(nodes);
  private final LayerPreview layers = new LayerPreview();
  private final SceneBoard board;
  private Optional<Staging> preview = Optional.empty();
  private Optional<Id> framedLevel = Optional.empty();

  public SceneView(Workbench workbench, List<SceneTool> tools) {
    this.workbench = workbench;
    document = workbench.document();
    setId("scene-view");
    tool.set(tools.get(0));
    orbit.addListener((property, old, now) -> stage.look(now));
    orbit.set(Orbit.behind(Pose.ORIGIN));
    board = new SceneBoard(document, orbit, tool);
    orbit.addListener((property, old, now) -> board.repaint());
    StackPane panel = Controls.styled(new StackPane(), "tool-panel");
    panel.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
    StackPane.setAlignment(panel, Pos.TOP_LEFT);
    StackPane.setMargin(panel, new Insets(10));
    Label help =
        Controls.styled(
            new Label(
                "Right-drag or Alt-drag orbits  ·  with Shift it pans  ·  wheel zooms  ·  F frames"),
            "scene-help");
    help.setMouseTransparent(true);
    StackPane.setAlignment(help, Pos.BOTTOM_LEFT);
    StackPane view = Controls.growing(new StackPane(stage, layers, board, help, panel));
    view.setMinSize(0, 0);
    if (!Platform.isSupported(ConditionalFeature.SCENE3D)) {
      view.getChildren()
          .add(
              Controls.note(
                  "3D is not available. Install your graphics driver, or Mesa, and start the studio again."));
    }
    getChildren().addAll(toolBar(tools), view);
    tool.subscribe(
        current -> {
          panel.getChildren().setAll(current.panel().stream().toList());
          panel.setVisible(current.panel().isPresent());
          update();
        });
    addEventHandler(KeyEvent.KEY_PRESSED, event -> shortcut(event, tools));
    acceptModels();
    document.watch(this::update);
  }

  public Lens lens() {
    return board.lens();
  }

  /** Where a small new object should go: on free ground near the middle of the view. */
  public Vec3 spot() {
    return new Picking(document).freeSpot(lens(), 0.5);
  }

  public void place(Model model) {
    place(
        model,
        new Picking(document)
            .freeSpot(
                lens(),
                document
                    .meshOf(model)
                    .map(mesh -> mesh.bounds().size().horizontal().length() / 2)
                    .orElse(0.0)));
  }

  public void frameSelection() {
    List<SceneObject> objects = document.selected(SceneObject.class);
    if (!objects.isEmpty()) {
      orbit.set(orbit.get().framing(new Picking(document).bounds(objects)));
    }
  }

  /** Shows a moment of a timeline over the level, or with nothing, the level as it is. */
  public void preview(Optional<Staging> moment) {
    preview = moment;
    update();
  }

  private void place(Model model, Vec3 foot) {
    document
        .shown(Level.class)
        .ifPresent(
            level -> {
              SceneObject object =
                  NewObjects.of(
                      model,
                      document.meshOf(model).map(Mesh::bounds).orElse(Bounds.centred(Vec3.ZERO)),
                      foot,
                      level);
              document.edit(
                  "Place " + Words.quoted(model.name()),
                  project -> project.with(level.with(object)),
                  List.of(object.id()));
            });
  }

  private Vec3 spotUnder(Pixel pixel) {
    return new Picking(document).landing(lens().ray(pixel), orbit.get().distance());
  }

  private void update() {
    Optional<Level> level = document.shown(Level.class);
    if (!level.map(Level::id).equals(framedLevel)) {
      framedLevel = level.map(Level::id);
      level.stream()
          .flatMap(shown -> shown.objects().stream())
          .filter(object -> object.has(Player.class))
          .findFirst()
          .ifPresent(player -> orbit.set(Orbit.behind(player.placement().pose())));
    }
    stage.light(level.map(Level::sky).orElseGet(Sky::new));
    nodes.show(
        document,
        id -> preview.map(moment -> moment.offset(id)).orElse(Vec3.ZERO),
        tool.get()::standIn);
    layers.show(preview.map(Staging::layers).orElse(List.of()));
    board.repaint();
  }

  private Node toolBar(List<SceneTool> tools) {
    HBox bar = Controls.bar();
    for (SceneTool each : tools) {
      ToggleButton button =
          Controls.tip(
              new ToggleButton(each.name(), new FontIcon(each.icon())),
              each.hint() + " (" + each.shortcut().getName() + ")");
      button.setMinWidth(Region.USE_PREF_SIZE);
      button.setOnAction(
          event -> {
            tool.set(each);
            button.setSelected(true);
            board.requestFocus();
          });
      tool.subscribe(current -> button.setSelected(current.equals(each)));
      bar.getChildren().add(button);
    }
    Label hint = Controls.styled(new Label(), Styles.TEXT_MUTED);
    hint.textProperty().bind(tool.map(SceneTool::hint));
    bar.getChildren().add(hint);
    return bar;
  }

  private void shortcut(KeyEvent event, List<SceneTool> tools) {
    if (event.getTarget() != board || event.isShortcutDown() || event.isAltDown()) {
      return;
    }
    if (event.getCode() == KeyCode.F) {
      frameSelection();
    }
    tools.stream().filter(each -> each.shortcut() == event.getCode()).forEach(tool::set);
  }

  private void acceptModels() {
    board.setOnDragOver(
        event -> {
          if (event.getDragboard().hasContent(MODEL)) {
            event.acceptTransferModes(TransferMode.COPY);
          }
        });
    board.setOnDragDropped(
        event -> {
          if (event.getDragboard().getContent(MODEL) instanceof String id) {
            workbench
                .project()
                .find(new Id(id), Model.class)
                .ifPresent(model -> place(model, spotUnder(new Pixel(event.getX(), event.getY()))));
            event.setDropCompleted(true);
            board.requestFocus();
          }
        });
  }
}
