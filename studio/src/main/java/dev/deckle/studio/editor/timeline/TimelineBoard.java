package dev.deckle.studio.editor.timeline;

import dev.deckle.shared.catalog.Catalog;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.timeline.Clip;
import dev.deckle.shared.timeline.Effect;
import dev.deckle.shared.timeline.Timeline;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.ClipEdits;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.tool.Ruler;
import dev.deckle.studio.ui.Theme;
import dev.deckle.studio.ui.canvas.Board;
import dev.deckle.studio.ui.canvas.Drag;
import dev.deckle.studio.viewport.Sketch;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.DoubleProperty;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;

/** A ruler and a row for each clip. Clips are dragged and trimmed; the ruler scrubs. */
public final class TimelineBoard extends Board {
  private static final double NAMES = 150;
  private static final double RULER = 24;
  private static final double ROW = 26;
  private static final double EDGE = 6;
  private static final double LEAST_WIDTH = 8;
  private static final double TICK_SPACING = 60;
  private static final List<Color> KINDS =
      List.of(
          Color.web("#2f74d0"), Color.web("#8256d0"), Color.web("#b8641a"), Color.web("#2c8a4b"));

  private final Document document;
  private final DoubleProperty playhead;
  private Ruler time = new Ruler(NAMES, 100);
  private double scrolled;
  private List<Object> framed = List.of();

  TimelineBoard(Document document, DoubleProperty playhead) {
    super(document);
    this.document = document;
    this.playhead = playhead;
    setId("timeline");
    setOnScroll(
        event -> {
          if (event.getX() < NAMES) {
            scrolled -= event.getDeltaY();
          } else {
            time = time.zoomed(zoomOf(event), event.getX());
          }
          repaint();
        });
    setOnMouseMoved(
        event ->
            setCursor(
                clipAt(at(event))
                    .filter(clip -> event.getX() > NAMES)
                    .flatMap(clip -> grip(clip, event.getX()))
                    .map(grip -> grip == ClipEdits.Grip.WHOLE ? Cursor.OPEN_HAND : Cursor.H_RESIZE)
                    .orElse(Cursor.DEFAULT)));
    playhead.addListener((property, old, now) -> repaint());
    document.watch(this::repaint);
  }

  /** The middle of a clip's row at a time; row -1 is the ruler. */
  public Pixel pixelOf(int row, double seconds) {
    return new Pixel(
        time.pixel(seconds), row < 0 ? RULER / 2 : RULER + (row + 0.5) * ROW - scrolled);
  }

  void frame() {
    framed = List.of();
    repaint();
  }

  /** Scrolls to the last row. */
  void showNewest() {
    scrolled = Double.MAX_VALUE;
    repaint();
  }

  @Override
  protected void paint(GraphicsContext pen, Theme theme) {
    pen.setFill(theme.background());
    pen.fillRect(0, 0, getWidth(), getHeight());
    Optional<Timeline> shown = document.shown(Timeline.class);
    List<Clip> clips = shown.map(Timeline::clips).orElse(List.of());
    shown.ifPresent(this::fit);
    double overflow = clips.size() * ROW - (getHeight() - RULER);
    scrolled = Numbers.clamp(scrolled, 0, Math.max(0, overflow));
    double[] ticks =
        Arrays.stream(time.ticks(NAMES, getWidth(), TICK_SPACING))
            .filter(seconds -> seconds >= 0)
            .toArray();
    pen.setStroke(theme.grid());
    Arrays.stream(ticks)
        .map(seconds -> Math.floor(time.pixel(seconds)) + 0.5)
        .forEach(x -> pen.strokeLine(x, RULER, x, getHeight()));
    for (int row = 0; row < clips.size(); row++) {
      paint(pen, theme, clips.get(row), pixelOf(row, 0).y());
    }
    pen.setFill(theme.grid());
    pen.fillRect(0, 0, getWidth(), RULER);
    pen.setFill(theme.muted());
    Arrays.stream(ticks)
        .forEach(
            seconds ->
                pen.fillText(Numbers.brief(seconds) + " s", time.pixel(seconds) + 4, RULER / 2));
    if (overflow > 0) {
      double share = (getHeight() - RULER) / (clips.size() * ROW);
      pen.fillRoundRect(
          NAMES - 5, RULER + scrolled * share, 3, (getHeight() - RULER) * share, 3, 3);
    }
    if (clips.isEmpty()) {
      pen.fillText(
          shown.isEmpty()
              ? "There are no timelines. Press + to make one."
              : "No clips yet. Use Add clip, and then have a rule play this timeline.",
          NAMES + 20,
          RULER + ROW);
    }
    double x = time.pixel(playhead.get());
    if (x >= NAMES) {
      pen.setFill(Sketch.AXES.get(0));
      pen.fillRect(x - 1, 0, 2, getHeight());
      pen.fillPolygon(new double[] {x - 6, x + 6, x}, new double[] {0, 0, 9}, 3);
    }
  }

  @Override
  protected Drag press(MouseEvent event) {
    Pixel pixel = at(event);
    Optional<Clip> clip = clipAt(pixel);
    Optional<ClipEdits.Grip> grip =
        clip.filter(found -> pixel.x() > NAMES).flatMap(found -> grip(found, pixel.x()));
    if (clip.isPresent() && (grip.isPresent() || pixel.x() <= NAMES)) {
      document.select(clip.get().id());
      return grip.map(
              held ->
                  Drag.editing(
                      document,
                      held == ClipEdits.Grip.WHOLE ? "Move clip" : "Trim clip",
                      (at, snap) ->
                          Optional.of(
                              project ->
                                  project.with(
                                      ClipEdits.drag(
                                          clip.get(),
                                          held,
                                          (at.x() - pixel.x()) / time.scale(),
                                          time.step(snap ? TICK_SPACING : 5))))))
          .orElse(Drag.NONE);
    }
    Drag scrub =
        (at, snap) ->
            playhead.set(
                Math.max(0, Numbers.snap(time.value(at.x()), time.step(snap ? TICK_SPACING : 1))));
    scrub.to(pixel, false);
    return scrub;
  }

  @Override
  protected void navigate(MouseEvent event, double right, double down) {
    time = time.panned(right);
    scrolled -= down;
  }

  /** Delete is always taken, so that only clips are deleted from here. */
  @Override
  protected boolean key(KeyEvent event) {
    if (event.getCode() == KeyCode.F) {
      frame();
      return true;
    }
    return event.getCode() == KeyCode.DELETE && document.selected(Clip.class).isEmpty();
  }

  private void paint(GraphicsContext pen, Theme theme, Clip clip, double y) {
    boolean selected = document.selection().contains(clip.id());
    double left = time.pixel(clip.delay());
    double width = width(clip);
    pen.setFill(
        KINDS.get(Catalog.kindsOf(Effect.class).indexOf(clip.effect().getClass()) % KINDS.size()));
    pen.fillRoundRect(left, y - ROW / 2 + 3, width, ROW - 6, 7, 7);
    if (selected) {
      pen.setStroke(Sketch.SELECTED);
      pen.setLineWidth(2);
      pen.strokeRoundRect(left, y - ROW / 2 + 3, width, ROW - 6, 7, 7);
    }
    pen.setFill(width > 60 ? Color.WHITE : theme.muted());
    pen.fillText(
        Numbers.brief(clip.duration()) + " s", width > 60 ? left + 8 : left + width + 6, y);
    pen.setFill(selected ? theme.grid() : theme.background());
    pen.fillRect(0, y - ROW / 2, NAMES, ROW);
    pen.setFill(theme.text());
    pen.fillText(clip.name(), 12, y, NAMES - 22);
  }

  private double width(Clip clip) {
    return Math.max(LEAST_WIDTH, clip.duration() * time.scale());
  }

  private Optional<Clip> clipAt(Pixel pixel) {
    int row = (int) Math.floor((pixel.y() - RULER + scrolled) / ROW);
    return document
        .shown(Timeline.class)
        .map(Timeline::clips)
        .filter(clips -> pixel.y() >= RULER && row < clips.size())
        .map(clips -> clips.get(row));
  }

  private Optional<ClipEdits.Grip> grip(Clip clip, double x) {
    double along = x - time.pixel(clip.delay());
    double width = width(clip);
    double edge = Math.min(EDGE, width / 4);
    if (along < -EDGE || along > width + EDGE) {
      return Optional.empty();
    }
    return Optional.of(
        along < edge
            ? ClipEdits.Grip.START
            : along > width - edge ? ClipEdits.Grip.END : ClipEdits.Grip.WHOLE);
  }

  private void fit(Timeline timeline) {
    List<Object> wanted = List.of(timeline.id(), getWidth());
    if (!wanted.equals(framed)) {
      framed = wanted;
      time =
          Ruler.spanning(
              0,
              Math.max(4, timeline.duration() * 1.3),
              NAMES + 12,
              Math.max(getWidth(), 2 * NAMES));
    }
  }
}
