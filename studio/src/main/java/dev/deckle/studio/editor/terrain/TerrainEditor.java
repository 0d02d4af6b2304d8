package dev.deckle.studio.editor.terrain;

import dev.deckle.shared.curve.CurveRole;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.terrain.Landmark;
import dev.deckle.shared.terrain.Terrain;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.editor.curve.CurveGraphs;
import dev.deckle.studio.editor.game.Playing;
import dev.deckle.studio.inspector.Slot;
import dev.deckle.studio.tool.Ground;
import dev.deckle.studio.tool.Orbit;
import dev.deckle.studio.ui.Chooser;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.NumberBox;
import dev.deckle.studio.ui.Workbench;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/**
 * The Terrain tab: the mask beside the player's picture, over a map. The inspector has the noise,
 * the chunks and the bands.
 */
public final class TerrainEditor extends VBox {
  private static final double MAP_HEIGHT = 92;

  /**
   * The slider's place is raised to this power, so that it serves the first kilometre and the
   * thousandth.
   */
  private static final double SLIDER_POWER = 4;

  private static final Field SEED = Descriptor.of(Terrain.class).field("seed");

  private final Workbench workbench;
  private final Document document;
  private final BooleanProperty onShow = new SimpleBooleanProperty();
  private final Vantage vantage;
  private final Masks masks;
  private final CurveGraphs graph;
  private final LandPreview preview;
  private final LandMap map;
  private final ScatterPanel scatter;
  private final Chooser<Id> terrains;
  private final NumberBox seed;
  private final NumberBox distance;
  private final Slider slider = new Slider(0, 1, 0);
  private final Button visit;
  private Optional<Id> shown = Optional.empty();
  private boolean following;

  /** {@code showInScene} gives the Scene view a camera, and brings it forward. */
  public TerrainEditor(Workbench workbench, Playing playing, Consumer<Orbit> showInScene) {
    this.workbench = workbench;
    document = workbench.document();
    vantage = new Vantage(document);
    masks = new Masks(document);
    graph = new CurveGraphs(workbench, masks, 1, () -> false);
    preview = new LandPreview(document, playing, vantage);
    map = new LandMap(workbench, vantage);
    scatter = new ScatterPanel(workbench, vantage);
    setId("terrain-editor");

    terrains = Controls.tip(new Chooser<>(document::select), "The terrain to edit.");
    terrains.setId("terrain-choice");
    terrains.setPrefWidth(120);
    seed = new NumberBox(SEED, typed -> setSeed((int) Math.round(typed)), workbench.jobs()::say);
    seed.setId("terrain-seed");
    seed.setPrefColumnCount(5);
    Button dice =
        Controls.iconButton(
            MaterialDesignD.DICE_5_OUTLINE,
            "Try another seed",
            () -> setSeed(ThreadLocalRandom.current().nextInt((int) SEED.max())));
    dice.setId("terrain-dice");
    distance =
        Controls.tip(
            new NumberBox(
                Descriptor.of(Landmark.class).field("distance"),
                this::typeDistance,
                workbench.jobs()::say),
            "How far down the land the preview is.");
    distance.setId("terrain-distance");
    distance.setPrefColumnCount(6);
    slider.setId("terrain-slider");
    slider.setBlockIncrement(0.01);
    slider.setPrefWidth(60);
    Controls.tip(
        Controls.growing(slider),
        "How far down the land the preview is, up to 1,000 km. Drag the map for short ways.");
    slider
        .valueProperty()
        .subscribe(
            (was, now) -> {
              if (!following) {
                vantage.goTo(Vantage.FURTHEST * Math.pow(now.doubleValue(), SLIDER_POWER));
              }
            });
    visit =
        Controls.button(
            "Go there",
            MaterialDesignC.CUBE_OUTLINE,
            "Show this place in the Scene view, to build on it or to play from it (Shift+F6).",
            () -> visit(showInScene));

    preview.setPrefHeight(0);
    preview.setMinWidth(160);
    graph.graph(0).setPrefHeight(0);
    graph.graph(0).setMinWidth(220);
    SplitPane split = Controls.growing(new SplitPane(preview, graph.graph(0)));
    split.setDividerPositions(0.56);
    split.setPrefHeight(0);
    map.setPrefHeight(MAP_HEIGHT);
    map.setMinHeight(MAP_HEIGHT);
    getChildren()
        .addAll(
            Controls.bar(
                terrains,
                word("Seed"),
                seed,
                dice,
                word("Distance"),
                distance,
                word("m"),
                slider,
                Controls.iconButton(
                    MaterialDesignF.FIT_TO_SCREEN_OUTLINE,
                    "Look down the land again (F)",
                    preview::frame),
                Controls.toggle(
                    MaterialDesignW.WEATHER_FOG,
                    "Show it with the level's sky, fog and bend",
                    preview.inLevel()),
                visit),
            split,
            graph.keyBar(),
            map);

    onShow.subscribe(
        (was, now) -> {
          preview.setOnShow(now);
          if (now) {
            // So that the inspector has its numbers.
            TerrainCard.laid(document)
                .or(() -> document.shown(Terrain.class))
                .ifPresent(terrain -> document.select(terrain.id()));
            Platform.runLater(preview::requestFocus);
          }
        });
    vantage.distance().subscribe((was, now) -> update());
    document.watch(this::update);
  }

  /** Nothing is worked out while it is hidden. */
  public BooleanProperty onShow() {
    return onShow;
  }

  /** It has a tab of its own, where there is the width for a table. */
  public ScatterPanel scatter() {
    return scatter;
  }

  private void update() {
    Terrain terrain = onShow.get() ? document.shown(Terrain.class).orElse(null) : null;
    if (terrain == null) {
      return;
    }
    Project project = document.project();
    terrains.show(
        project.all(Terrain.class).stream().map(Terrain::id).toList(),
        id -> project.named(id).orElseThrow().name(),
        terrain.id());
    seed.show(terrain.seed());
    distance.show(vantage.distance().get());
    if (!slider.isPressed() && !slider.isValueChanging()) {
      following = true;
      slider.setValue(
          Math.pow(Math.max(0, vantage.distance().get()) / Vantage.FURTHEST, 1 / SLIDER_POWER));
      following = false;
    }
    visit.setDisable(vantage.level().isEmpty());
    graph.show(
        0,
        masks.active().orElseThrow(),
        CurveRole.MASK,
        "1 is " + Numbers.brief(terrain.relief().height(), 1) + " m");
    graph.showSea(
        0,
        terrain.relief().height() > 0
            ? OptionalDouble.of(terrain.seaLevel() / terrain.relief().height())
            : OptionalDouble.empty());
    map.repaint();
    if (!shown.equals(Optional.of(terrain.id()))) {
      shown = Optional.of(terrain.id());
      preview.frame();
    }
    preview.update();
  }

  private void typeDistance(double metres) {
    if (Math.abs(metres) > Vantage.FURTHEST) {
      workbench.jobs().say("The preview goes as far as 1,000 km.");
    }
    vantage.goTo(metres);
    update();
  }

  private void setSeed(int number) {
    document
        .shown(Terrain.class)
        .ifPresent(terrain -> Slot.of(workbench, terrain, "seed").write(number));
  }

  private void visit(Consumer<Orbit> showInScene) {
    vantage.level().ifPresent(document::open);
    Ground.in(document)
        .ifPresent(
            ground -> {
              Orbit view = preview.view(ground.land());
              showInScene.accept(
                  new Orbit(
                      view.target().plus(ground.origin()),
                      view.yaw(),
                      view.pitch(),
                      view.distance(),
                      false));
            });
  }

  private static Label word(String text) {
    return Controls.unshortened(Controls.styled(new Label(text), "field-label"));
  }
}
