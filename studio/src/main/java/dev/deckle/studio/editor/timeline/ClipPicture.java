package dev.deckle.studio.editor.timeline;

import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.sound.SoundEvent;
import dev.deckle.shared.sound.Waveform;
import dev.deckle.shared.timeline.Animate;
import dev.deckle.shared.timeline.AnimateColour;
import dev.deckle.shared.timeline.Animated;
import dev.deckle.shared.timeline.Clip;
import dev.deckle.shared.timeline.Effect;
import dev.deckle.shared.timeline.Flourish;
import dev.deckle.shared.timeline.Layered;
import dev.deckle.shared.timeline.OnlyActions;
import dev.deckle.shared.timeline.SoundClip;
import dev.deckle.shared.timeline.Track;
import dev.deckle.shared.timeline.Tween;
import dev.deckle.studio.edit.ClipWords;
import dev.deckle.studio.edit.KeyframeEdits;
import dev.deckle.studio.tool.Area;
import dev.deckle.studio.tool.Lanes;
import dev.deckle.studio.ui.Theme;
import dev.deckle.studio.viewport.Sketch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/**
 * Draws clips: their course or their waveform, their keys, and marks for their conditions and
 * actions.
 */
record ClipPicture(GraphicsContext pen, Lanes lanes, double width, Project project, Waves waves) {
  static final Color ACTIONS = Color.web("#ffd166");
  private static final Color FAINT = Color.color(1, 1, 1, 0.2);
  private static final double ROUNDING = 6;

  /** In pixels. A narrower clip is only a block of colour. */
  private static final double DETAILED = 26;

  static Color colourOf(Effect effect) {
    if (effect instanceof Animate animate) {
      return Color.web(animate.animates().owner() == Animated.Owner.WIDGET ? "#7650c4" : "#2b6bc4");
    }
    if (effect instanceof SoundClip) {
      return Color.web("#2c8a4b");
    }
    if (effect instanceof Flourish) {
      return Color.web("#ad5a14");
    }
    if (effect instanceof Layered) {
      return Color.web("#a83d7a");
    }
    return Color.web(effect instanceof OnlyActions ? "#5b6573" : "#187784");
  }

  /** One that is {@code leftOut} is muted, or has been passed over. */
  void draw(Clip clip, Track track, int row, boolean chosen, boolean leftOut) {
    Area whole = lanes.box(clip, row);
    if (whole.right() < Lanes.NAMES || whole.left() > width) {
      return;
    }
    Area box =
        new Area(
            Math.max(whole.left(), Lanes.NAMES - ROUNDING),
            whole.top(),
            Math.min(whole.right(), width + ROUNDING),
            whole.bottom());
    Color colour = colourOf(clip.effect());
    pen.setGlobalAlpha(leftOut ? 0.35 : 1);
    pen.setFill(colour);
    pen.fillRoundRect(box.left(), box.top(), box.width() - 1, box.height(), ROUNDING, ROUNDING);
    if (box.width() >= DETAILED) {
      if (clip.effect() instanceof SoundClip sound) {
        project
            .find(sound.sound(), SoundEvent.class)
            .ifPresent(event -> waves.of(event).ifPresent(wave -> wave(wave, event, whole, box)));
      } else if (clip.effect().isEased()) {
        course(clip, whole, box);
      }
      caption(clip, track, box);
    }
    pen.setFill(ACTIONS);
    if (!clip.atStart().isEmpty()) {
      corner(whole.left(), whole.top(), 1);
    }
    if (!clip.atEnd().isEmpty()) {
      corner(whole.right() - 1, whole.top(), -1);
    }
    if (clip.effect() instanceof Animate animate) {
      animate
          .keys()
          .forEach(
              key ->
                  diamond(
                      whole.left() + whole.width() * key.at() / 100,
                      whole.bottom() - 4,
                      colour.darker()));
    }
    pen.setGlobalAlpha(1);
    if (chosen) {
      pen.setStroke(Sketch.SELECTED);
      pen.setLineWidth(2);
      pen.strokeRoundRect(box.left(), box.top(), box.width() - 1, box.height(), ROUNDING, ROUNDING);
      pen.setLineWidth(1);
    }
  }

  private void caption(Clip clip, Track track, Area box) {
    double left = Math.max(box.left(), Lanes.NAMES) + 7;
    double middle = box.centre().y();
    if (!clip.conditions().isEmpty()) {
      pen.setFill(Color.color(0, 0, 0, 0.45));
      pen.fillRoundRect(left - 2, middle - 7, 15, 14, 5, 5);
      pen.setFill(ACTIONS);
      pen.fillText("if", left + 2, middle);
      left += 18;
    }
    pen.setFill(Color.WHITE);
    String caption = new ClipWords(project).caption(clip, track);
    if (!caption.equals(track.name()) || left + Lettering.width(caption) < box.right() - 4) {
      Lettering.write(pen, caption, left, box.right() - 4, middle);
    }
  }

  private void wave(Waveform wave, SoundEvent event, Area whole, Area box) {
    double perPixel = Waves.rate(event) / lanes.time().scale();
    double loudest = Math.max(0.05, wave.peak(0, wave.seconds()));
    pen.setFill(Color.web("#06301a", 0.75));
    for (double x = Math.ceil(box.left()) + 1; x < box.right() - 2; x++) {
      double at = (x - whole.left()) * perPixel;
      at = event.loops() && wave.seconds() > 0 ? at % wave.seconds() : at;
      double reach = wave.peak(at, at + perPixel) / loudest * (box.height() / 2 - 1);
      pen.fillRect(x, box.centre().y() - reach, 1, 2 * reach);
    }
  }

  /** A colour's course is a strip of its colours; any other's is a graph that fills the clip. */
  private void course(Clip clip, Area whole, Area box) {
    DoubleUnaryOperator pace = clip.pace(project);
    Tween tween =
        clip.effect() instanceof Animate animate
            ? KeyframeEdits.sketch(clip, animate, project)
            : null;
    int steps = (int) (box.width() / 3);
    double[] xs = new double[steps + 3];
    List<Vec3> values = new ArrayList<>();
    for (int i = 0; i <= steps; i++) {
      xs[i] = box.left() + 1 + (box.width() - 3) * i / steps;
      double share = Numbers.clamp((xs[i] - whole.left() - 1) / (whole.width() - 3), 0, 1);
      values.add(
          tween == null
              ? Animate.vector(pace.applyAsDouble(share))
              : tween.at(share, pace.applyAsDouble(share)));
    }
    if (clip.effect() instanceof AnimateColour) {
      for (int i = 0; i < steps; i++) {
        pen.setFill(Theme.colour(Animate.colour(values.get(i))));
        pen.fillRect(
            Math.floor(xs[i]), box.bottom() - 4, Math.floor(xs[i + 1]) - Math.floor(xs[i]), 4);
      }
      return;
    }
    Bounds range = Bounds.around(values);
    int axis =
        IntStream.range(0, 3)
            .boxed()
            .max(Comparator.comparingDouble(range.size()::axis))
            .orElseThrow();
    double[] ys = new double[xs.length];
    Arrays.fill(ys, box.bottom());
    for (int i = 0; i <= steps; i++) {
      ys[i] -=
          (box.height() - 2)
              * (values.get(i).axis(axis) - range.min().axis(axis))
              / Math.max(1e-9, range.size().axis(axis));
    }
    xs[steps + 1] = xs[steps];
    xs[steps + 2] = xs[0];
    pen.setFill(FAINT);
    pen.fillPolygon(xs, ys, xs.length);
  }

  private void corner(double x, double top, int inwards) {
    pen.fillPolygon(new double[] {x, x + 8 * inwards, x}, new double[] {top, top, top + 8}, 3);
  }

  private void diamond(double x, double y, Color edge) {
    double[] xs = {x - 5, x, x + 5, x};
    double[] ys = {y, y - 5, y, y + 5};
    pen.setFill(Color.WHITE);
    pen.fillPolygon(xs, ys, 4);
    pen.setStroke(edge);
    pen.strokePolygon(xs, ys, 4);
  }
}
