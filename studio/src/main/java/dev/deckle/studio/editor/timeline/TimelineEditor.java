package dev.deckle.studio.editor.timeline;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ids;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.timeline.Marker;
import dev.deckle.shared.timeline.Timeline;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.editor.game.Playing;
import dev.deckle.studio.tool.Orbit;
import dev.deckle.studio.ui.Chooser;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Icons;
import dev.deckle.studio.ui.NumberBox;
import dev.deckle.studio.ui.PickList;
import dev.deckle.studio.ui.TrialValuesButton;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Edits a timeline, and previews it in the Game view without changing the project. */
public final class TimelineEditor extends VBox {
  private final Document document;
  private final Transport transport;
  private final TimelineBoard board;
  private final Chooser<Id> timelines;
  private final List<Node> needATimeline;

  /**
   * {@code scene} is the Scene view's camera, and {@code showGame} brings the Game view forward.
   */
  public TimelineEditor(
      Workbench workbench, Playing playing, ObservableValue<Orbit> scene, Runnable showGame) {
    document = workbench.document();
    transport = new Transport(workbench, playing, scene, showGame);
    ToggleButton snap =
        toggle(
            MaterialDesignM.MAGNET,
            "Snap to clips, markers, the playhead and the ruler. Ctrl does the opposite.");
    snap.setSelected(true);
    board = Controls.growing(new TimelineBoard(workbench, transport, snap::isSelected));
    timelines =
        Controls.tip(
            new Chooser<>(
                id -> {
                  document.select(id);
                  board.requestFocus();
                }),
            "The timeline to edit.");
    timelines.setId("timeline-choice");
    timelines.setMinWidth(90);
    timelines.setPrefWidth(130);
    Button play =
        Controls.iconButton(
            MaterialDesignP.PLAY, "Play or pause the preview (Space)", transport::toggle);
    transport
        .running()
        .subscribe(
            running -> Icons.show(play, running ? MaterialDesignP.PAUSE : MaterialDesignP.PLAY));
    ToggleButton loop = toggle(MaterialDesignR.REPEAT, "Play the preview again and again");
    transport.loops.bind(loop.selectedProperty());
    needATimeline =
        List.of(
            new TrackPicker(workbench, transport.playhead()::get, board::requestFocus).button(),
            Controls.iconButton(
                MaterialDesignS.SKIP_PREVIOUS, "Go to the start (Home)", () -> transport.seek(0)),
            play,
            loop,
            clock(workbench),
            Controls.spring(),
            new TrialValuesButton(
                workbench,
                transport.trials,
                () -> variablesRead(workbench.document()),
                "This timeline reads no variables. Give a clip a condition, and try its values here."),
            snap,
            more());
    HBox bar =
        Controls.styled(
            Controls.bar(
                timelines,
                Controls.iconButton(
                    MaterialDesignP.PLUS, "New timeline", () -> workbench.create(Timeline.class))),
            "timeline-bar");
    bar.getChildren().addAll(needATimeline);
    // The keyboard stays with the tracks, so that Space always plays.
    Lists.ofType(bar.getChildren(), ButtonBase.class)
        .forEach(button -> button.setFocusTraversable(button instanceof PickList));
    getChildren().addAll(bar, Controls.growing(new HBox(board, board.scroller())));
    hearKeys();
    document.watch(this::update);
  }

  /** The Game view shows the preview only while this is true. */
  public BooleanProperty onShow() {
    return transport.onShow;
  }

  private Node clock(Workbench workbench) {
    NumberBox box =
        new NumberBox(
            Descriptor.of(Marker.class).field("time"), transport::seek, workbench.jobs()::say);
    box.setId("playhead");
    box.setPrefWidth(62);
    transport
        .playhead()
        .subscribe(
            time ->
                box.show(
                    transport.running().get()
                        ? String.format(Locale.ROOT, "%.2f", time.doubleValue())
                        : Numbers.brief(time.doubleValue())));
    return Controls.row(
        Controls.tip(box, "Where the playhead is. Type a time to go there."),
        Controls.styled(new Label("s"), "unit"));
  }

  /** Its items are only there while it is open, or their keys would be the whole window's. */
  private Button more() {
    ContextMenu menu = new ContextMenu();
    Button button =
        Controls.iconButton(MaterialDesignD.DOTS_VERTICAL, "More for the timeline", () -> {});
    button.setOnAction(
        event -> {
          Menu speeds = new Menu("Preview speed");
          for (double speed : new double[] {0.1, 0.25, 0.5, 1, 2}) {
            speeds
                .getItems()
                .add(
                    ticked(
                        Numbers.brief(speed) + " ×",
                        transport.speed.get() == speed,
                        () -> transport.speed.set(speed)));
          }
          menu.getItems()
              .setAll(
                  speeds,
                  ticked(
                      "Preview from the Scene view's camera",
                      transport.throughScene.get(),
                      () -> transport.throughScene.set(!transport.throughScene.get())),
                  new SeparatorMenuItem());
          menu.getItems().addAll(board.commands().items());
          javafx.geometry.Point2D corner = button.localToScreen(0, button.getHeight());
          board.requestFocus();
          menu.show(getScene().getWindow(), corner.getX(), corner.getY());
        });
    return button;
  }

  /**
   * Space and the shortcuts work from anywhere that has no use of its own for them, such as the
   * inspector after a value has been typed.
   */
  private void hearKeys() {
    EventHandler<KeyEvent> keys =
        event -> {
          Object target = event.getTarget();
          if (event.isConsumed()
              || !onShow().get()
              || isDisabled()
              || target instanceof TextInputControl) {
            return;
          }
          if (event.getCode() == KeyCode.SPACE
              && !(target instanceof ButtonBase || target instanceof ComboBoxBase)) {
            event.consume();
            transport.toggle();
          } else if (event.isShortcutDown()
              && document
                  .shown(Timeline.class)
                  .filter(shown -> !ClipCommands.chosenIn(shown, document).isEmpty())
                  .isPresent()
              && board.commands().press(event)) {
            event.consume();
          }
        };
    board.addEventHandler(KeyEvent.KEY_PRESSED, keys);
    sceneProperty()
        .addListener(
            (property, left, entered) -> {
              if (left != null) {
                left.removeEventHandler(KeyEvent.KEY_PRESSED, keys);
              }
              if (entered != null) {
                entered.addEventHandler(KeyEvent.KEY_PRESSED, keys);
              }
            });
  }

  private void update() {
    Project project = document.project();
    Optional<Timeline> shown = document.shown(Timeline.class);
    timelines.show(
        project.all(Timeline.class).stream().map(Timeline::id).toList(),
        id -> project.find(id, Timeline.class).orElseThrow().name(),
        shown.map(Timeline::id).orElse(null));
    needATimeline.forEach(node -> node.setDisable(shown.isEmpty()));
  }

  private static ToggleButton toggle(Ikon icon, String tip) {
    ToggleButton button =
        Controls.styled(
            Controls.tip(new ToggleButton("", new FontIcon(icon)), tip), Styles.BUTTON_ICON);
    button.setAccessibleText(tip);
    return Controls.unshortened(button);
  }

  private static MenuItem ticked(String text, boolean on, Runnable action) {
    CheckMenuItem item = new CheckMenuItem(text);
    item.setSelected(on);
    item.setOnAction(event -> action.run());
    return item;
  }

  private static Set<Id> variablesRead(Document document) {
    Project project = document.project();
    return Ids.in(
        document.shown(Timeline.class).stream()
            .flatMap(
                timeline ->
                    Stream.of(
                        timeline.withNested(project),
                        timeline.screensAmong(project.all(Screen.class), project)))
            .toList());
  }
}
