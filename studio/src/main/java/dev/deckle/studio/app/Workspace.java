package dev.deckle.studio.app;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.component.companion.CompanionKit;
import dev.deckle.shared.component.companion.CompanionPart;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.drawing.DrawnShape;
import dev.deckle.shared.effect.ParticleEffect;
import dev.deckle.shared.effect.Spray;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.geometry.hull.HullSet;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.sound.Sound;
import dev.deckle.shared.sound.SoundEvent;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.terrain.Terrain;
import dev.deckle.shared.timeline.Clip;
import dev.deckle.shared.timeline.Marker;
import dev.deckle.shared.timeline.Timeline;
import dev.deckle.shared.timeline.Track;
import dev.deckle.shared.timeline.TrackGroup;
import dev.deckle.studio.assets.AssetsPanel;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.HullEdits;
import dev.deckle.studio.editor.anchor.AnchorTool;
import dev.deckle.studio.editor.companion.KitEditor;
import dev.deckle.studio.editor.curve.CurveEditor;
import dev.deckle.studio.editor.drawing.ShapeEditor;
import dev.deckle.studio.editor.effect.EffectEditor;
import dev.deckle.studio.editor.game.GameView;
import dev.deckle.studio.editor.game.Playing;
import dev.deckle.studio.editor.game.TracePanel;
import dev.deckle.studio.editor.hand.HandTool;
import dev.deckle.studio.editor.hull.HullTool;
import dev.deckle.studio.editor.link.MountTool;
import dev.deckle.studio.editor.link.TryOutTool;
import dev.deckle.studio.editor.playthrough.PlaythroughsPanel;
import dev.deckle.studio.editor.playthrough.RouteTool;
import dev.deckle.studio.editor.playthrough.StepCursor;
import dev.deckle.studio.editor.playthrough.Trials;
import dev.deckle.studio.editor.rule.RuleSection;
import dev.deckle.studio.editor.rule.RulesEditor;
import dev.deckle.studio.editor.screen.ScreenEditor;
import dev.deckle.studio.editor.sound.SoundCard;
import dev.deckle.studio.editor.stamp.StampTool;
import dev.deckle.studio.editor.strings.StringsEditor;
import dev.deckle.studio.editor.terrain.TerrainCard;
import dev.deckle.studio.editor.terrain.TerrainEditor;
import dev.deckle.studio.editor.timeline.TimelineEditor;
import dev.deckle.studio.editor.variable.VariablesPanel;
import dev.deckle.studio.inspector.Inspector;
import dev.deckle.studio.outline.Outline;
import dev.deckle.studio.problems.ProblemsPanel;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Icons;
import dev.deckle.studio.ui.Workbench;
import dev.deckle.studio.viewport.Recruiting;
import dev.deckle.studio.viewport.SceneView;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The panels of an open project, and how they lead to each other. */
final class Workspace extends BorderPane implements ProjectView {
  private final Workbench workbench;
  private final SceneView scene;
  private final StringsEditor strings;
  private final Playing playing;
  private final SoundCard sound;
  private final Tab sceneTab;
  private final Tab rulesTab;
  private final Tab variablesTab;
  private final Tab screensTab;
  private final Tab curvesTab;
  private final Tab shapesTab;
  private final EffectEditor effects;
  private final Tab particlesTab;
  private final Tab companionsTab;
  private final Tab terrainTab;
  private final Tab scatterTab;
  private final Tab stringsTab;
  private final Tab timelineTab;
  private final Tab playthroughsTab = tab("Playthroughs", Playthrough.class, new Region());
  private final Tab problemsTab;

  Workspace(Studio studio, Workbench workbench) {
    this.workbench = workbench;
    Document document = workbench.document();
    StepCursor cursor = new StepCursor(document);
    RouteTool route = new RouteTool(workbench, cursor, () -> select(playthroughsTab));
    scene =
        new SceneView(
            workbench,
            List.of(
                new AnchorTool(workbench),
                new HullTool(workbench),
                new HandTool(workbench),
                route,
                new StampTool(workbench),
                new MountTool(workbench),
                new TryOutTool(workbench)));
    strings = new StringsEditor(workbench);

    ProblemsPanel problems = new ProblemsPanel(document, this::reveal);
    Importing importing = new Importing(workbench, studio.preferences().folder(), this::use);
    sceneTab = tab("Scene", Model.class, scene);
    sceneTab.setContent(
        new VBox(new EyedropperBanner(document, sceneTab, this), Controls.growing(scene)));
    RulesEditor rules = new RulesEditor(workbench, problems.getItems());
    rulesTab = tab("Rules", Rule.class, rules);
    rules.onShow().bind(rulesTab.selectedProperty());
    VariablesPanel variables = new VariablesPanel(workbench, this::reveal);
    variablesTab = tab("Variables", Variable.class, variables);
    variables.onShow().bind(variablesTab.selectedProperty());
    ScreenEditor screens = new ScreenEditor(workbench);
    screensTab = tab("Screens", Screen.class, screens);
    screens.onShow().bind(screensTab.selectedProperty());
    CurveEditor curves = new CurveEditor(workbench, this::reveal);
    curvesTab = tab("Curves", Curve.class, curves);
    curves.onShow().bind(curvesTab.selectedProperty());
    ShapeEditor shapes = new ShapeEditor(workbench);
    shapesTab = tab("Shapes", DrawnShape.class, shapes);
    shapes.onShow().bind(shapesTab.selectedProperty());
    stringsTab = tab("Strings", StringKey.class, strings);
    strings.onShow().bind(stringsTab.selectedProperty());
    LocaliserView.remember(strings.worklist(), studio.preferences());
    timelineTab = tab("Timeline", Timeline.class, new Region());
    problemsTab = new Tab("", problems);
    problemsTab.setGraphic(new FontIcon(MaterialDesignA.ALERT_CIRCLE_OUTLINE));
    problemsTab
        .textProperty()
        .bind(
            Bindings.size(problems.getItems())
                .map(count -> count.intValue() == 0 ? "Problems" : "Problems (" + count + ")"));
    Commands commands = new Commands(workbench, this);
    SceneMenus sceneMenus =
        new SceneMenus(commands, scene, () -> select(sceneTab), sceneTab.selectedProperty());
    Tab assetsTab =
        new Tab(
            "Assets",
            new AssetsPanel(
                workbench,
                importing::ask,
                this::use,
                () -> document.selection().forEach(this::reveal),
                sceneMenus::forSelection));
    assetsTab.setGraphic(new FontIcon(MaterialDesignF.FOLDER_OUTLINE));
    importing.serve(this);

    Running running = new Running(workbench, this::showProblems);
    playing = new Playing(workbench, this::showProblems);
    effects = new EffectEditor(workbench, playing);
    particlesTab = tab("Particles", ParticleEffect.class, effects);
    effects.onShow().bind(particlesTab.selectedProperty());
    sound = new SoundCard(workbench, playing::listen);
    KitEditor kits = new KitEditor(workbench, playing::listen);
    companionsTab = tab("Companions", CompanionKit.class, kits);
    kits.onShow().bind(companionsTab.selectedProperty());
    kits.side().visibleProperty().bind(companionsTab.selectedProperty());
    TerrainEditor terrains =
        new TerrainEditor(
            workbench,
            playing,
            view -> {
              select(sceneTab);
              scene.orbit().set(view);
            });
    terrainTab = tab("Terrain", Terrain.class, terrains);
    terrains.onShow().bind(terrainTab.selectedProperty());
    scatterTab = new Tab("Scatter", terrains.scatter());
    scatterTab.setGraphic(new FontIcon(MaterialDesignP.PINE_TREE));
    terrains.scatter().onShow().bind(scatterTab.selectedProperty());
    Trials trials =
        new Trials(workbench, playing, () -> select(playthroughsTab), this::showProblems);
    PlaythroughsPanel playthroughs =
        new PlaythroughsPanel(
            workbench,
            trials,
            cursor,
            problems.getItems(),
            () -> {
              select(sceneTab);
              scene.use(route);
            });
    playthroughsTab.setContent(playthroughs);
    playthroughs.onShow().bind(playthroughsTab.selectedProperty());
    GameCommands game = new GameCommands(commands, playing, running, trials, scene, this::reveal);
    GameTabs gameTabs =
        new GameTabs(
            new GameView(playing, game.viewButtons(), this::showProblems),
            new TracePanel(workbench, playing, this::revealTraced),
            timelineTab);

    TimelineEditor timeline =
        new TimelineEditor(workbench, playing, scene.orbit(), () -> select(gameTabs.game));
    timelineTab.setContent(timeline);
    timeline.onShow().bind(timelineTab.selectedProperty());
    Preferences preferences = studio.preferences();
    SplitPane middle =
        split(
            () -> timelineTab.isSelected() ? "tracks" : "rows",
            preferences,
            List.of(0.68),
            tabs(
                sceneTab,
                gameTabs.game,
                rulesTab,
                screensTab,
                curvesTab,
                particlesTab,
                shapesTab,
                stringsTab),
            tabs(
                assetsTab,
                variablesTab,
                timelineTab,
                gameTabs.trace,
                playthroughsTab,
                problemsTab));
    middle.setOrientation(Orientation.VERTICAL);
    makeRoomForTracks(middle.getDividers().get(0), preferences);

    RuleSection ruleSection =
        new RuleSection(workbench, problems.getItems(), rulesTab.selectedProperty(), this::reveal);
    Outline outline =
        new Outline(
            workbench,
            sceneMenus::forSelection,
            Controls.menu(
                "Add",
                MaterialDesignP.PLUS,
                "Add an object or a rule to the level.",
                sceneMenus.additions()),
            () ->
                document.selection().stream()
                    .findFirst()
                    .ifPresent(
                        id -> {
                          select(document.selected(Rule.class).isEmpty() ? sceneTab : rulesTab);
                          scene.frameSelection();
                        }));
    Inspector inspector =
        new Inspector(
            workbench,
            prefab -> {
              select(sceneTab);
              scene.placing().prefab(prefab);
            },
            texture -> {
              select(sceneTab);
              new Recruiting(scene.placing()).picture(texture);
            },
            List.of(sound, new TerrainCard(document, this::reveal)),
            ruleSection,
            ruleSection.adder());
    StackPane left = new StackPane(outline, screens.side(), strings.side(), kits.side());
    strings.side().visibleProperty().bind(stringsTab.selectedProperty());
    screens.side().visibleProperty().bind(screensTab.selectedProperty());
    outline
        .visibleProperty()
        .bind(
            screensTab
                .selectedProperty()
                .or(stringsTab.selectedProperty())
                .or(companionsTab.selectedProperty())
                .not());
    left.setMinWidth(170);
    StackPane right = new StackPane(inspector, strings.details());
    shareWithStrings(inspector);
    right.setMinWidth(290);
    middle.setMinWidth(400);
    setCenter(split(() -> "columns", preferences, List.of(0.16, 0.77), left, middle, right));
    Exporting exporting =
        new Exporting(
            studio,
            workbench,
            importing,
            id -> {
              reveal(id);
              // Running a playthrough marks the step at which it fails.
              trials.run(document.project().find(id, Playthrough.class).stream().toList());
            });
    setTop(new Menus(studio, sceneMenus, importing, exporting, game));
    offerWhileNeeded(companionsTab, sceneTab, CompanionKit.class);
    offerWhileNeeded(terrainTab, sceneTab, Terrain.class);
    offerWhileNeeded(scatterTab, assetsTab, Terrain.class);
    Bookmarks bookmarks = new Bookmarks(document, preferences);
    bookmarks.resumeAssets();
    bookmarks.resumeCamera(scene.orbit());
    bookmarks.resumeTab("dock", timelineTab.getTabPane());
    bookmarks.resumeTab("view", sceneTab.getTabPane());
  }

  /** The row of tabs is nearly full, so this one comes with the first of its assets. */
  private void offerWhileNeeded(Tab tab, Tab first, Class<? extends Asset> kind) {
    List<Tab> tabs = first.getTabPane().getTabs();
    workbench
        .document()
        .watch(
            () -> {
              if (workbench.project().all(kind).isEmpty()) {
                if (tab.isSelected()) {
                  select(first);
                }
                tabs.remove(tab);
              } else if (!tabs.contains(tab)) {
                tabs.add(tab);
              }
            });
  }

  @Override
  public Workbench workbench() {
    return workbench;
  }

  @Override
  public Optional<Playing> playing() {
    return Optional.of(playing);
  }

  void showProblems() {
    select(problemsTab);
  }

  /** Beside the strings, the inspector shows only once something else is selected. */
  private void shareWithStrings(Inspector inspector) {
    Document document = workbench.document();
    ObjectProperty<List<Id>> selected = new SimpleObjectProperty<>(List.of());
    document.watch(() -> selected.set(document.selection()));
    selected.addListener(
        (property, was, now) ->
            inspector.setVisible(
                !stringsTab.isSelected()
                    || now.size() > document.selected(StringKey.class).size()));
    stringsTab.selectedProperty().subscribe(shown -> inspector.setVisible(!shown));
    strings.details().visibleProperty().bind(inspector.visibleProperty().not());
  }

  /** The Timeline tab has a height of its own, since tracks need more than the other panels. */
  private void makeRoomForTracks(SplitPane.Divider divider, Preferences preferences) {
    timelineTab
        .selectedProperty()
        .addListener(
            (property, was, shown) ->
                divider.setPosition(
                    preferences.number(
                        shown ? "split.tracks.0" : "split.rows.0", shown ? 0.5 : 0.68)));
  }

  /** Selects something, and brings forward the editor that it belongs in. */
  private void reveal(Id id) {
    if (id.isPart() && workbench.project().find(id, Thing.class).isEmpty()) {
      // An instance's rules are its prefab's.
      reveal(id.inner());
      return;
    }
    workbench.document().select(id);
    Named thing = workbench.project().find(id, Named.class).orElse(null);
    if (thing instanceof Rule) {
      select(rulesTab);
    } else if (thing != null && VariablesPanel.lists(thing)) {
      select(variablesTab);
    } else if (thing instanceof Playthrough) {
      select(playthroughsTab);
    } else if (thing instanceof ParticleEffect || thing instanceof Spray) {
      select(particlesTab);
      effects.open(id);
    } else if (thing instanceof CompanionKit || thing instanceof CompanionPart) {
      select(companionsTab);
    } else if (thing instanceof Screen || thing instanceof Widget) {
      select(screensTab);
    } else if (thing instanceof Terrain) {
      select(terrainTab);
      // Whoever came from a problem still needs the list.
      if (!problemsTab.isSelected()) {
        select(scatterTab);
      }
    } else if (thing instanceof DrawnShape) {
      select(shapesTab);
    } else if (thing instanceof Curve) {
      select(curvesTab);
    } else if (thing instanceof Timeline
        || thing instanceof Clip
        || thing instanceof Track
        || thing instanceof TrackGroup
        || thing instanceof Marker) {
      select(timelineTab);
    } else if (thing instanceof StringKey key) {
      select(stringsTab);
      strings.show(key);
    } else if (thing instanceof HullSet set) {
      HullEdits.wearer(workbench.project(), set)
          .ifPresentOrElse(
              object -> {
                reveal(object.id());
                for (HullTool tool : Lists.ofType(scene.tools(), HullTool.class)) {
                  scene.use(tool);
                  tool.show(set);
                }
              },
              () ->
                  workbench
                      .jobs()
                      .say(
                          "No object has this set's model. Drag the model into the scene to edit its hulls."));
    } else if (thing instanceof Prefab prefab) {
      workbench.document().open(prefab);
      select(sceneTab);
    } else if (thing instanceof Level || thing instanceof SceneObject) {
      select(sceneTab);
      scene.frameSelection();
    }
  }

  /** A running game stays in view, and the inspector shows what is selected. */
  private void revealTraced(Id id) {
    if (playing.state().get() == Playing.State.STOPPED) {
      reveal(id);
    } else if (id.isPart() && workbench.project().find(id, Thing.class).isEmpty()) {
      revealTraced(id.inner());
    } else {
      workbench.document().select(id);
    }
  }

  /** Places a model, plays a sound, and opens any other asset. */
  private void use(Asset asset) {
    if (asset instanceof Sound || asset instanceof SoundEvent) {
      sound.play();
    } else if (asset instanceof Model model) {
      select(sceneTab);
      scene.placing().model(model);
    } else {
      reveal(asset.id());
    }
  }

  static void select(Tab tab) {
    tab.getTabPane().getSelectionModel().select(tab);
  }

  private static Tab tab(String title, Class<?> kind, Node content) {
    Tab tab = new Tab(title, content);
    tab.setGraphic(Icons.node(kind));
    return tab;
  }

  private static TabPane tabs(Tab... tabs) {
    TabPane pane = Controls.styled(new TabPane(tabs), Styles.DENSE);
    pane.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
    pane.setMinHeight(120);
    return pane;
  }

  /** A split that is remembered. */
  static SplitPane split(
      Supplier<String> name, Preferences preferences, List<Double> defaults, Node... panes) {
    SplitPane split = new SplitPane(panes);
    for (int i = 0; i < defaults.size(); i++) {
      String index = "." + i;
      Supplier<String> key = () -> "split." + name.get() + index;
      split.setDividerPosition(i, preferences.number(key.get(), defaults.get(i)));
      split
          .getDividers()
          .get(i)
          .positionProperty()
          .addListener((property, old, position) -> preferences.set(key.get(), position));
    }
    return split;
  }
}
