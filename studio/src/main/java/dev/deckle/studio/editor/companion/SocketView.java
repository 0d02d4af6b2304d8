package dev.deckle.studio.editor.companion;

import dev.deckle.shared.component.companion.CompanionPart;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.tool.Handle;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.tool.companion.Peg;
import dev.deckle.studio.ui.Focus;
import dev.deckle.studio.ui.Theme;
import dev.deckle.studio.ui.canvas.Drag;
import dev.deckle.studio.viewport.Grips;
import dev.deckle.studio.viewport.Props;
import dev.deckle.studio.viewport.Sketch;
import dev.deckle.studio.viewport.Turntable;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/** One part by itself, with its sockets or its joint to drag. */
final class SocketView extends Turntable {
  private static final Color PEG = Color.web("#c58bff");
  private static final double GRAB = 9;

  final BooleanProperty turning = new SimpleBooleanProperty();
  final BooleanProperty even = new SimpleBooleanProperty(true);

  private final Document document;
  private final Grips grips = new Grips();
  private @Nullable CompanionPart part;
  private @Nullable Mesh mesh;
  private @Nullable Peg chosen;

  SocketView(Document document) {
    super(document, "sockets");
    this.document = document;
    turning.addListener(any -> show(part));
  }

  void show(@Nullable CompanionPart next) {
    List<?> before = framed();
    part = next;
    mesh =
        next == null
            ? null
            : document
                .project()
                .find(next.model(), Model.class)
                .flatMap(document::meshOf)
                .orElse(null);
    if (next == null || mesh == null) {
      show(
          List.of(),
          next == null
              ? "Choose a part on the left to place its sockets."
              : "Choose its model in the inspector.");
      return;
    }
    if (!before.equals(framed())) {
      frame();
    }
    if (!Peg.of(next).contains(chosen == null ? Peg.JOINT : chosen)) {
      chosen = null;
    }
    show(
        List.of(new Props.Prop(mesh, new Look(next.model(), next.tint()), Peg.worn(next))),
        chosen == null
            ? "Drag a dot, or click it for arrows."
            : "Ctrl sticks the dot to the model, and snaps its handles.");
  }

  @Override
  protected Bounds subject() {
    return part == null || mesh == null
        ? Bounds.EMPTY
        : Bounds.around(mesh.bounds().corners().stream().map(Peg.worn(part)::point).toList());
  }

  @Override
  protected void paint(Sketch sketch) {
    if (part == null || mesh == null) {
      return;
    }
    grips.paint(sketch, handles(part, sketch.lens()));
    Peg under = under(part, sketch.pointer(), sketch.lens()).orElse(null);
    Pixel middle = sketch.lens().project(subject().centre()).orElse(sketch.lens().centre());
    for (Peg peg : Peg.of(part)) {
      Vec3 at = peg.in(part).position();
      sketch.dot(at, peg == under ? Color.YELLOW : peg == chosen ? Sketch.SELECTED : PEG);
      sketch
          .lens()
          .project(at)
          .ifPresent(pixel -> caption(sketch.pen(), Words.label(peg), pixel, middle));
    }
  }

  @Override
  protected Optional<Drag> press(Pixel at, Lens lens) {
    CompanionPart start = part;
    Mesh surface = mesh;
    if (start == null || surface == null) {
      return Optional.empty();
    }
    Peg peg = under(start, at, lens).orElse(null);
    if (peg != null) {
      chosen = peg;
      show(start);
      return Optional.of(
          drag(
              start,
              peg,
              (now, snap) ->
                  (snap
                          ? Peg.onSurface(start, surface, lens.ray(now))
                          : peg.slid(start, lens.ray(at), lens.ray(now)))
                      .map(peg.in(start)::at)));
    }
    Peg held = chosen;
    return held == null
        ? Optional.empty()
        : grips.press(
            at,
            handles(start, lens),
            lens,
            change ->
                drag(
                    start,
                    held,
                    (now, snap) ->
                        change
                            .apply(now, snap && turns())
                            .map(how -> how.apply(held.in(start)))
                            .map(
                                moved ->
                                    snap && !turns()
                                        ? moved.at(moved.position().rounded(2))
                                        : moved)));
  }

  @Override
  protected boolean key(KeyEvent event) {
    if (event.getCode() == KeyCode.ESCAPE && chosen != null) {
      chosen = null;
      show(part);
      return true;
    }
    if (Focus.types(event) && (event.getCode() == KeyCode.W || event.getCode() == KeyCode.E)) {
      turning.set(event.getCode() == KeyCode.E);
    }
    return false;
  }

  private Drag drag(
      CompanionPart start, Peg peg, BiFunction<Pixel, Boolean, Optional<Placement>> to) {
    double middle = subject().centre().x();
    return Drag.editing(
        document,
        "Move the " + Words.label(peg).toLowerCase(Locale.ROOT),
        (now, snap) ->
            to.apply(now, snap)
                .map(
                    placement ->
                        project ->
                            project.with(
                                even.get()
                                    ? peg.putEvenly(start, placement, middle)
                                    : peg.put(start, placement))));
  }

  private boolean turns() {
    return turning.get() && chosen != null && chosen.isSocket();
  }

  private List<Handle> handles(CompanionPart shown, Lens lens) {
    return chosen == null
        ? List.of()
        : Handle.of(
            List.of(turns() ? Handle.Kind.RING : Handle.Kind.ARROW),
            Pose.ORIGIN.movedBy(chosen.in(shown).position()),
            lens);
  }

  private static Optional<Peg> under(CompanionPart shown, Pixel pointer, Lens lens) {
    ToDoubleFunction<Peg> distance =
        peg ->
            lens.project(peg.in(shown).position())
                .map(pointer::distance)
                .orElse(Double.POSITIVE_INFINITY);
    return Peg.of(shown).stream()
        .filter(peg -> distance.applyAsDouble(peg) <= GRAB)
        .min(Comparator.comparingDouble(distance));
  }

  /** What decides how large the part looks. */
  private List<?> framed() {
    return part == null || mesh == null
        ? List.of()
        : List.of(part.id(), mesh, part.size(), part.turn());
  }

  /** It goes on the side that is away from the part's middle, where the others are not. */
  private static void caption(GraphicsContext pen, String words, Pixel at, Pixel middle) {
    int side = Math.abs(at.x() - middle.x()) < 2 * GRAB ? 0 : at.x() < middle.x() ? -1 : 1;
    double x = at.x() + side * GRAB;
    double y = at.y() + (side != 0 ? 0 : at.y() < middle.y() ? -14 : 14);
    pen.setTextAlign(
        side == 0 ? TextAlignment.CENTER : side < 0 ? TextAlignment.RIGHT : TextAlignment.LEFT);
    pen.setFont(Theme.font(11));
    pen.setLineJoin(StrokeLineJoin.ROUND);
    pen.setLineWidth(3);
    pen.setStroke(Color.rgb(12, 16, 22, 0.8));
    pen.strokeText(words, x, y);
    pen.setFill(Color.WHITE);
    pen.fillText(words, x, y);
  }
}
