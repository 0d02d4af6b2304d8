package dev.deckle.studio.inspector.character;

import dev.deckle.shared.component.link.Linkable;
import dev.deckle.shared.linking.Corners;
import dev.deckle.shared.linking.Silhouette;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.tool.character.OutlineDraft;
import dev.deckle.studio.tool.character.SideView;
import dev.deckle.studio.ui.Theme;
import dev.deckle.studio.ui.canvas.Board;
import dev.deckle.studio.ui.canvas.Drag;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.embed.swing.SwingFXUtils;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** An outline over the drawing of its character, with corners to drag, add and delete. */
final class OutlineBoard extends Board {
  /** In pixels: how near the pointer must come, and how large a corner is drawn. */
  private static final double GRAB = 9;

  private static final double DOT = 8;
  private static final double SNAP = 0.01;
  private static final Color BACKDROP = Color.web("#5d6b7e");
  private static final Color LINE = Color.web("#7fe3ff");
  private static final Color CROSSING = Color.web("#ff7b72");
  private static final Color RIM = Color.web("#10151c");

  private final OutlineDraft draft;
  private final javafx.scene.image.Image drawing;
  private final Bounds frame;
  private final List<Vec3> traced;
  private final Consumer<String> say;
  private Vec3 middle = Vec3.ZERO;

  /** How many metres its height shows. */
  private double span = 1;

  private int chosen = -1;
  private boolean holding;
  private @Nullable Pixel pointer;

  OutlineBoard(Document document, OutlineDraft draft, SideView view, Consumer<String> say) {
    super(document);
    this.draft = draft;
    this.say = say;
    drawing = SwingFXUtils.toFXImage(view.drawing(), null);
    frame = view.frame();
    traced = view.silhouette().corners(Silhouette.USUAL_TOLERANCE, Linkable.MOST_CORNERS);
    setId("outline-board");
    draft.watch(this::repaint);
    setOnMouseMoved(
        event -> {
          pointer = at(event);
          repaint();
        });
    setOnMouseExited(
        event -> {
          pointer = null;
          repaint();
        });
    setOnMouseClicked(
        event -> {
          if (event.getButton() == MouseButton.SECONDARY && event.isStillSincePress()) {
            remove(cornerAt(at(event)));
          }
        });
    setOnScroll(
        event -> {
          Pixel at = new Pixel(event.getX(), event.getY());
          Vec3 held = pointOf(at);
          span = Numbers.clamp(span / zoomOf(event), frame.size().x() / 20, frame.size().x() * 20);
          middle = middle.plus(held.minus(pointOf(at)));
          repaint();
        });
  }

  void fit() {
    Bounds all = Bounds.around(Stream.concat(traced.stream(), draft.corners().stream()).toList());
    middle = all.centre();
    span = 1.2 * Math.max(all.size().x() * getPrefHeight() / getPrefWidth(), all.size().y());
    repaint();
  }

  /** After a change that numbers the corners anew. */
  void chooseNone() {
    chosen = -1;
    holding = false;
  }

  @Override
  protected void paint(GraphicsContext pen, Theme theme) {
    pen.setFill(BACKDROP);
    pen.fillRect(0, 0, getWidth(), getHeight());
    Pixel corner = pixelOf(frame.min().withAxis(1, frame.max().y()));
    pen.drawImage(
        drawing, corner.x(), corner.y(), frame.size().x() * scale(), frame.size().y() * scale());
    List<Pixel> pixels = draft.corners().stream().map(this::pixelOf).toList();
    Set<Integer> crossing = Corners.crossing(draft.corners());
    for (int i = 0; i < pixels.size(); i++) {
      edge(pen, pixels.get(i), pixels.get((i + 1) % pixels.size()), crossing.contains(i));
    }
    Pixel hover = holding ? null : pointer;
    int under = hover == null ? -1 : cornerAt(hover);
    for (int i = 0; i < pixels.size(); i++) {
      dot(
          pen,
          pixels.get(i),
          i == chosen || i == under ? DOT + 4 : DOT,
          i == chosen ? Color.WHITE : LINE);
    }
    if (hover != null && under < 0 && edgeAt(hover) >= 0) {
      Pixel at = pixelOf(Corners.nearestOn(draft.corners(), edgeAt(hover), pointOf(hover)));
      dot(pen, at, DOT + 6, Color.WHITE);
      pen.strokeLine(at.x() - 4, at.y(), at.x() + 4, at.y());
      pen.strokeLine(at.x(), at.y() - 4, at.x(), at.y() + 4);
    }
  }

  private static void edge(GraphicsContext pen, Pixel from, Pixel to, boolean crosses) {
    pen.setStroke(RIM);
    pen.setLineWidth(crosses ? 6 : 4);
    pen.strokeLine(from.x(), from.y(), to.x(), to.y());
    pen.setStroke(crosses ? CROSSING : LINE);
    pen.setLineWidth(crosses ? 4 : 2);
    pen.setLineDashes(crosses ? new double[] {5, 9} : new double[0]);
    pen.strokeLine(from.x(), from.y(), to.x(), to.y());
    pen.setLineDashes();
  }

  private static void dot(GraphicsContext pen, Pixel at, double size, Color colour) {
    pen.setFill(colour);
    pen.fillOval(at.x() - size / 2, at.y() - size / 2, size, size);
    pen.setStroke(RIM);
    pen.setLineWidth(1.5);
    pen.strokeOval(at.x() - size / 2, at.y() - size / 2, size, size);
  }

  @Override
  protected Drag press(MouseEvent event) {
    Pixel pressed = at(event);
    chosen = cornerAt(pressed);
    int edge = edgeAt(pressed);
    if (chosen < 0 && edge >= 0) {
      if (draft.split(edge, Corners.nearestOn(draft.corners(), edge, pointOf(pressed)))) {
        chosen = edge + 1;
      } else {
        say.accept("An outline can have at most " + Linkable.MOST_CORNERS + " corners.");
      }
    }
    if (chosen < 0) {
      return Drag.NONE;
    }
    holding = true;
    Vec3 offset = draft.corners().get(chosen).minus(pointOf(pressed));
    Drag moving =
        (at, snap) -> {
          Vec3 to = pointOf(at).plus(offset);
          pointer = at;
          if (holding) {
            draft.move(
                chosen,
                snap ? new Vec3(Numbers.snap(to.x(), SNAP), Numbers.snap(to.y(), SNAP), 0) : to);
          }
        };
    return moving.then(
        () -> {
          holding = false;
          draft.settle();
        });
  }

  @Override
  protected void navigate(MouseEvent event, double right, double down) {
    middle = middle.plus(new Vec3(-right, down, 0).times(1 / scale()));
  }

  @Override
  protected boolean key(KeyEvent event) {
    switch (event.getCode()) {
      case DELETE, BACK_SPACE -> remove(chosen);
      case F -> fit();
      case LEFT -> nudge(-1, 0);
      case RIGHT -> nudge(1, 0);
      case UP -> nudge(0, 1);
      case DOWN -> nudge(0, -1);
      default -> {
        return false;
      }
    }
    return true;
  }

  private void nudge(int right, int up) {
    if (chosen >= 0) {
      draft.move(
          chosen, draft.corners().get(chosen).plus(new Vec3(right, up, 0).times(1 / scale())));
      draft.settle();
    }
  }

  private void remove(int corner) {
    if (corner >= 0) {
      chooseNone();
      if (!draft.remove(corner)) {
        say.accept("An outline needs three corners.");
      }
    }
  }

  private int cornerAt(Pixel at) {
    return nearest(i -> pixelOf(draft.corners().get(i)).distance(at));
  }

  private int edgeAt(Pixel at) {
    return nearest(i -> pixelOf(Corners.nearestOn(draft.corners(), i, pointOf(at))).distance(at));
  }

  /** -1 where none is within reach. */
  private int nearest(ToDoubleFunction<Integer> distance) {
    return IntStream.range(0, draft.corners().size())
        .boxed()
        .filter(i -> distance.applyAsDouble(i) <= GRAB)
        .min(Comparator.comparingDouble(distance))
        .orElse(-1);
  }

  private double scale() {
    return Math.max(1, getHeight()) / span;
  }

  private Pixel pixelOf(Vec3 point) {
    return new Pixel(
        getWidth() / 2 + (point.x() - middle.x()) * scale(),
        getHeight() / 2 - (point.y() - middle.y()) * scale());
  }

  private Vec3 pointOf(Pixel at) {
    return new Vec3(
        middle.x() + (at.x() - getWidth() / 2) / scale(),
        middle.y() - (at.y() - getHeight() / 2) / scale(),
        0);
  }
}
