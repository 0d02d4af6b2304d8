package dev.deckle.studio.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.javafx.tk.Toolkit;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.protocol.FromPlayer;
import dev.deckle.shared.rule.LevelEnds;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.editor.game.Playing;
import dev.deckle.studio.process.Installation;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.ui.Jobs;
import dev.deckle.studio.viewport.SceneView;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.embed.swing.SwingFXUtils;
import javafx.event.ActionEvent;
import javafx.event.EventHandler;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.util.Duration;
import javax.imageio.ImageIO;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** Works a real studio window with the real pointer and keys. It only reads the studio's state. */
final class StudioDriver implements AutoCloseable {
  private static final Duration PATIENCE = Duration.minutes(2);

  final FxRobot robot = new FxRobot();

  /**
   * The same real pointer and keys, without TestFX's gliding and waiting, which took most of the
   * tests' time.
   */
  private final javafx.scene.robot.Robot hand;

  private Point2D lastClick = Point2D.ZERO;
  private long lastClickMillis;
  private final Stage stage;
  private final Studio studio;
  private final List<Throwable> crashes = new CopyOnWriteArrayList<>();

  StudioDriver(Path settings) throws Exception {
    FxToolkit.registerPrimaryStage();
    stage = ask(Stage::new);
    hand = ask(javafx.scene.robot.Robot::new);
    studio =
        ask(
            () -> {
              Thread.currentThread()
                  .setUncaughtExceptionHandler((thread, failure) -> crashes.add(failure));
              return new Studio(stage, Installation.current(), settings);
            });
    assertThat(ask(() -> Platform.isSupported(ConditionalFeature.SCENE3D))).isTrue();
    robot.targetWindow(stage);
    until(
        "the window has the focus",
        () -> {
          stage.requestFocus();
          return stage.isFocused();
        });
  }

  static <T> T ask(Callable<T> question) {
    return WaitForAsyncUtils.waitForAsyncFx(60_000, question);
  }

  Document document() {
    return ask(() -> studio.document().orElseThrow());
  }

  Project project() {
    Document document = document();
    return ask(document::project);
  }

  SceneObject object(String name) {
    return project().all(Level.class).get(0).objects().stream()
        .filter(object -> object.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  /**
   * Waits for something that is worked out on the UI thread, in a window that has been laid out.
   */
  void until(String what, Callable<Boolean> condition) {
    long deadline = System.currentTimeMillis() + (long) PATIENCE.toMillis();
    while (!ask(
        () -> {
          Toolkit.getToolkit().firePulse();
          return condition.call();
        })) {
      assertThat(crashes).isEmpty();
      assertThat(System.currentTimeMillis()).as(what).isLessThan(deadline);
      robot.sleep(50);
    }
  }

  /** Lets the window take its input, finish its jobs and lay itself out. */
  void settle() {
    pulse();
    until("the jobs end", () -> ((Jobs) stage.getScene().lookup(".status-bar")).isIdle());
    pulse();
  }

  /** The node with an id (#name) or a text, the topmost one that is showing and enabled. */
  @SuppressWarnings("TypeParameterUnusedInFormals") // Saves a cast at every call.
  <T extends Node> T find(String query) {
    until(query + " is showing", () -> !matches(query).isEmpty());
    @SuppressWarnings("unchecked")
    T node = (T) ask(() -> matches(query).get(0));
    return node;
  }

  boolean shows(String query) {
    return ask(() -> !matches(query).isEmpty());
  }

  void click(String... queries) {
    for (String query : queries) {
      point(centre(find(query)));
      for (int misses = 0; !hits(find(query)); misses++) {
        assertThat(misses).as("clicks that missed " + query).isLessThan(2);
      }
    }
  }

  /**
   * What a job brings in can move a button, or replace it, just as it is clicked. Other nodes have
   * no sure sign of a hit.
   */
  private boolean hits(Node node) {
    Scene scene = ask(node::getScene);
    if (scene == null) {
      return false;
    }
    CountDownLatch fired = new CountDownLatch(node instanceof Button ? 1 : 0);
    EventHandler<ActionEvent> listener = event -> fired.countDown();
    ask(Executors.callable(() -> scene.addEventFilter(ActionEvent.ACTION, listener)));
    click(centre(node));
    for (int turn = 0; turn < 200 && fired.getCount() > 0; turn++) {
      pulse();
    }
    ask(Executors.callable(() -> scene.removeEventFilter(ActionEvent.ACTION, listener)));
    return fired.getCount() == 0;
  }

  void click(Point2D at) {
    point(at);
    if (at.distance(lastClick) < 10) {
      // Or it would be a double click.
      robot.sleep(Math.max(0, lastClickMillis + 600 - System.currentTimeMillis()));
    }
    deliver(MouseEvent.MOUSE_PRESSED, () -> hand.mouseClick(MouseButton.PRIMARY));
    lastClick = at;
    lastClickMillis = System.currentTimeMillis();
  }

  void drag(Point2D from, Point2D to) {
    hold(from, to);
    robot.release(MouseButton.PRIMARY);
    pulse();
  }

  /** Drags, and keeps the button down. */
  void hold(Point2D from, Point2D to) {
    point(from);
    robot.press(MouseButton.PRIMARY);
    point(from.midpoint(to));
    point(to);
  }

  void point(Point2D at) {
    act(() -> hand.mouseMove(at));
  }

  /** What is on the screen, once all that has happened so far has been drawn. */
  Color colourAt(Point2D at) {
    settle();
    CompletableFuture<Color> seen = new CompletableFuture<>();
    Platform.runLater(
        () ->
            new AnimationTimer() {
              private int frames;

              @Override
              public void handle(long now) {
                if (++frames > 2) {
                  stop();
                  seen.complete(hand.getPixelColor(at));
                }
              }
            }.start());
    return seen.join();
  }

  void keys(KeyCode... together) {
    deliver(KeyEvent.KEY_PRESSED, () -> push(together));
  }

  /** Types letters, digits, spaces, dots and minus signs, key by key. */
  void type(String text) {
    for (int letter : text.chars().toArray()) {
      KeyCode key =
          Arrays.stream(KeyCode.values())
              .filter(code -> code.getCode() == Character.toUpperCase(letter))
              .findFirst()
              .orElseThrow();
      if (Character.isUpperCase(letter)) {
        keys(KeyCode.SHIFT, key);
      } else {
        keys(key);
      }
    }
  }

  /** Replaces a field's text by pasting. */
  void fill(String field, Object text) {
    click(field);
    ask(
        () ->
            Clipboard.getSystemClipboard()
                .setContent(Map.of(DataFormat.PLAIN_TEXT, text.toString())));
    keys(KeyCode.CONTROL, KeyCode.A);
    keys(KeyCode.CONTROL, KeyCode.V);
  }

  void enter(String field, Object text) {
    fill(field, text);
    keys(KeyCode.ENTER);
  }

  /** Picks from a drop-down. */
  void choose(String field, String entry) {
    settle();
    click(field);
    click(entry);
  }

  Point2D onScreen(Node node, Pixel pixel) {
    return ask(() -> node.localToScreen(pixel.x(), pixel.y()));
  }

  Lens lens() {
    SceneView view = find("#scene-view");
    return ask(view::lens);
  }

  Point2D inScene(Vec3 point) {
    return onScreen(find("#scene"), lens().project(point).orElseThrow());
  }

  Point2D centre(Node node) {
    // A field that is scrolled out of sight is first brought in by the wheel.
    ScrollPane scroller =
        ask(
            () ->
                Stream.iterate(node, Objects::nonNull, Node::getParent)
                    .filter(ScrollPane.class::isInstance)
                    .map(ScrollPane.class::cast)
                    .findFirst()
                    .orElse(null));
    for (int turns = 0; scroller != null && turns < 40; turns++) {
      var view = ask(() -> scroller.localToScreen(scroller.getLayoutBounds()));
      double y = ask(() -> node.localToScreen(node.getLayoutBounds()).getCenterY());
      if (y > view.getMinY() + 5 && y < view.getMaxY() - 5) {
        break;
      }
      point(new Point2D(view.getMinX() + 4, view.getCenterY()));
      robot.scroll(2, y < view.getCenterY() ? VerticalDirection.UP : VerticalDirection.DOWN);
      pulse();
    }
    var bounds = ask(() -> node.localToScreen(node.getLayoutBounds()));
    return new Point2D(bounds.getCenterX(), bounds.getCenterY());
  }

  void keepPlayerReady() {
    act(studio::keepPlayerReady);
  }

  Playing playing() {
    return ask(() -> studio.playing().orElseThrow());
  }

  /** Presses the keys that play, and waits until the game runs and has the keyboard. */
  void play(KeyCode... keys) {
    keys(keys);
    Playing playing = playing();
    until("the game runs", () -> playing.state().get() == Playing.State.RUNNING);
  }

  /** What the player in the Game view last said. */
  FromPlayer.Report game() {
    Playing playing = playing();
    return ask(playing.report()::get);
  }

  void untilGame(String what, Predicate<FromPlayer.Report> condition) {
    Playing playing = playing();
    until(what, () -> playing.report().get() != null && condition.test(playing.report().get()));
  }

  /**
   * Walks with W, A, S and D until the player is within half a metre of a spot, or the level ends.
   */
  void walkTo(Vec3 spot) {
    for (int strides = 0; ; strides++) {
      FromPlayer.Report now = game();
      Vec3 way = spot.minus(now.player().position()).horizontal();
      if (way.length() < 0.5 || now.outcome() != null) {
        return;
      }
      assertThat(strides)
          .as("strides to %s, now at %s", spot, now.player().position())
          .isLessThan(100);
      Vec3 right = now.player().rotation().turn(Vec3.RIGHT);
      double across = way.dot(right);
      double ahead = way.dot(Vec3.UP.cross(right));
      KeyCode key =
          Math.abs(across) > Math.abs(ahead)
              ? (across > 0 ? KeyCode.D : KeyCode.A)
              : (ahead > 0 ? KeyCode.W : KeyCode.S);
      double seconds = Math.max(Math.abs(across), Math.abs(ahead)) / new Player().speed();
      robot.press(key).sleep((long) (700 * Math.min(seconds, 1))).release(key);
      // One report may already have been on its way.
      for (int i = 0; i < 2; i++) {
        double time = game().time();
        untilGame("the game goes on", report -> report.time() != time);
      }
    }
  }

  void untilWon() {
    untilGame("the level is won", report -> report.outcome() == LevelEnds.Outcome.WON);
  }

  void newProject(Path place, String title) {
    click("New project…");
    fill("#project-location", place);
    enter("#project-title", title);
    find("#scene");
    settle();
  }

  /** As {@code deckle studio FOLDER --strings} does. */
  void openStrings(Path folder) {
    act(
        () -> {
          studio.showStringsOnly();
          studio.open(folder);
        });
    find("#strings");
    settle();
  }

  void openProject(Path folder) {
    click("Open project…");
    enter("#folder", folder);
    find("#inspector");
    settle();
  }

  @Override
  public void close() throws IOException {
    robot.release(new MouseButton[0]).release(new KeyCode[0]);
    // What the window last showed is the best clue to a failure.
    ImageIO.write(
        ask(() -> SwingFXUtils.fromFXImage(stage.getScene().snapshot(null), null)),
        "png",
        new File("target/last-window.png"));
    ask(
        () -> {
          ((Jobs) stage.getScene().lookup(".status-bar")).cancelAll();
          stage.hide();
          return true;
        });
    assertThat(crashes).isEmpty();
  }

  private void act(Runnable input) {
    ask(Executors.callable(input));
    pulse();
  }

  /**
   * Input goes by way of the display's server, which can be slow to hand it back. Some never comes,
   * as with no window in focus.
   */
  private void deliver(EventType<? extends InputEvent> kind, Runnable input) {
    CountDownLatch heard = new CountDownLatch(1);
    EventHandler<InputEvent> listener = event -> heard.countDown();
    List<Window> windows = ask(() -> List.copyOf(Window.getWindows()));
    ask(
        Executors.callable(
            () -> {
              windows.forEach(window -> window.addEventFilter(kind, listener));
              input.run();
            }));
    for (int turn = 0; turn < 300 && heard.getCount() > 0; turn++) {
      robot.sleep(3);
      ask(() -> true);
    }

    pulse();
    ask(
        Executors.callable(
            () -> windows.forEach(window -> window.removeEventFilter(kind, listener))));
  }

  private void push(KeyCode... together) {
    Arrays.stream(together).forEach(hand::keyPress);
    for (int i = together.length - 1; i >= 0; i--) {
      hand.keyRelease(together[i]);
    }
  }

  /**
   * Lets the input before it be handled and laid out. It does not wait for a frame: with no GPU,
   * drawing one for every click would take most of the tests' time, so the pom asks for few.
   */
  private void pulse() {
    for (int turn = 0; turn < 3; turn++) {
      robot.sleep(3);
      ask(Executors.callable(() -> Toolkit.getToolkit().firePulse()));
    }
  }

  private static List<Node> matches(String query) {
    List<Window> windows = new ArrayList<>(Window.getWindows());
    Collections.reverse(windows);
    // A tooltip that comes up under a slow pointer may say the same as what it points at.
    windows.sort(Comparator.comparing(window -> window instanceof Tooltip));
    return windows.stream()
        .flatMap(window -> showing(window.getScene().getRoot()))
        .filter(
            node ->
                query.startsWith("#")
                    ? query.substring(1).equals(node.getId())
                    : (node instanceof Labeled labeled && query.equals(labeled.getText()))
                        || query.equals(node.getAccessibleText()))
        .toList();
  }

  private static Stream<Node> showing(Node node) {
    if (!node.isVisible() || node.isDisabled()) {
      return Stream.empty();
    }
    return Stream.concat(
        Stream.of(node),
        node instanceof Parent parent
            ? parent.getChildrenUnmodifiable().stream().flatMap(StudioDriver::showing)
            : Stream.empty());
  }
}
