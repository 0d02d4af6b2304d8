package dev.deckle.studio.editor.game;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.protocol.FrameFile;
import dev.deckle.shared.protocol.FromPlayer;
import dev.deckle.shared.protocol.ToPlayer;
import dev.deckle.shared.rule.LevelEnds;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.KeyPlaces;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.animation.FadeTransition;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** The Game tab: the player's picture, under the buttons that run it. */
public final class GameView extends VBox {
  private final Playing playing;
  private final StackPane screen = new StackPane();
  private final BooleanProperty onShow = new SimpleBooleanProperty();
  private final Label status = Controls.styled(new Label(), Styles.TEXT_MUTED);
  private final Label hint = Controls.styled(new Label(), "scene-help");
  private final FadeTransition fading = new FadeTransition(Duration.seconds(0.5), hint);
  private final Label notice = new Label();
  private final VrKeys vrKeys = new VrKeys();
  private final Button mend;
  private final HBox banner;
  private final GameInput input;

  /** {@code buttons} go first in the bar. */
  public GameView(Playing playing, List<Node> buttons, Runnable showProblems) {
    this.playing = playing;
    setId("game-view");
    getStylesheets()
        .add(requireNonNull(GameView.class.getResource("/deckle/game.css")).toExternalForm());
    status.setId("game-status");
    screen.setId("game");
    screen.setMinSize(0, 0);
    screen.setFocusTraversable(true);
    screen.setAccessibleText("The game");
    screen.getChildren().addAll(playing.picture(), hint);
    StackPane.setAlignment(hint, Pos.BOTTOM_LEFT);
    hint.setMouseTransparent(true);
    hint.setWrapText(true);
    fading.setDelay(Duration.seconds(6));
    fading.setToValue(0);
    hint.textProperty().addListener((property, old, now) -> showHint());
    playing.picture().fitWidthProperty().bind(screen.widthProperty());
    playing.picture().fitHeightProperty().bind(screen.heightProperty());
    input = new GameInput(screen, playing);
    mend = Controls.unshortened(Controls.styled(new Button(), "compact"));
    mend.setOnAction(
        event -> {
          if (playing.crashed().get()) {
            playing.tryAgain();
          } else {
            showProblems.run();
          }
        });
    notice.setGraphic(Controls.styled(new FontIcon(MaterialDesignA.ALERT), Styles.WARNING));
    banner = Controls.styled(Controls.bar(notice, Controls.spring(), mend), "game-notice");
    banner.setMaxHeight(Region.USE_PREF_SIZE);
    StackPane.setAlignment(banner, Pos.TOP_CENTER);
    HBox bar = Controls.bar(buttons.toArray(Node[]::new));
    ToggleButton simulate =
        Controls.unshortened(
            Controls.tip(
                new ToggleButton("Simulate VR"),
                "Play with a head and two hands, moved by the mouse and the keys."));
    simulate.selectedProperty().bindBidirectional(playing.simulatesVr());
    simulate.setFocusTraversable(false);
    simulate.setId("simulate-vr");
    SightMenu sight = new SightMenu(playing.sight());
    StackPane.setAlignment(sight.sign(), Pos.BOTTOM_RIGHT);
    StackPane.setMargin(sight.sign(), new Insets(2));
    bar.getChildren().addAll(simulate, sight, Controls.spring(), status);
    getChildren()
        .addAll(bar, Controls.growing(new StackPane(screen, sight.sign(), banner)), vrKeys);

    ObservableValue<Boolean> minimised =
        sceneProperty()
            .flatMap(Scene::windowProperty)
            .flatMap(window -> ((Stage) window).iconifiedProperty())
            .orElse(true);
    Stream.of(screen.layoutBoundsProperty(), onShow, minimised)
        .forEach(
            cause ->
                cause.addListener(
                    (property, old, now) -> resize(onShow.get() && !minimised.getValue())));
    Stream.of(
            playing.state(),
            playing.report(),
            playing.errors(),
            playing.preview(),
            playing.crashed(),
            input.hasMouse(),
            playing.mouseUse(),
            input.hasKeys(),
            playing.simulatesVr(),
            playing.picture().imageProperty())
        .forEach(cause -> cause.addListener((property, old, now) -> describe()));
    playing
        .state()
        .addListener(
            (property, old, state) -> {
              if (state == Playing.State.STARTING
                  || (old == Playing.State.PAUSED && state == Playing.State.RUNNING)) {
                Platform.runLater(this::focus);
              }
            });
    describe();
  }

  /** Whether its tab is the one in front. Nothing is drawn otherwise. */
  public BooleanProperty onShow() {
    return onShow;
  }

  public Playing playing() {
    return playing;
  }

  /** It lies over the game's own prompts, so it gives way to someone who is playing. */
  private void showHint() {
    fading.stop();
    hint.setOpacity(1);
    if (playing.state().get() == Playing.State.RUNNING && input.hasMouse().get()) {
      fading.playFromStart();
    }
  }

  private void focus() {
    if (onShow.get()) {
      screen.requestFocus();
      input.takeMouse();
    }
  }

  private void resize(boolean seen) {
    if (!seen || screen.getWidth() < 1 || screen.getHeight() < 1) {
      input.letGo();
      playing.resize(new ToPlayer.Size(0, 0));
      return;
    }
    double scale =
        Math.min(
            getScene().getWindow().getOutputScaleX(),
            FrameFile.LONGEST_SIDE / Math.max(screen.getWidth(), screen.getHeight()));
    playing.resize(
        new ToPlayer.Size(
            Math.max(1, (int) (screen.getWidth() * scale)),
            Math.max(1, (int) (screen.getHeight() * scale))));
  }

  private void describe() {
    Playing.State state = playing.state().get();
    FromPlayer.Report report = playing.report().get();
    boolean crashed = playing.crashed().get();
    String errors = playing.errors().get();
    boolean inVr =
        playing.simulatesVr().get() && (state == Playing.State.STOPPED || playing.isFree());
    vrKeys.show(inVr);
    status.setText(state == Playing.State.STOPPED || report == null ? "" : standing(report, state));
    hint.setText(
        switch (state) {
          case STOPPED ->
              playing.picture().getImage() == null && errors.isEmpty()
                  ? "Starting the player…"
                  : playing.preview().get() != null
                      ? "A preview of the timeline. Space plays it, and nothing is changed."
                      : "The level as it starts. F5 plays the game, and F6 this level.";
          case STARTING -> "Starting…";
          case PAUSED -> "Paused. F9 goes on, and Shift+F9 steps one tick.";
          case RUNNING ->
              !playing.isSteered()
                  ? "A playthrough is steering. F9 pauses, and F8 stops."
                  : (playing.isFree() ? "" : "Recording. ")
                      + (input.hasMouse().get()
                          ? (report == null || inVr || report.rides()
                                  ? ""
                                  : KeyPlaces.playing(
                                          report.view(),
                                          report.canJump(),
                                          report.canCrouch(),
                                          playing.inputs())
                                      + " ")
                              + "Escape frees the mouse, F9 pauses, and F8 stops."
                          : input.isBuilding()
                              ? (input.hasKeys().get()
                                  ? "F9 pauses, and F8 stops."
                                  : "Click to play on.")
                              : input.isInMenu()
                                  ? "Click, or use the arrows and Enter. F8 stops."
                                  : "Click to steer with the mouse.");
        });
    Controls.show(hint, !crashed);
    Controls.show(banner, crashed || !errors.isEmpty());
    mend.setText(crashed ? "Start it again" : "Show problems");
    notice.setText(
        crashed
            ? "The player has stopped."
            : (state == Playing.State.STOPPED
                    ? "The picture waits for this to be mended. "
                    : "Edits wait for this to be mended. ")
                + errors);
  }

  private static String standing(FromPlayer.Report report, Playing.State state) {
    return report.level()
        + (report.outcome() == null
            ? ""
            : report.outcome() == LevelEnds.Outcome.WON ? ", won" : ", lost")
        + "  ·  "
        + String.format(
            Locale.ROOT, state == Playing.State.PAUSED ? "%.3f s" : "%.1f s", report.time());
  }
}
