package dev.deckle.studio.editor.effect;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.deckle.shared.component.effect.Emitter;
import dev.deckle.shared.curve.CurveRole;
import dev.deckle.shared.effect.ParticleEffect;
import dev.deckle.shared.effect.Spray;
import dev.deckle.shared.effect.SprayPreset;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.LayerEdits;
import dev.deckle.studio.edit.Names;
import dev.deckle.studio.editor.curve.CurveGraphs;
import dev.deckle.studio.editor.game.Playing;
import dev.deckle.studio.ui.Chooser;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Focus;
import dev.deckle.studio.ui.Theme;
import dev.deckle.studio.ui.Workbench;
import dev.deckle.studio.ui.canvas.Board;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** The Particles tab. The inspector has the chosen layer's numbers. */
public final class EffectEditor extends VBox {
  private final Document document;
  private final BooleanProperty onShow = new SimpleBooleanProperty();
  private final Viewing viewing;
  private final Chooser<Id> effects;
  private final EffectPreview preview;
  private final LayerLanes lanes;
  private final CurveGraphs graphs;
  private final ColourStrip colours;
  private final VBox overLife;
  private final VBox body;
  private final HBox tools;
  private final Label empty =
      Controls.styled(
          Controls.note(
              "There are no particle effects. Press + to make one: sparks, smoke, confetti or a trail."),
          "padded");
  private Optional<Id> shown = Optional.empty();
  private boolean trails;

  public EffectEditor(Workbench workbench, Playing playing) {
    document = workbench.document();
    viewing = new Viewing(document);
    preview = new EffectPreview(document, playing, viewing);
    lanes = new LayerLanes(workbench, viewing);
    graphs =
        new CurveGraphs(
            workbench, new LifeCurves(document, viewing), LifeCurves.ROLES.size(), () -> false);
    colours = new ColourStrip(document, viewing);
    setId("effect-editor");
    effects = Controls.tip(new Chooser<>(this::open), "The effect to edit.");
    effects.setId("effect-choice");
    effects.setPrefWidth(150);
    MenuButton create =
        Controls.styled(
            Controls.menu("", MaterialDesignP.PLUS, "Make an effect.", presets(this::create)),
            Styles.FLAT,
            Styles.BUTTON_ICON,
            Tweaks.NO_ARROW);
    create.setAccessibleText("Make an effect");
    Button play =
        Controls.iconButton(MaterialDesignP.PAUSE, "Play or pause (Space)", this::playOrPause);
    viewing
        .running()
        .subscribe(
            running ->
                play.setGraphic(
                    new FontIcon(running ? MaterialDesignP.PAUSE : MaterialDesignP.PLAY)));
    tools =
        Controls.growing(
            Controls.row(
                Controls.iconButton(
                    MaterialDesignR.RENAME_BOX,
                    "Rename the effect",
                    () -> viewing.effect().ifPresent(workbench::rename)),
                Controls.menu(
                    "Add layer",
                    MaterialDesignL.LAYERS_PLUS,
                    "Add another kind of particle to this effect.",
                    presets(this::addLayer)),
                Controls.spring(),
                play,
                Controls.iconButton(
                    MaterialDesignR.RESTART, "Play from the start", viewing::restart),
                Controls.iconButton(
                    MaterialDesignF.FIT_TO_SCREEN_OUTLINE, "Frame the effect (F)", preview::frame),
                Controls.toggle(
                    MaterialDesignI.INFINITY,
                    "Carry it about, to show its trail",
                    preview.carried()),
                Controls.toggle(
                    MaterialDesignC.CONE,
                    "Outline the shape that particles start in",
                    preview.outlined()),
                Controls.toggle(
                    MaterialDesignW.WEATHER_NIGHT,
                    "Show it in the dark, and not against the level's sky",
                    preview.dark())));

    graphs.graph(0).setPrefHeight(0);
    graphs.graph(1).setPrefHeight(0);
    overLife = new VBox(graphs.graph(0), graphs.graph(1), colours.head(), colours);
    overLife.setMinSize(250, 0);
    preview.setPrefHeight(0);
    VBox stage = new VBox(Controls.growing(preview), lanes);
    stage.setMinSize(180, 0);
    SplitPane split = Controls.growing(new SplitPane(stage, overLife));
    split.setDividerPositions(0.58);
    split.setPrefHeight(0);
    body = Controls.growing(new VBox(split, graphs.keyBar()));
    getChildren().addAll(Controls.bar(effects, create, tools), body, empty);
    body.addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          /* Any other letter would choose a tool, and bring the Scene view forward. */
          if (event.getTarget() instanceof Board
              && (event.getCode() == KeyCode.SPACE || Focus.types(event))) {
            event.consume();
            if (event.getCode() == KeyCode.SPACE) {
              playOrPause();
            } else if (event.getCode() == KeyCode.F) {
              preview.frame();
            }
          }
        });
    onShow.addListener(
        (property, was, now) -> {
          preview.setOnShow(now);
          if (now) {
            openWhatIsMeant();
          }
          update();
        });
    document.watch(this::update);
  }

  /** Nothing is played or worked out while it is hidden. */
  public BooleanProperty onShow() {
    return onShow;
  }

  /** Selects an effect's first layer, so that the inspector has something to change. */
  public void open(Id effect) {
    document.select(
        document
            .project()
            .find(effect, ParticleEffect.class)
            .flatMap(found -> found.layers().stream().findFirst())
            .map(Spray::id)
            .orElse(effect));
  }

  /** The effect of a selected object, or with nothing selected, the one that is shown. */
  private void openWhatIsMeant() {
    document.selected(SceneObject.class).stream()
        .flatMap(object -> object.component(Emitter.class).stream())
        .flatMap(
            emitter -> document.project().find(emitter.effect(), ParticleEffect.class).stream())
        .findFirst()
        .or(() -> viewing.effect().filter(any -> document.selection().isEmpty()))
        .ifPresent(effect -> open(effect.id()));
  }

  private void playOrPause() {
    viewing.running().set(!viewing.running().get());
  }

  private void update() {
    if (!onShow.get()) {
      return;
    }
    Project project = document.project();
    Optional<Id> now = viewing.effect().map(ParticleEffect::id);
    effects.show(
        project.all(ParticleEffect.class).stream().map(ParticleEffect::id).toList(),
        id -> project.named(id).orElseThrow().name(),
        now.orElse(null));
    Controls.show(body, now.isPresent());
    Controls.show(empty, now.isEmpty());
    tools.setDisable(now.isEmpty());
    preview.update();
    boolean needsMotion = viewing.layers().stream().anyMatch(Spray::needsMotion);
    if (!now.equals(shown) || needsMotion != trails) {
      shown = now;
      trails = needsMotion;
      preview.carried().set(trails);
      preview.frame();
      viewing.restart();
    }
    lanes.update();
    colours.update();
    overLife.setVisible(viewing.layer().isPresent());
    viewing
        .layer()
        .ifPresent(
            layer -> {
              for (CurveRole role : LifeCurves.ROLES) {
                graphs.show(
                    LifeCurves.ROLES.indexOf(role),
                    LayerEdits.curve(layer, role),
                    role,
                    role == CurveRole.SIZE_OVER_LIFE
                        ? "over life; 1 is " + Numbers.brief(layer.look().size()) + " m"
                        : "over life");
              }
            });
  }

  private void create(Spray layer) {
    ParticleEffect effect =
        new ParticleEffect(
            Id.random(),
            Names.unique(layer.name(), document.project().all(ParticleEffect.class)),
            List.of(layer));
    document.edit("New particle effect", project -> project.with(effect), List.of(layer.id()));
  }

  private void addLayer(Spray layer) {
    viewing
        .effect()
        .ifPresent(
            effect ->
                document.edit(
                    "Add layer",
                    project -> project.with(LayerEdits.add(effect, layer)),
                    List.of(layer.id())));
    preview.frame();
    viewing.restart();
  }

  private static List<MenuItem> presets(Consumer<Spray> chosen) {
    return Stream.of(SprayPreset.values())
        .map(
            preset -> {
              MenuItem item = Controls.item("", null, () -> chosen.accept(preset.make()));
              Label name = new Label(Words.label(preset));
              name.setMinWidth(80);
              item.setGraphic(
                  Controls.row(
                      new Circle(5, Theme.colour(preset.make().overLife().colourAt(0.5))),
                      name,
                      Controls.styled(new Label(Words.doc(preset)), "detail")));
              return item;
            })
        .toList();
  }
}
