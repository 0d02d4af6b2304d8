package dev.deckle.studio.editor.hand;

import dev.deckle.shared.component.hand.Guide;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.ObjectEdits;
import dev.deckle.studio.edit.Workpiece;
import dev.deckle.studio.tool.Handle;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Picking;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.tool.hand.GuidePath;
import dev.deckle.studio.tool.hand.Knob;
import dev.deckle.studio.tool.hand.Knobs;
import dev.deckle.studio.tool.hand.Tryout;
import dev.deckle.studio.ui.Workbench;
import dev.deckle.studio.ui.canvas.Board;
import dev.deckle.studio.ui.canvas.Drag;
import dev.deckle.studio.viewport.Captions;
import dev.deckle.studio.viewport.Grips;
import dev.deckle.studio.viewport.HandMarks;
import dev.deckle.studio.viewport.SceneTool;
import dev.deckle.studio.viewport.Selecting;
import dev.deckle.studio.viewport.Sketch;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignK;

/**
 * Sets up what hands work by dragging its knobs, and tries its motion by dragging the thing itself.
 */
public final class HandTool implements SceneTool {
  private static final double LONGEST_FRAME = 0.1;

  private final Document document;
  private final Grips grips = new Grips();
  private final HandPanel panel;
  private Optional<Runnable> redraw = Optional.empty();
  private @Nullable Tryout tryout;

  /** The knob that was pressed last. A pivot or a seat then shows its arrows. */
  private Knob.Kind chosen = Knob.Kind.OPEN_END;

  private boolean pulling;
  private long lastFrame;
  private final AnimationTimer clock =
      new AnimationTimer() {
        @Override
        public void handle(long now) {
          if (tryout == null || !tryout.isMoving()) {
            stop();
            lastFrame = 0;
          } else {
            tryout.advance(lastFrame == 0 ? 0 : Math.min(LONGEST_FRAME, (now - lastFrame) / 1e9));
            lastFrame = now;
            showTrial();
          }
        }
      };

  public HandTool(Workbench workbench) {
    document = workbench.document();
    panel = new HandPanel(this::edit, this::tryOut);
    document.watch(this::follow);
  }

  @Override
  public String name() {
    return "Hands";
  }

  @Override
  public Ikon icon() {
    return MaterialDesignH.HAND_BACK_RIGHT_OUTLINE;
  }

  @Override
  public boolean isLabelled() {
    return false;
  }

  @Override
  public KeyCode shortcut() {
    return KeyCode.U;
  }

  @Override
  public String hint() {
    return "Drag a knob to set it, or a door or a drawer itself to try it. Ctrl snaps.";
  }

  @Override
  public Optional<Node> panel() {
    return Optional.of(panel);
  }

  @Override
  public Optional<String> offer() {
    return document.selected(SceneObject.class).size() != 1
        ? Optional.empty()
        : subject().map(piece -> "Set up the " + Words.noun(HandPanel.leading(piece).getClass()));
  }

  @Override
  public void use(Optional<Runnable> given) {
    redraw = given;
    tryout = null;
    follow();
  }

  @Override
  public Family posed(Family family) {
    Tryout trial = tryout;
    return trial == null
        ? family
        : document.arrangement().map(level -> trial.posed(family, level)).orElse(family);
  }

  @Override
  public Drag press(MouseEvent event, Lens lens) {
    Pixel pixel = Board.at(event);
    return subject()
        .flatMap(piece -> pressKnob(knobs(piece, lens), pixel))
        .orElseGet(() -> pressObject(event, lens));
  }

  @Override
  public void paint(Sketch sketch) {
    subject()
        .ifPresent(
            piece -> {
              Knobs knobs = knobs(piece, sketch.lens());
              HandMarks marks = new HandMarks(sketch);
              if (!document.selection().contains(piece.object().id())) {
                marks.paint(piece);
              }
              marks.paintReach(piece);
              if (tryout != null && tryout.value() != 0) {
                sketch.dot(
                    new GuidePath(piece, piece.guide().orElseThrow(), sketch.lens())
                        .at(tryout.value()),
                    Sketch.SELECTED);
              }
              List<Handle> handles = knobs.handles(chosen);
              grips.paint(sketch, handles);
              Optional<Knob.Kind> lit =
                  pulling ? Optional.of(chosen) : knobs.under(sketch.pointer()).map(Knob::kind);
              List<Knob> all = knobs.all();
              Captions captions = new Captions(sketch);
              captions.avoid(handles);
              all.forEach(knob -> captions.avoid(knob.at()));
              all.stream()
                  .filter(
                      knob ->
                          knob.kind() == Knob.Kind.OPEN_END || lit.equals(Optional.of(knob.kind())))
                  .forEach(
                      knob ->
                          captions.add(
                              knob.at(), icon(knob.kind()), knob.words(), colour(knob.kind())));
              for (int i = all.size() - 1; i >= 0; i--) {
                Knob knob = all.get(i);
                sketch.marker(
                    knob.at(),
                    icon(knob.kind()),
                    lit.equals(Optional.of(knob.kind())) ? Color.YELLOW : colour(knob.kind()));
              }
            });
  }

  @Override
  public boolean key(KeyEvent event) {
    boolean putsBack = event.getCode() == KeyCode.ESCAPE && tryout != null && tryout.value() != 0;
    if (putsBack) {
      tryOut(trial -> trial.set(0));
    }
    return putsBack;
  }

  private Knobs knobs(Workpiece piece, Lens lens) {
    return new Knobs(
        piece, lens, ray -> new Picking(document).on(piece.object(), ray).map(Picking.Hit::point));
  }

  private Optional<Drag> pressKnob(Knobs knobs, Pixel pixel) {
    Knob.Kind was = chosen;
    return knobs
        .under(pixel)
        .map(
            knob -> {
              chosen = knob.kind();
              pulling = true;
              tryOut(trial -> trial.set(0));
              Knob.Pull pull = knob.pull().apply(pixel);
              return Drag.editing(
                      document,
                      label(knob.kind()),
                      (at, snap) -> pull.to(at, snap).map(HandTool::becoming))
                  .then(() -> pulling = false);
            })
        .or(
            () ->
                grips.press(
                    pixel,
                    knobs.handles(was),
                    knobs.lens(),
                    change ->
                        Drag.editing(
                            document,
                            label(was),
                            (at, snap) ->
                                change
                                    .apply(at, snap)
                                    .map(move -> becoming(knobs.moved(was, move))))));
  }

  /** Selects what is pressed, and takes hold of it if it moves. A handle stands for its door. */
  private Drag pressObject(MouseEvent event, Lens lens) {
    Pixel pixel = Board.at(event);
    Picking.Hit hit =
        new Picking(document)
            .nearest(
                posed(document.family()).flattened().objects().stream()
                    .filter(object -> !object.hiddenInStudio() && !object.locked()),
                lens.ray(pixel))
            .orElse(null);
    Optional<SceneObject> handled =
        Optional.ofNullable(hit).flatMap(found -> handled(found.object()));
    chosen = Knob.Kind.OPEN_END;
    if (hit == null
        || handled.isEmpty()
        || event.isShiftDown()
        || event.isShortcutDown()
        || document.isPicking()) {
      new Selecting(document).click(event, lens);
      return Drag.NONE;
    }
    document.select(handled.get().id());
    Tryout trial = tryout;
    if (trial == null) {
      return Drag.NONE;
    }
    if (!handled.get().has(Guide.class)) {
      tryOut(Tryout::play);
      return Drag.NONE;
    }
    Consumer<Pixel> hand = trial.grab(hit.point(), pixel, lens);
    Drag drag = (at, snap) -> tryOut(any -> hand.accept(at));
    return drag.then(() -> tryOut(Tryout::letGo));
  }

  private void tryOut(Consumer<Tryout> change) {
    if (tryout != null) {
      change.accept(tryout);
      clock.start();
      showTrial();
    }
  }

  private void showTrial() {
    panel.showValue(tryout == null ? 0 : tryout.value());
    redraw.ifPresent(Runnable::run);
  }

  private void follow() {
    if (redraw.isEmpty()) {
      return;
    }
    Optional<Workpiece> piece = subject();
    Workpiece moving = piece.filter(each -> each.guide().isPresent()).orElse(null);
    if (moving != null && tryout != null && tryout.object().equals(moving.object().id())) {
      tryout.follow(moving);
    } else {
      tryout = moving == null ? null : new Tryout(moving);
    }
    panel.show(piece);
    panel.showValue(tryout == null ? 0 : tryout.value());
  }

  /** What is selected, or what that is a part of, or else the first part of it that hands work. */
  private Optional<Workpiece> subject() {
    Family family = document.family();
    return new Selecting(document)
        .active()
        .flatMap(
            active ->
                handled(active)
                    .or(
                        () ->
                            HandMarks.under(active, family)
                                .filter(Workpiece::isHandled)
                                .findFirst()
                                .map(family::inWorld)))
        .filter(object -> !object.locked() && !object.hiddenInStudio())
        .map(object -> Workpiece.of(object, document));
  }

  /** Both are in the world's space. */
  private Optional<SceneObject> handled(SceneObject part) {
    Family family = document.family();
    return Stream.concat(Stream.of(part), family.ancestorsOf(part).map(family::inWorld))
        .filter(Workpiece::isHandled)
        .findFirst();
  }

  private void edit(String label, Function<Workpiece, SceneObject> change) {
    subject().ifPresent(piece -> document.edit(label, becoming(change.apply(piece))));
  }

  private static UnaryOperator<Project> becoming(SceneObject changed) {
    return project -> ObjectEdits.changeInWorld(project, List.of(changed), any -> changed);
  }

  private static String label(Knob.Kind kind) {
    return "Change " + Words.label(kind).toLowerCase(Locale.ROOT);
  }

  private static Ikon icon(Knob.Kind kind) {
    return switch (kind) {
      case OPEN_END -> MaterialDesignA.ARROW_COLLAPSE_RIGHT;
      case SHUT_END -> MaterialDesignA.ARROW_COLLAPSE_LEFT;
      case PIVOT -> MaterialDesignC.CROSSHAIRS;
      case AXIS -> MaterialDesignA.AXIS_ARROW;
      case SEAT -> MaterialDesignK.KEY_VARIANT;
      case RADIUS -> MaterialDesignA.ARROW_LEFT_RIGHT;
      case REACH -> MaterialDesignH.HAND_BACK_RIGHT_OUTLINE;
    };
  }

  private static Color colour(Knob.Kind kind) {
    return switch (kind) {
      case OPEN_END -> HandMarks.OPEN;
      case SHUT_END -> HandMarks.SHUT;
      case PIVOT, AXIS -> HandMarks.AXIS;
      case SEAT, RADIUS -> HandMarks.SOCKET;
      case REACH -> HandMarks.REACH;
    };
  }
}
