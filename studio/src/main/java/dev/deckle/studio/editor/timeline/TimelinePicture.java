package dev.deckle.studio.editor.timeline;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.timeline.Clip;
import dev.deckle.shared.timeline.Marker;
import dev.deckle.shared.timeline.Track;
import dev.deckle.studio.edit.ClipWords;
import dev.deckle.studio.tool.Area;
import dev.deckle.studio.tool.Lanes;
import dev.deckle.studio.tool.Magnets;
import dev.deckle.studio.ui.Theme;
import dev.deckle.studio.viewport.Sketch;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Draws a timeline: its rows, their names and buttons, the ruler, the markers and the playhead. */
record TimelinePicture(GraphicsContext pen, Theme theme, Lanes lanes, Area area, Set<Id> chosen) {
  private static final Color PLAYHEAD = Sketch.AXES.get(0);

  void grid() {
    pen.setFill(theme.background());
    pen.fillRect(0, 0, area.right(), area.bottom());
    pen.setFill(theme.grid().deriveColor(0, 1, 1, 0.35));
    double end = Numbers.clamp(x(lanes.timeline().duration()), Lanes.NAMES, area.right());
    pen.fillRect(end, 0, area.right() - end, area.bottom());
    pen.setFill(theme.grid());
    ticks().forEach(seconds -> pen.fillRect(x(seconds), 0, 1, area.bottom()));
  }

  /** {@code played} holds the clips that are neither muted nor passed over. */
  void rows(ClipPicture clips, Predicate<Id> played, Set<Id> folded, Set<Id> solo) {
    for (int i = Math.max(0, lanes.rowAt(lanes.head()));
        i < lanes.rows().size() && lanes.top(i) < area.bottom();
        i++) {
      Lanes.Row row = lanes.rows().get(i);
      Track track = row.track();
      boolean picked = chosen.contains(row.owner().id());
      if (picked || track == null) {
        pen.setFill(shade(picked, 0.5));
        pen.fillRect(Lanes.NAMES, lanes.top(i), area.right(), Lanes.ROW);
      }
      if (track == null) {
        span(row.clips(), i, picked, played);
      } else {
        for (Clip clip :
            track.clips().stream()
                .sorted(
                    Comparator.<Clip, Boolean>comparing(each -> chosen.contains(each.id()))
                        .thenComparingDouble(Clip::delay))
                .toList()) {
          clips.draw(clip, track, i, chosen.contains(clip.id()), !played.test(clip.id()));
        }
      }
      heading(row, lanes.top(i), new ClipWords(clips.project()), folded.contains(row.owner().id()));
      button("M", Lanes.MUTE_LEFT, lanes.top(i), row.isMuted(), PLAYHEAD);
      button(
          "S",
          Lanes.MUTE_LEFT + Lanes.BUTTON,
          lanes.top(i),
          solo.contains(row.owner().id()),
          ClipPicture.ACTIONS);
      pen.setFill(theme.grid());
      pen.fillRect(0, lanes.top(i + 1) - 1, area.right(), 1);
    }
  }

  void ruler() {
    pen.setFill(theme.grid());
    pen.fillRect(0, 0, area.right(), lanes.head());
    double fine = Magnets.grid(lanes.time());
    pen.setFill(theme.axis());
    for (long i = Math.max(0, (long) Math.ceil(lanes.time().value(Lanes.NAMES) / fine));
        x(i * fine) < area.right();
        i++) {
      pen.fillRect(x(i * fine), Lanes.RULER - 4, 1, 4);
    }
    pen.setFill(theme.muted());
    ticks()
        .forEach(
            seconds -> {
              pen.fillRect(x(seconds), 6, 1, Lanes.RULER - 6);
              pen.fillText(Numbers.brief(seconds) + " s", x(seconds) + 5, 10);
            });
    markers();
    pen.setFill(theme.muted());
    pen.fillText(
        Words.count(lanes.timeline().clips().size(), "clip")
            + ", "
            + Numbers.brief(lanes.timeline().duration())
            + " s"
            + (lanes.timeline().loops() ? ", loops" : ""),
        10,
        Lanes.RULER / 2);
    pen.setFill(theme.axis());
    pen.fillRect(Lanes.NAMES - 1, 0, 1, area.bottom());
  }

  void playhead(double seconds) {
    double x = x(seconds);
    if (x >= Lanes.NAMES) {
      pen.setFill(PLAYHEAD);
      pen.fillRect(x, 0, 1, area.bottom());
      pen.fillPolygon(
          new double[] {x - 5, x + 6, x + 6, x + 0.5, x - 5}, new double[] {0, 0, 7, 13, 7}, 5);
    }
  }

  /** The line of a time that a drag has snapped to. */
  void magnet(double seconds) {
    pen.setFill(Sketch.SELECTED);
    pen.fillRect(x(seconds), 0, 1, area.bottom());
  }

  /** Says on the ruler where the dragged things are. */
  void readout(DoubleSummaryStatistics span) {
    String words =
        Numbers.brief(span.getMin())
            + (span.getMax() > span.getMin() ? " to " + Numbers.brief(span.getMax()) : "")
            + " s";
    double width = Lettering.width(words) + 12;
    double left = Math.max(Lanes.NAMES, Math.min(x(span.getMin()), area.right() - width));
    pen.setFill(theme.text());
    pen.fillRoundRect(left, 2, width, Lanes.RULER - 4, 6, 6);
    pen.setFill(theme.background());
    pen.fillText(words, left + 6, Lanes.RULER / 2);
  }

  void band(Area band) {
    pen.setFill(theme.accent().deriveColor(0, 1, 1, 0.15));
    pen.fillRect(band.left(), band.top(), band.width(), band.height());
    pen.setStroke(theme.accent());
    pen.strokeRect(band.left() + 0.5, band.top() + 0.5, band.width(), band.height());
  }

  void advice(String words) {
    pen.setFill(theme.muted());
    Lettering.write(pen, words, Lanes.NAMES + 20, area.right(), lanes.head() + Lanes.ROW);
  }

  private void markers() {
    List<Marker> markers =
        lanes.timeline().markers().stream()
            .sorted(Comparator.comparingDouble(Marker::time))
            .toList();
    double middle = Lanes.RULER + Lanes.MARKERS / 2;
    for (int i = 0; i < markers.size(); i++) {
      Marker marker = markers.get(i);
      double x = x(marker.time());
      if (x >= Lanes.NAMES) {
        Color colour = chosen.contains(marker.id()) ? Sketch.SELECTED : theme.accent();
        pen.setFill(colour.deriveColor(0, 1, 1, 0.45));
        pen.fillRect(x, middle, 1, area.bottom());
        pen.setFill(colour);
        pen.fillPolygon(
            new double[] {x - 5, x + 6, x + 0.5},
            new double[] {middle - 5, middle - 5, middle + 6},
            3);
        pen.setFill(theme.text());
        Lettering.write(
            pen,
            marker.name(),
            x + 9,
            i + 1 < markers.size() ? x(markers.get(i + 1).time()) - 7 : area.right(),
            middle);
      }
    }
  }

  /** A group's bar, with a sliver for each of its clips. */
  private void span(List<Clip> clips, int row, boolean picked, Predicate<Id> played) {
    if (clips.isEmpty()) {
      return;
    }
    double left =
        Math.max(
            0, clips.stream().mapToDouble(clip -> lanes.box(clip, row).left()).min().orElseThrow());
    double right =
        Math.min(
            area.right() + 6,
            clips.stream().mapToDouble(clip -> lanes.box(clip, row).right()).max().orElseThrow());
    pen.setFill(picked ? Sketch.SELECTED : theme.axis());
    pen.fillRoundRect(left, lanes.top(row) + 5, right - left - 1, Lanes.ROW - 11, 6, 6);
    for (Clip clip : clips) {
      Area box = lanes.box(clip, row);
      pen.setFill(played.test(clip.id()) ? ClipPicture.colourOf(clip.effect()) : theme.grid());
      pen.fillRect(box.left() + 2, box.top() + 6, box.width() - 5, box.height() - 13);
    }
  }

  private void heading(Lanes.Row row, double top, ClipWords words, boolean folded) {
    Track track = row.track();
    double middle = top + Lanes.ROW / 2;
    boolean picked = chosen.contains(row.owner().id());
    pen.setFill(
        picked || track == null
            ? theme
                .background()
                .interpolate(picked ? theme.accent() : theme.grid(), picked ? 0.3 : 0.7)
            : theme.background());
    pen.fillRect(0, top, Lanes.NAMES, Lanes.ROW);
    double left = row.group() == null ? 10 : Lanes.BUTTON + (track == null ? 0 : 4);
    double right = Lanes.MUTE_LEFT - 2;
    if (track == null) {
      pen.setFill(theme.muted());
      pen.fillPolygon(
          folded ? new double[] {8, 14, 8} : new double[] {6, 14, 10},
          folded
              ? new double[] {middle - 4, middle, middle + 4}
              : new double[] {middle - 3, middle - 3, middle + 3},
          3);
    } else if (!track.clips().isEmpty()) {
      pen.setFill(ClipPicture.colourOf(track.clips().get(0).effect()));
      pen.fillRect(left - 9, top + 3, 3, Lanes.ROW - 7);
    }
    String subject = track == null ? "" : words.subject(track);
    if (!subject.isEmpty()) {
      pen.setFill(theme.muted());
      left =
          Lettering.write(
              pen,
              subject,
              left,
              Math.max(left + 50, right - 14 - Lettering.width(row.owner().name())),
              middle);
      left = Lettering.write(pen, " › ", left, right, middle);
    }
    pen.setFill(row.isMuted() ? theme.muted() : theme.text());
    Lettering.write(pen, row.owner().name(), left, right, middle);
  }

  private void button(String letter, double left, double top, boolean on, Color lit) {
    pen.setFill(on ? lit : theme.grid());
    pen.fillRoundRect(left + 1, top + 4, Lanes.BUTTON - 3, Lanes.ROW - 9, 5, 5);
    pen.setFill(on ? Color.BLACK : theme.muted());
    pen.fillText(
        letter, left + (Lanes.BUTTON - 1 - Lettering.width(letter)) / 2, top + Lanes.ROW / 2 - 0.5);
  }

  private Color shade(boolean picked, double strength) {
    return (picked ? theme.accent() : theme.grid())
        .deriveColor(0, 1, 1, picked ? strength / 4 : strength);
  }

  private DoubleStream ticks() {
    return Arrays.stream(lanes.time().ticks(Lanes.NAMES, area.right(), Magnets.TICK_SPACING))
        .filter(seconds -> seconds >= 0);
  }

  private double x(double seconds) {
    return Math.floor(lanes.time().pixel(seconds));
  }
}
