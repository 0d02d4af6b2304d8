package dev.deckle.studio.editor.stamp;

import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.tool.Extents;
import dev.deckle.studio.tool.Foothold;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.tool.stamp.Pieces;
import dev.deckle.studio.tool.stamp.Stamp;
import dev.deckle.studio.tool.stamp.Stamping;
import dev.deckle.studio.ui.Workbench;
import dev.deckle.studio.ui.canvas.Board;
import dev.deckle.studio.ui.canvas.Drag;
import dev.deckle.studio.viewport.Props;
import dev.deckle.studio.viewport.SceneTool;
import dev.deckle.studio.viewport.Sketch;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/**
 * Stamps prefabs one by one or in rows, erases them, and picks one up from the level. A stroke is
 * only drawn until it ends, and is then one edit.
 */
public final class StampTool implements SceneTool {
  private static final Color NEW = Sketch.SELECTED;
  private static final Color DOOMED = Color.web("#ff5d5d");

  /** The pixels between the points of a stroke that the eraser tries. */
  private static final double ERASER_STEP = 4;

  private final Workbench workbench;
  private final Document document;
  private final Pieces pieces;
  private final StampPalette palette;
  private final Set<Pieces.Piece> doomed = new LinkedHashSet<>();
  private Optional<Runnable> redraw = Optional.empty();
  private Optional<Stamp> stamp = Optional.empty();
  private Optional<Stamping> stamping = Optional.empty();
  private Optional<Double> plane = Optional.empty();
  private List<SceneObject> ghost = List.of();
  private List<Vec3> places = List.of();
  private Optional<Ray> pointer = Optional.empty();

  /** What a click would erase or pick, while Shift or Ctrl is down. */
  private Optional<Pieces.Piece> pointed = Optional.empty();

  private boolean erases;
  private boolean picks;
  private boolean stroking;

  public StampTool(Workbench workbench) {
    this.workbench = workbench;
    document = workbench.document();
    pieces = new Pieces(document);
    palette = new StampPalette(workbench, prefab -> take(new Stamp(prefab)), this::changed);
    document.watch(
        () -> {
          if (redraw.isPresent()) {
            follow();
          }
        });
  }

  @Override
  public String name() {
    return "Stamp";
  }

  @Override
  public Ikon icon() {
    return MaterialDesignS.STAMPER;
  }

  @Override
  public KeyCode shortcut() {
    return KeyCode.B;
  }

  @Override
  public String hint() {
    return "Click, or drag a row. Z turns, V flips, Shift erases, and Ctrl picks.";
  }

  @Override
  public Optional<Node> panel() {
    return Optional.of(palette);
  }

  @Override
  public void use(Optional<Runnable> redraw) {
    this.redraw = redraw;
    pointer = Optional.empty();
    endStroke();
    if (redraw.isPresent()) {
      stamp =
          document.selected(Prefab.class).stream()
              .filter(prefabs()::contains)
              .findFirst()
              .map(Stamp::new)
              .or(() -> stamp);
      follow();
    }
  }

  /** A prefab with no model is only seen by its icon. */
  @Override
  public boolean hidesGuides() {
    return ghost.stream().anyMatch(object -> object.has(Look.class));
  }

  @Override
  public List<Props.Prop> props() {
    return places.stream()
        .flatMap(
            place ->
                Props.Prop.of(ghost, Affine.of(Pose.ORIGIN.movedBy(place), Vec3.ONE), document)
                    .stream())
        .toList();
  }

  @Override
  public boolean point(MouseEvent event, Lens lens) {
    boolean navigates =
        event.isMiddleButtonDown() || event.isSecondaryButtonDown() || event.isAltDown();
    pointer =
        navigates || event.getEventType() == MouseEvent.MOUSE_EXITED
            ? Optional.empty()
            : Optional.of(lens.ray(Board.at(event)));
    erases = event.isShiftDown();
    picks = event.isShortcutDown();
    aim();
    return true;
  }

  @Override
  public Drag press(MouseEvent event, Lens lens) {
    if (erases) {
      return erase(Board.at(event), lens);
    }
    if (picks) {
      pointed.ifPresentOrElse(
          this::pick,
          () -> workbench.jobs().say("Ctrl-click a copy of a prefab to stamp more of it."));
      return Drag.NONE;
    }
    if (stamping.isEmpty() || places.isEmpty()) {
      return Drag.NONE;
    }
    Stamping with = stamping.get();
    Vec3 first = places.get(0);
    Ray ray = lens.ray(Board.at(event));
    Vec3 grabbed = with.meet(ray, first).orElse(first);
    stroking = true;
    places = with.row(first, grabbed, ray);
    Drag lay =
        (at, snap) -> {
          if (stroking) {
            places = with.row(first, grabbed, lens.ray(at));
            redraw.ifPresent(Runnable::run);
          }
        };
    return lay.then(
        () -> {
          List<Vec3> row = stroking ? places : List.of();
          endStroke();
          document
              .arrangement()
              .filter(any -> !row.isEmpty())
              .ifPresent(
                  level ->
                      document.edit(
                          "Stamp "
                              + (row.size() == 1 ? "" : row.size() + " × ")
                              + Words.quoted(with.stamp().prefab().name()),
                          project -> with.stamp().press(project, level, row)));
        });
  }

  @Override
  public void paint(Sketch sketch) {
    Affine unmoved = Affine.scaling(Vec3.ONE);
    stamping.ifPresent(
        with -> places.forEach(place -> sketch.box(with.boxAt(place), unmoved, NEW)));
    for (Pieces.Piece piece : stroking ? List.copyOf(doomed) : pointed.stream().toList()) {
      boolean goes = stroking || erases;
      sketch.box(piece.box(), unmoved, goes ? DOOMED : Color.WHITE);
      sketch.marker(
          piece.box().centre(),
          goes ? MaterialDesignE.ERASER : MaterialDesignE.EYEDROPPER,
          goes ? DOOMED : Color.WHITE);
    }
    if (places.size() > 1) {
      sketch.note("× " + places.size());
    }
  }

  @Override
  public boolean key(KeyEvent event) {
    if (event.getCode() == KeyCode.ESCAPE && stroking) {
      endStroke();
      changed();
      return true;
    }
    if (stroking || stamp.isEmpty() || event.isShortcutDown() || event.isAltDown()) {
      return false;
    }
    switch (event.getCode()) {
      case Z ->
          take(
              stamp
                  .get()
                  .turned(plane.isPresent() ? Vec3.BACK : Vec3.UP, event.isShiftDown() ? -90 : 90));
      case V -> take(stamp.get().flipped());
      default -> {
        return false;
      }
    }
    return true;
  }

  private Drag erase(Pixel start, Lens lens) {
    stroking = true;
    pointed.ifPresent(doomed::add);
    /* A stroke keeps to the depth that it began at, and spares the scenery that shows through a gap. */
    Predicate<Pieces.Piece> inLayer =
        piece ->
            plane.isEmpty()
                || doomed.isEmpty()
                || Math.abs(
                        piece.root().placement().position().z()
                            - doomed.iterator().next().root().placement().position().z())
                    < 0.5;
    return new Drag() {
      private Pixel last = start;

      @Override
      public void to(Pixel at, boolean snap) {
        int steps = (int) Math.ceil(at.distance(last) / ERASER_STEP);
        for (int i = 1; stroking && i <= steps; i++) {
          double share = (double) i / steps;
          instanceOn(
                  lens.ray(
                      new Pixel(
                          last.x() + (at.x() - last.x()) * share,
                          last.y() + (at.y() - last.y()) * share)))
              .filter(inLayer)
              .ifPresent(doomed::add);
        }
        last = at;
      }

      @Override
      public void end() {
        List<SceneObject> gone =
            doomed.stream()
                .flatMap(
                    piece -> document.project().find(piece.root().id(), SceneObject.class).stream())
                .toList();
        endStroke();
        workbench.delete(gone);
      }
    };
  }

  /**
   * Only instances are erased and picked, so a stroke cannot take the ground or the player by
   * mistake.
   */
  private Optional<Pieces.Piece> instanceOn(Ray ray) {
    return pieces
        .nearest(ray, piece -> !piece.root().locked())
        .map(Pieces.Hit::piece)
        .filter(piece -> piece.prefab().isPresent() && !piece.root().has(Player.class));
  }

  private void pick(Pieces.Piece piece) {
    document
        .resolution()
        .instanceOf(piece.root().id())
        .ifPresent(
            instance -> {
              plane.ifPresent(
                  z ->
                      palette.setBehind(
                          Numbers.round(z - piece.root().placement().position().z(), 3)));
              take(
                  new Stamp(
                      instance.prefab(),
                      piece.root().placement().rotation().rounded(2),
                      instance.stored().placement().scale()));
              palette.reveal(instance.prefab());
            });
  }

  private void take(Stamp taken) {
    stamp = Optional.of(taken);
    changed();
  }

  private void changed() {
    follow();
    redraw.ifPresent(Runnable::run);
  }

  private void endStroke() {
    stroking = false;
    doomed.clear();
    places = List.of();
  }

  private void follow() {
    List<Prefab> prefabs = prefabs();
    /* A prefab of a side-on game is built round its own origin. */
    plane =
        new Foothold(document)
            .plane()
            .map(z -> document.arrangement().orElse(null) instanceof Prefab ? 0 : z);
    stamp =
        stamp.flatMap(
            old ->
                prefabs.stream()
                    .filter(prefab -> prefab.id().equals(old.prefab().id()))
                    .findFirst()
                    .map(prefab -> new Stamp(prefab, old.rotation(), old.scale())));
    ghost = stamp.map(Stamp::objects).orElse(List.of());
    stamping =
        stamp.map(
            chosen ->
                new Stamping(
                    chosen,
                    new Extents(document).of(ghost).orElse(Bounds.centred(Vec3.ONE.times(0.5))),
                    plane.map(z -> z - palette.behind()),
                    palette.snapping(),
                    pieces));
    palette.show(prefabs, stamp, plane.isPresent());
    aim();
  }

  private void aim() {
    if (!stroking) {
      pointed = erases || picks ? pointer.flatMap(this::instanceOn) : Optional.empty();
      places =
          erases || picks
              ? List.of()
              : stamping.flatMap(with -> pointer.flatMap(with::place)).stream().toList();
    }
  }

  /** A prefab cannot go inside itself. */
  private List<Prefab> prefabs() {
    Optional<Arrangement> open = document.arrangement().filter(Prefab.class::isInstance);
    return document.project().all(Prefab.class).stream()
        .filter(
            prefab ->
                prefab.root().isPresent()
                    && open.filter(inner -> document.resolution().holds(prefab, inner)).isEmpty())
        .sorted(Comparator.comparing(Prefab::name, String.CASE_INSENSITIVE_ORDER))
        .toList();
  }
}
