package dev.deckle.studio.viewport;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.player.JumpCheck;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.JumpMarkEdits;
import dev.deckle.studio.edit.ObjectEdits;
import dev.deckle.studio.tool.Foothold;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Picking;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Icons;
import dev.deckle.studio.ui.Workbench;
import dev.deckle.studio.ui.canvas.Board;
import dev.deckle.studio.ui.canvas.Drag;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/**
 * Marks a jump with a click on its take-off and one on its landing, and drags either end over what
 * is solid.
 */
public final class JumpTool implements SceneTool {
  private static final double SNAP = 0.25;

  /** In a side-on level, a click up to this far below the top of something means that top. */
  private static final double BELOW_TOP = 1.5;

  private final Workbench workbench;
  private final Document document;
  private final BiConsumer<Vec3, JumpCheck> finished;
  private final Label advice = Controls.note("");
  private final VBox panel = Controls.styled(new VBox(Controls.heading("New jump check")), "form");
  private JumpCheck.Expected expected = JumpCheck.Expected.REACHABLE;
  private @Nullable Vec3 takeOff;

  /** {@code finished} gets a new mark's take-off and its check. */
  JumpTool(Workbench workbench, BiConsumer<Vec3, JumpCheck> finished) {
    this.workbench = workbench;
    this.finished = finished;
    document = workbench.document();
    ToggleGroup kinds = new ToggleGroup();
    for (JumpCheck.Expected kind : JumpCheck.Expected.values()) {
      RadioButton button =
          Controls.tip(
              new RadioButton(
                  kind == JumpCheck.Expected.REACHABLE
                      ? "Must be reachable"
                      : "Must not be reachable"),
              Words.doc(kind));
      button.setToggleGroup(kinds);
      button.setSelected(kind == expected);
      button.setFocusTraversable(false);
      button.setOnAction(event -> expected = kind);
      panel.getChildren().add(button);
    }
    panel.getChildren().add(advice);
    setTakeOff(null);
  }

  @Override
  public String name() {
    return "Jumps";
  }

  @Override
  public Ikon icon() {
    return Icons.of(JumpCheck.class);
  }

  @Override
  public boolean isLabelled() {
    return false;
  }

  @Override
  public KeyCode shortcut() {
    return KeyCode.J;
  }

  @Override
  public String hint() {
    return "Click a take-off and then a landing, or drag either end of a check. Ctrl snaps.";
  }

  @Override
  public Optional<Node> panel() {
    return Optional.of(panel);
  }

  @Override
  public void use(Optional<Runnable> redraw) {
    setTakeOff(null);
  }

  @Override
  public Drag press(MouseEvent event, Lens lens) {
    Pixel pixel = Board.at(event);
    Vec3 from = takeOff;
    Optional<Drag> drag = from == null ? grab(pixel, lens) : Optional.empty();
    if (drag.isPresent()) {
      return drag.get();
    }
    Vec3 point = surface(pixel, lens, event.isShortcutDown()).orElse(null);
    if (point == null) {
      workbench.jobs().say("Click on something with a Body, which the player can stand on.");
    } else if (from == null) {
      setTakeOff(point);
    } else if (!point.equals(from)) {
      setTakeOff(null);
      finished.accept(from, new JumpCheck(expected, point.minus(from).rounded(3)));
    }
    return Drag.NONE;
  }

  @Override
  public void paint(Sketch sketch) {
    Vec3 from = takeOff;
    if (from != null) {
      surface(sketch.pointer(), sketch.lens(), false)
          .ifPresent(
              to -> {
                sketch.trail(
                    List.of(from, to),
                    Sketch.SELECTED,
                    2,
                    expected == JumpCheck.Expected.REACHABLE ? 0 : 7);
                sketch.marker(to, JumpMarks.landingIcon(expected), Sketch.SELECTED);
                sketch.note(Numbers.brief(to.minus(from).horizontal().length(), 2) + " m");
              });
      sketch.marker(from, icon(), Sketch.SELECTED);
    }
  }

  @Override
  public boolean key(KeyEvent event) {
    boolean cancels = takeOff != null && event.getCode() == KeyCode.ESCAPE;
    if (cancels) {
      setTakeOff(null);
    }
    return cancels;
  }

  /** Where one mark lands and the next takes off, the selected one is taken. */
  private Optional<Drag> grab(Pixel pixel, Lens lens) {
    Predicate<Vec3> isUnder =
        point ->
            lens.project(point)
                .filter(at -> at.distance(pixel) <= Sketch.MARKER_RADIUS)
                .isPresent();
    return new Picking(document)
        .visible()
        .filter(
            object ->
                object.has(JumpCheck.class)
                    && Selecting.canBePicked(object)
                    && (isUnder.test(object.placement().position())
                        || isUnder.test(JumpMarkEdits.landing(object))))
        .max(Comparator.comparing(mark -> document.selection().contains(mark.id())))
        .map(
            mark -> {
              boolean lands = isUnder.test(JumpMarkEdits.landing(mark));
              document.select(mark.id());
              return Drag.editing(
                  document,
                  lands ? "Move landing" : "Move take-off",
                  (at, snap) ->
                      surface(at, lens, snap)
                          .map(
                              to ->
                                  project ->
                                      ObjectEdits.changeInWorld(
                                          project,
                                          List.of(mark),
                                          each ->
                                              lands
                                                  ? JumpMarkEdits.withLanding(each, to)
                                                  : JumpMarkEdits.withTakeOff(each, to))));
            });
  }

  private Optional<Vec3> surface(Pixel pixel, Lens lens, boolean snap) {
    Picking picking = new Picking(document);
    Ray ray = lens.ray(pixel);
    Optional<Double> plane = new Foothold(document).plane();
    return picking
        .nearest(picking.visible().filter(object -> object.has(Body.class)), ray)
        .map(
            hit -> {
              Vec3 point =
                  snap
                      ? new Vec3(
                          Numbers.snap(hit.point().x(), SNAP),
                          hit.point().y(),
                          Numbers.snap(hit.point().z(), SNAP))
                      : hit.point();
              return plane
                  .map(z -> point.withAxis(2, z))
                  .map(
                      inPlane ->
                          picking
                              .on(
                                  hit.object(),
                                  new Ray(
                                      inPlane.plus(Vec3.UP.times(BELOW_TOP)), Vec3.UP.negated()))
                              .map(Picking.Hit::point)
                              .orElse(inPlane))
                  .orElse(point)
                  .rounded(3);
            });
  }

  private void setTakeOff(@Nullable Vec3 point) {
    takeOff = point;
    advice.setText(
        point == null ? "Click where the jump starts." : "Click where it lands. Esc cancels.");
  }
}
