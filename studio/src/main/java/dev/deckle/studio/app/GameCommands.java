package dev.deckle.studio.app;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.component.hand.HandStyle;
import dev.deckle.shared.component.hand.Interactive;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.menu.MenuPage;
import dev.deckle.shared.menu.PartyBar;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Settings;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.Screen;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.Names;
import dev.deckle.studio.editor.game.Playing;
import dev.deckle.studio.editor.playthrough.Trials;
import dev.deckle.studio.tool.Foothold;
import dev.deckle.studio.tool.Orbit;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Workbench;
import dev.deckle.studio.viewport.SceneView;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Separator;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignO;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The commands of the Game menu, and the buttons for them. */
final class GameCommands {
  private final Document document;
  private final Workbench workbench;
  private final Playing playing;
  private final MenuItem game;
  private final MenuItem level;
  private final MenuItem here;
  private final MenuItem window;
  private final CheckMenuItem simulate = new CheckMenuItem("Simulate VR");
  private final MenuItem headset;
  private final MenuItem pause;
  private final MenuItem step;
  private final MenuItem restart;
  private final MenuItem stop;
  private final MenuItem test;
  private final MenuItem record;
  private final MenuItem clearSave;
  private final Menu restyle = new Menu("Restyle a menu");
  private final Menu handStyles = new Menu("Restyle a hand");

  GameCommands(
      Commands commands,
      Playing playing,
      Running running,
      Trials trials,
      SceneView scene,
      Consumer<Id> reveal) {
    this.playing = playing;
    workbench = commands.workbench();
    document = workbench.document();
    game = commands.item("Play game", "F5", this::playGame);
    level = commands.item("Play this level", "F6", () -> playLevel(null));
    here =
        commands.item(
            "Play from the Scene camera", "Shift+F6", () -> playFrom(scene.orbit().get()));
    window =
        commands.item(
            "Play in its own window",
            "Shift+F5",
            () -> {
              playing.stop();
              running.playInWindow();
            });
    simulate.selectedProperty().bindBidirectional(playing.simulatesVr());
    headset =
        commands.item(
            "Play in VR",
            "Shortcut+F5",
            () -> {
              playing.stop();
              running.playInVr();
            });
    pause = commands.item("Pause", "F9", playing::togglePause);
    step = commands.item("Step one tick", "Shift+F9", playing::step);
    restart = commands.item("Restart the level", playing::restart);
    stop =
        commands.item(
            "Stop",
            "F8",
            () -> {
              playing.stop();
              running.stop();
            });
    test = commands.item("Run playthroughs", "F7", trials::runAll);
    record = commands.item("Record a playthrough", "Shift+F7", trials::record);
    clearSave = commands.item("Clear my saved game…", running::clearSave);
    for (MenuPage page : MenuPage.values()) {
      restyle
          .getItems()
          .add(commands.item(Words.label(page), () -> reveal.accept(ownScreen(page).id())));
    }
    restyle.getItems().add(commands.item(PartyBar.NAME, () -> reveal.accept(ownPartyBar().id())));
    for (Interactive.Manner manner : Interactive.Manner.values()) {
      handStyles
          .getItems()
          .add(
              commands.item(
                  Words.label(manner) + " style", () -> reveal.accept(ownStyle(manner).id())));
    }
    stop.disableProperty()
        .bind(playing.state().isEqualTo(Playing.State.STOPPED).and(running.playing().not()));
    playing
        .state()
        .subscribe(
            state -> {
              boolean idle = state == Playing.State.STOPPED || state == Playing.State.STARTING;
              pause.setText(state == Playing.State.PAUSED ? "Go on" : "Pause");
              pause.setDisable(idle);
              step.setDisable(idle);
              restart.setDisable(idle || !playing.isSteered());
            });
    document.watch(() -> here.setDisable(!(document.arrangement().orElse(null) instanceof Level)));
  }

  List<List<MenuItem>> menu() {
    return List.of(
        List.of(game, level, here, window),
        List.of(headset, simulate),
        List.of(pause, step, restart, stop),
        List.of(test, record),
        List.of(restyle, handStyles, clearSave));
  }

  /** For the window's top bar, where they serve whichever tab is in front. */
  List<Node> mainButtons() {
    return List.of(
        Controls.styled(
            Controls.button(
                "Play",
                MaterialDesignP.PLAY,
                "Play the game, unsaved edits included (F5).",
                game::fire),
            Styles.SUCCESS),
        pauseButton(),
        Commands.button(stop, MaterialDesignS.STOP));
  }

  List<Node> viewButtons() {
    Button fromHere =
        Controls.button(
            "From the camera",
            MaterialDesignC.CAMERA_OUTLINE,
            "Play this level from where the Scene view's camera is (Shift+F6).",
            here::fire);
    fromHere.disableProperty().bind(here.disableProperty());
    return List.of(
        Controls.button(
            "This level",
            MaterialDesignP.PLAY,
            "Play this level from its start (F6).",
            level::fire),
        fromHere,
        new Separator(Orientation.VERTICAL),
        pauseButton(),
        Commands.button(step, MaterialDesignS.STEP_FORWARD),
        Commands.button(restart, MaterialDesignR.RESTART),
        Commands.button(stop, MaterialDesignS.STOP),
        new Separator(Orientation.VERTICAL),
        Commands.button(window, MaterialDesignO.OPEN_IN_NEW),
        Commands.button(headset, MaterialDesignG.GOOGLE_CARDBOARD));
  }

  private Button pauseButton() {
    Button button = Controls.iconButton(MaterialDesignP.PAUSE, "Pause, or go on (F9)", pause::fire);
    button.disableProperty().bind(pause.disableProperty());
    playing
        .state()
        .subscribe(
            state ->
                ((FontIcon) button.getGraphic())
                    .setIconCode(
                        state == Playing.State.PAUSED
                            ? MaterialDesignP.PLAY_PAUSE
                            : MaterialDesignP.PAUSE));
    return button;
  }

  /**
   * The project's own screen for a menu, which is first copied from the built-in one if need be.
   */
  private Screen ownScreen(MenuPage page) {
    Project project = document.project();
    return page.restyled(project)
        .orElseGet(
            () -> {
              Screen copy =
                  Names.renamed(
                      page.copy(project),
                      Names.unique(Words.label(page), project.all(Screen.class)));
              document.edit(
                  "Restyle the " + Words.label(page).toLowerCase(Locale.ROOT),
                  now -> page.restyle(now, copy));
              return copy;
            });
  }

  private Screen ownPartyBar() {
    Project project = document.project();
    return PartyBar.own(project)
        .orElseGet(
            () -> {
              Screen copy =
                  Names.renamed(
                      PartyBar.copy(project),
                      Names.unique(PartyBar.NAME, project.all(Screen.class)));
              document.edit("Restyle the party bar", now -> now.with(copy));
              return copy;
            });
  }

  /**
   * The project's own style for a kind of interaction, which is first copied from the built-in one
   * if need be.
   */
  private HandStyle ownStyle(Interactive.Manner manner) {
    List<HandStyle> all = document.project().all(HandStyle.class);
    return all.stream()
        .filter(style -> style.manner() == manner)
        .findFirst()
        .orElseGet(
            () -> {
              HandStyle copy =
                  Names.renamed(
                      new HandStyle(Id.random(), manner), Names.unique(Words.label(manner), all));
              document.edit("Restyle a hand", now -> now.with(copy));
              return copy;
            });
  }

  private void playGame() {
    Settings settings = document.project().settings();
    // With no first level the project has an error, and Play refuses before it looks at the id.
    playing.play(
        Optional.ofNullable(settings.firstLevel()).map(Ref::id).orElse(settings.id()), null);
  }

  private void playLevel(@Nullable Pose from) {
    document
        .shown(Level.class)
        .ifPresentOrElse(shown -> playing.play(shown.id(), from), this::playGame);
  }

  private void playFrom(Orbit orbit) {
    new Foothold(document)
        .under(orbit)
        .ifPresentOrElse(
            this::playLevel,
            () ->
                workbench
                    .sheets()
                    .tell(
                        "There is nothing to stand on",
                        "No solid object is under the Scene view's camera, or on the way to what it looks at. Move the camera over the level."));
  }
}
