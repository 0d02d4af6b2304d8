package dev.deckle.studio.editor.timeline;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.timeline.Clip;
import dev.deckle.shared.timeline.Marker;
import dev.deckle.shared.timeline.Timeline;
import dev.deckle.shared.timeline.Track;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.ClipEdits;
import dev.deckle.studio.edit.ClipWords;
import dev.deckle.studio.edit.TrackEdits;
import dev.deckle.studio.tool.Area;
import dev.deckle.studio.tool.Lanes;
import dev.deckle.studio.tool.Magnets;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.tool.Ruler;
import dev.deckle.studio.ui.Theme;
import dev.deckle.studio.ui.Workbench;
import dev.deckle.studio.ui.canvas.Board;
import dev.deckle.studio.ui.canvas.Drag;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The canvas of a timeline: what part of it is in view, and where its presses and keys go. */
public final class TimelineBoard extends Board {
  /** Pixels before time zero, so that a clip's start can be taken hold of. */
  private static final double MARGIN = 12;

  private final Document document;
  private final Transport transport;
  private final ClipDrags drags;
  private final ClipCommands commands;
  private final Waves waves;
  private final ScrollBar scroller = new ScrollBar();
  private final ContextMenu menu = new ContextMenu();
  private final Tooltip tip = new Tooltip();
  private final Set<Id> folded = new HashSet<>();
  private Ruler time = new Ruler(Lanes.NAMES + MARGIN, 100);
  private @Nullable Id framed;
  private List<Id> revealed = List.of();

  TimelineBoard(Workbench workbench, Transport transport, BooleanSupplier snapping) {
    super(workbench.document());
    this.transport = transport;
    document = workbench.document();
    drags = new ClipDrags(document, transport, snapping);
    commands = new ClipCommands(workbench, transport, this);
    waves = new Waves(document, this::repaint);
    setId("timeline");
    setAccessibleText("The timeline's tracks");
    scroller.setOrientation(Orientation.VERTICAL);
    scroller.setUnitIncrement(Lanes.ROW);
    tip.setWrapText(true);
    tip.setMaxWidth(380);
    tip.setShowDelay(Duration.millis(700));
    setOnScroll(this::wheel);
    setOnMouseMoved(event -> hover(hit(at(event))));
    setOnMouseClicked(
        event -> {
          if (event.getButton() == MouseButton.SECONDARY && event.isStillSincePress()) {
            offerMenu(event);
          }
        });
    Stream.of(scroller.valueProperty(), transport.passedOver())
        .forEach(cause -> cause.addListener((property, old, now) -> repaint()));
    transport.playhead().addListener((property, old, now) -> followPlayhead());
    document.watch(this::followSelection);
  }

  /**
   * The middle of the row of a group, a track or a clip, at a time. For anything else it is on the
   * ruler.
   */
  public Pixel pixelOf(Id thing, double seconds) {
    Lanes lanes = lanes();
    int row = lanes.rowOf(thing);
    return new Pixel(
        time.pixel(seconds), row < 0 ? Lanes.RULER / 2 : lanes.top(row) + Lanes.ROW / 2);
  }

  ScrollBar scroller() {
    return scroller;
  }

  ClipCommands commands() {
    return commands;
  }

  /** The seconds that an arrow key moves by. */
  double step() {
    return Magnets.grid(time);
  }

  void frame() {
    framed = null;
    repaint();
  }

  void frame(double from, double to) {
    time =
        Ruler.spanning(
            from,
            Math.max(to, from + 0.1),
            Lanes.NAMES + MARGIN,
            Math.max(getWidth() - 2 * MARGIN, 2 * Lanes.NAMES));
    repaint();
  }

  @Override
  protected void paint(GraphicsContext pen, Theme theme) {
    Optional<Timeline> shown = document.shown(Timeline.class);
    if (shown.isPresent() && !shown.get().id().equals(framed)) {
      framed = shown.get().id();
      frame(0, Math.max(4, shown.get().duration() * 1.1));
    }
    time = new Ruler(Math.min(time.zero(), Lanes.NAMES + MARGIN), time.scale());
    fitScroller();
    Lanes lanes = lanes();
    Set<Id> chosen = Set.copyOf(document.selection());
    Set<Id> played =
        lanes.timeline().soloing(transport.solo).played().stream()
            .map(Clip::id)
            .collect(Collectors.toCollection(HashSet::new));
    transport.passedOver().get().forEach(played::remove);
    TimelinePicture picture =
        new TimelinePicture(pen, theme, lanes, new Area(0, 0, getWidth(), getHeight()), chosen);
    picture.grid();
    picture.rows(
        new ClipPicture(pen, lanes, getWidth(), document.project(), waves),
        played::contains,
        folded,
        transport.solo);
    picture.ruler();
    if (lanes.rows().isEmpty()) {
      picture.advice(
          shown.isEmpty()
              ? "There are no timelines. Press + to make one."
              : "No tracks yet. Use Add track, and then have a rule play this timeline.");
    }
    picture.playhead(transport.playhead().get());
    Optional.ofNullable(drags.band).ifPresent(picture::band);
    if (drags.movesTimes && document.isDragging()) {
      drags.magnet.ifPresent(picture::magnet);
      picture.readout(ClipEdits.span(lanes.timeline(), chosen));
    }
  }

  @Override
  protected Drag press(MouseEvent event) {
    Lanes.Hit hit = hit(at(event));
    Named thing = hit.thing();
    hover(hit);
    Tooltip.uninstall(this, tip);
    tip.hide();
    tip.setText("");
    if (hit.part() == Lanes.Part.FOLD || hit.part() == Lanes.Part.SOLO) {
      Set<Id> marked = hit.part() == Lanes.Part.FOLD ? folded : transport.solo;
      if (!marked.remove(thing.id())) {
        marked.add(thing.id());
      }
    } else if (hit.part() == Lanes.Part.MUTE) {
      commands.toggleMute(thing);
    } else if (event.getClickCount() == 2
        && hit.part() != Lanes.Part.RULER
        && hit.part() != Lanes.Part.NOTHING) {
      commands.open(hit, drags.timeAt(lanes(), event.getX()));
    } else {
      Drag drag =
          drags.begin(lanes(), hit, at(event), event.isShiftDown() || event.isShortcutDown());
      return hit.part() == Lanes.Part.NAME ? drag.then(() -> reveal(thing.id())) : drag;
    }
    return Drag.NONE;
  }

  @Override
  protected void navigate(MouseEvent event, double right, double down) {
    time = time.panned(right);
    scroll(-down);
  }

  @Override
  protected boolean key(KeyEvent event) {
    return commands.press(event);
  }

  private Lanes lanes() {
    Timeline timeline = document.shown(Timeline.class).orElseGet(Timeline::new);
    return new Lanes(
        timeline, Lanes.rowsOf(timeline, folded), time, Math.rint(scroller.getValue()));
  }

  private Lanes.Hit hit(Pixel pixel) {
    return lanes().at(pixel, Set.copyOf(document.selection()));
  }

  private void wheel(ScrollEvent event) {
    if (document.isDragging()) {
      return;
    }
    if (event.isShortcutDown() || (event.getY() < lanes().head() && event.getDeltaY() != 0)) {
      time = time.zoomed(zoomOf(event), Math.max(event.getX(), Lanes.NAMES + MARGIN));
    } else if (event.isShiftDown()) {
      time = time.panned(event.getDeltaX() + event.getDeltaY());
    } else {
      time = time.panned(event.getDeltaX());
      scroll(-event.getDeltaY());
    }
    repaint();
  }

  private void scroll(double down) {
    scroller.setValue(Numbers.clamp(scroller.getValue() + down, 0, scroller.getMax()));
  }

  /** There is half a row to spare, from which a box can be drawn. */
  private void fitScroller() {
    Lanes lanes = lanes();
    double seen = getHeight() - lanes.head();
    double all = (lanes.rows().size() + 0.5) * Lanes.ROW;
    scroller.setMax(Math.max(0, all - seen));
    scroller.setVisibleAmount(scroller.getMax() * seen / all);
    scroller.setBlockIncrement(seen);
    scroller.setVisible(all > seen);
    scroll(0);
  }

  private void followPlayhead() {
    double x = time.pixel(transport.playhead().get());
    if (!isPressed() && (x < Lanes.NAMES || x > getWidth())) {
      time = time.panned(Lanes.NAMES + MARGIN - x);
    }
    repaint();
  }

  /** What is chosen from elsewhere, as by undo or a problem, is brought into view. */
  private void followSelection() {
    repaint();
    List<Id> selection = document.selection();
    if (selection.equals(revealed)) {
      return;
    }
    revealed = selection;
    if (!isPressed() && !selection.isEmpty() && getHeight() > 0) {
      reveal(selection.get(selection.size() - 1));
    }
  }

  private void reveal(Id last) {
    Timeline timeline = lanes().timeline();
    for (Track track : TrackEdits.touched(timeline, Set.of(last))) {
      timeline.groups().stream()
          .filter(group -> !group.id().equals(last) && group.tracks().contains(track))
          .forEach(group -> folded.remove(group.id()));
    }
    fitScroller();
    Lanes lanes = lanes();
    int row = lanes.rowOf(last);
    if (row >= 0) {
      scroll(
          Math.min(lanes.top(row) - lanes.head(), Math.max(0, lanes.top(row + 1) - getHeight())));
    }
    DoubleSummaryStatistics span = ClipEdits.span(timeline, Set.of(last));
    if (span.getCount() > 0
        && (time.pixel(span.getMax()) < Lanes.NAMES
            || time.pixel(span.getMin()) > getWidth() - MARGIN)) {
      frame();
    }
  }

  private void hover(Lanes.Hit hit) {
    setCursor(
        switch (hit.part()) {
          case START, END -> Cursor.H_RESIZE;
          case BODY, SPAN, MARKER -> Cursor.OPEN_HAND;
          case KEY, FOLD, MUTE, SOLO -> Cursor.HAND;
          default -> Cursor.DEFAULT;
        });
    ClipWords words = new ClipWords(document.project());
    String text =
        switch (hit.part()) {
          case START, BODY, END -> words.description((Clip) hit.thing());
          case MARKER -> words.description((Marker) hit.thing());
          case KEY -> "A key. Drag it in time, and change its value in the inspector.";
          case MUTE -> "Mute: leave this out, in the game too.";
          case SOLO -> "Solo: preview only this. The game is not changed.";
          case RULER -> "Drag to scrub. The wheel zooms here, and with Ctrl anywhere.";
          default -> "";
        };
    if (!text.equals(tip.getText())) {
      tip.hide();
      tip.setText(text);
      if (text.isEmpty()) {
        Tooltip.uninstall(this, tip);
      } else {
        Tooltip.install(this, tip);
      }
    }
  }

  private void offerMenu(MouseEvent event) {
    Lanes.Hit hit = hit(at(event));
    if (!document.selection().contains(hit.thing().id())
        && !(hit.thing() instanceof Timeline)
        && hit.part() != Lanes.Part.LANE) {
      document.select(hit.thing().id());
    }
    menu.hide();
    menu.getItems().setAll(commands.itemsAt(hit, drags.timeAt(lanes(), event.getX())));
    menu.show(getScene().getWindow(), event.getScreenX(), event.getScreenY());
  }
}
