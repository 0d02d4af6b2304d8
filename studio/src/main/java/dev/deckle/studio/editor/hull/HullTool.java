package dev.deckle.studio.editor.hull;

import dev.deckle.shared.geometry.hull.HullSet;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.HullChoice;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Workbench;
import dev.deckle.studio.ui.canvas.Board;
import dev.deckle.studio.ui.canvas.Drag;
import dev.deckle.studio.viewport.Captions;
import dev.deckle.studio.viewport.SceneTool;
import dev.deckle.studio.viewport.Selecting;
import dev.deckle.studio.viewport.Sketch;
import dev.deckle.studio.viewport.StandIn;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;

/**
 * Shows the selected object's hulls over the ghost of its model, generates them, and edits them and
 * their probes.
 */
public final class HullTool implements SceneTool {
  private final Document document;
  private final Desk desk;
  private final HullPicture picture = new HullPicture();
  private final ProbePicture probes;
  private final Shaping shaping;
  private final HullFigures figures;
  private final SetRow sets;
  private final Generating generating;
  private final Opening opening;
  private final PointPicking picking;
  private final HandEdits handEdits;
  private final Label advice =
      Controls.note("Click a model to see the convex hulls that it collides by.");
  private final VBox controls;
  private final VBox panel;
  private Optional<Runnable> redraw = Optional.empty();

  public HullTool(Workbench workbench) {
    document = workbench.document();
    desk = new Desk(workbench, this::refresh);
    probes = new ProbePicture(desk);
    shaping = new Shaping(desk, picture);
    figures = new HullFigures(desk);
    sets = new SetRow(desk);
    generating = new Generating(desk);
    opening = new Opening(desk);
    picking = new PointPicking(desk);
    handEdits = new HandEdits(desk, opening, picking);
    controls =
        Controls.styled(
            new VBox(
                sets,
                Controls.row(generating.generate, generating.unfolded),
                generating.settings,
                picking,
                handEdits,
                opening,
                figures.label),
            "form");
    panel = Controls.styled(new VBox(advice, controls), "dense");
    document.watch(this::follow);
  }

  /** Shows a set of the selected object's model, whichever the object collides by. */
  public void show(HullSet set) {
    desk.visit(set.id());
  }

  @Override
  public String name() {
    return "Hulls";
  }

  @Override
  public Ikon icon() {
    return MaterialDesignH.HEXAGON_MULTIPLE_OUTLINE;
  }

  @Override
  public KeyCode shortcut() {
    return KeyCode.H;
  }

  @Override
  public String hint() {
    return "Click a hull, and Shift-click more. Drag its handles, a corner or a probe.";
  }

  @Override
  public Optional<Node> panel() {
    return Optional.of(panel);
  }

  @Override
  public void use(Optional<Runnable> redrawView) {
    redraw = redrawView;
    follow();
  }

  @Override
  public Drag press(MouseEvent event, Lens lens) {
    Subject subject = desk.subject().orElse(null);
    if (subject == null) {
      new Selecting(document).click(event, lens);
    } else if (picking.isOn()) {
      picking.press(subject, Board.at(event), lens);
    } else {
      Optional<Drag> ofPlane =
          desk.mode() == Desk.Mode.PLANE
              ? opening.plane.press(Board.at(event), lens)
              : Optional.empty();
      return ofPlane.orElseGet(() -> shaping.press(subject, event, lens));
    }
    return Drag.NONE;
  }

  @Override
  public void paint(Sketch sketch) {
    desk.subject()
        .ifPresent(
            subject -> {
              if (picking.isOn()) {
                picking.paint(subject, sketch);
                return;
              }
              Captions captions = new Captions(sketch);
              if (desk.mode() == Desk.Mode.PLANE) {
                opening.plane.paint(sketch, captions);
              }
              shaping.paint(subject, sketch, captions);
              probes.paint(subject, sketch, captions);
              if (opening.explosion() == 0) {
                figures.paint(subject, captions);
              }
            });
  }

  @Override
  public Optional<StandIn> standIn(SceneObject object) {
    return desk.subject()
        .filter(subject -> subject.object().id().equals(object.id()) && !picking.isOn())
        .filter(subject -> !subject.set().hulls().isEmpty() || !subject.set().probes().isEmpty())
        .map(
            subject ->
                new StandIn(
                    picture.hulls(),
                    Stream.concat(probes.bodies().stream(), picture.ghost().stream()).toList()));
  }

  /** Delete is always taken, so that it never removes the whole object by surprise. */
  @Override
  public boolean key(KeyEvent event) {
    KeyCode key = event.getCode();
    if (picking.isOn()) {
      return picking.key(key);
    }
    if (key == KeyCode.DELETE || key == KeyCode.BACK_SPACE) {
      desk.removeChosen();
    } else if (key == KeyCode.A && event.isShortcutDown() && desk.subject().isPresent()) {
      desk.choose(
          new HullChoice.Hulls(
              IntStream.range(0, desk.subject().get().set().hulls().size()).boxed().toList()));
    } else if (key == KeyCode.ESCAPE && opening.plane.cancel()) {
      return true;
    } else if (key == KeyCode.ESCAPE && !desk.choice().equals(HullChoice.NOTHING)) {
      desk.choose(HullChoice.NOTHING);
    } else {
      return false;
    }
    return true;
  }

  private void refresh() {
    follow();
    redraw.ifPresent(Runnable::run);
  }

  private void follow() {
    desk.follow(redraw.flatMap(any -> Subject.of(document)));
    picking.follow();
    Controls.show(advice, desk.subject().isEmpty());
    Controls.show(controls, desk.subject().isPresent());
    desk.subject()
        .ifPresent(
            subject -> {
              sets.follow(subject);
              figures.follow(subject);
              generating.follow(subject);
              opening.follow(subject);
              handEdits.follow(subject);
              probes.follow(subject);
              picture.follow(subject, opening.section(subject), opening.explosion());
            });
    // The view is too low for all of it at once.
    boolean editing = !picking.isOn() && !generating.unfolded.isSelected();
    Controls.show(handEdits, editing);
    Controls.show(opening, editing);
  }
}
