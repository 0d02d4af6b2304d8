package dev.deckle.studio.editor.curve;

import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.CurveRole;
import dev.deckle.shared.curve.Key;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.CurveEdits;
import dev.deckle.studio.tool.Area;
import dev.deckle.studio.tool.CurveGrips;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.tool.Plot;
import dev.deckle.studio.ui.Theme;
import dev.deckle.studio.ui.Workbench;
import dev.deckle.studio.ui.canvas.Board;
import dev.deckle.studio.ui.canvas.Drag;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** The graph of one curve, in which its keys and handles are chosen and dragged. */
public final class CurveBoard extends Board {
  private final Document document;
  private final KeyChoice choice;
  private final BooleanSupplier snapping;
  private final KeyCommands commands;
  private final ContextMenu menu = new ContextMenu();
  private Curve curve = new Curve();
  private CurveRole role = CurveRole.OTHER;
  private OptionalDouble tapEnds = OptionalDouble.empty();
  private OptionalDouble seaLevel = OptionalDouble.empty();

  /** Null until the curve has been framed, which needs the board's size. */
  private @Nullable Plot plot;

  private @Nullable Pixel pointer;
  private CurveGrips.@Nullable Grip held;
  private @Nullable Area band;
  private boolean shift;

  /** {@code type} puts the keyboard in the chosen keys' fields. */
  CurveBoard(Workbench workbench, KeyChoice choice, BooleanSupplier snapping, Runnable type) {
    super(workbench.document());
    document = workbench.document();
    this.choice = choice;
    this.snapping = snapping;
    commands = new KeyCommands(choice, this, type, workbench.jobs()::say);
    choice.watch(this::repaint);
    addEventFilter(
        MouseEvent.ANY,
        event -> {
          shift = event.isShiftDown();
          pointer = event.getEventType() == MouseEvent.MOUSE_EXITED ? null : at(event);
          setCursor(lit().map(CurveBoard::cursorFor).orElse(Cursor.DEFAULT));
          repaint();
        });
    setOnMouseClicked(
        event -> {
          if (event.getButton() == MouseButton.SECONDARY && event.isStillSincePress()) {
            offerMenu(event);
          }
        });
    setOnScroll(
        event -> {
          double zoom = zoomOf(event);
          if (held == null) {
            plot =
                plot()
                    .zoomed(
                        event.isShiftDown() ? 1 : zoom,
                        event.isShortcutDown() ? 1 : zoom,
                        new Pixel(event.getX(), event.getY()));
            repaint();
          }
        });
  }

  public Pixel pixelOf(Key key) {
    return plot().pixel(key);
  }

  public CurveGrips grips() {
    return new CurveGrips(curve, choice.in(curve), plot());
  }

  /** {@code tap} is when a tap would cut it short. */
  void show(Curve shown, CurveRole usedAs, OptionalDouble tap) {
    if (!shown.id().equals(curve.id())) {
      plot = null;
    }
    curve = shown;
    role = usedAs;
    tapEnds = tap;
    repaint();
  }

  void showSea(OptionalDouble level) {
    seaLevel = level;
    repaint();
  }

  Plot plot() {
    Area area = Graph.areaIn(this);
    plot =
        plot == null
            ? (role.isOfAShare() ? Plot.framingLife(area, curve) : Plot.framing(area, curve))
            : plot.in(area);
    return plot;
  }

  Optional<Pixel> pointer() {
    return Optional.ofNullable(pointer).filter(plot().area()::contains);
  }

  double timeAt(Pixel pixel) {
    return Math.max(0, plot().timeAt(pixel.x(), snapping.getAsBoolean()));
  }

  void frame() {
    plot = null;
    repaint();
  }

  /** The chosen keys where there are several, and otherwise the whole curve. */
  void frameChosen() {
    plot = choice.in(curve).size() < 2 ? null : plot().framing(choice.keys());
    repaint();
  }

  void keepChosenInView() {
    if (!grips().within(plot().area()).containsAll(choice.in(curve))) {
      frame();
    }
  }

  void addKey(Pixel at, boolean snap) {
    double time = Math.max(0, plot().timeAt(at.x(), snap));
    Curve added = CurveEdits.add(curve, time, grips().valueFor(at, snap));
    choice.put("Add key", added);
    choice.choose(added, CurveEdits.indexFrom(added, time), 1);
  }

  @Override
  protected void paint(GraphicsContext pen, Theme theme) {
    Graph graph = new Graph(pen, theme, plot());
    graph.grid(CurvePicture.unit(role), time -> CurvePicture.time(role, time));
    tapEnds.ifPresent(seconds -> graph.moment(seconds, "a tap ends"));
    seaLevel.ifPresent(graph::flood);
    CurvePicture picture = new CurvePicture(graph, grips(), role);
    choice.home().in(document.folder().saved(), curve).ifPresent(picture::ghost);
    picture.curve();
    picture.grips(lit());
    if (band != null) {
      picture.box(band, theme.accent(), 0.15);
    }
    lit().ifPresent(picture::numbers);
  }

  @Override
  protected Drag press(MouseEvent event) {
    Pixel pixel = at(event);
    Optional<CurveGrips.Grip> grip = grips().at(pixel);
    Set<Integer> kept = shift ? choice.in(curve) : Set.of();
    choice.home().activate(curve);
    if (grip.isPresent()) {
      return take(grip.get(), pixel);
    }
    choice.choose(curve, kept);
    if (event.getClickCount() == 2) {
      addKey(pixel, snaps(event.isShortcutDown()));
      return Drag.NONE;
    }
    band = Area.around(List.of(pixel));
    Drag boxing =
        (at, snap) -> {
          if (band != null) {
            band = Area.around(List.of(pixel, at));
            choice.choose(curve, toggled(kept, grips().within(band)));
          }
        };
    return boxing.then(() -> band = null);
  }

  @Override
  protected void navigate(MouseEvent event, double right, double down) {
    plot = plot().panned(right, down);
  }

  @Override
  protected boolean key(KeyEvent event) {
    if (event.getCode() == KeyCode.ESCAPE) {
      band = null;
      choice.choose(curve, Set.of());
      return true;
    }
    if (!choice.isActive(curve)) {
      choice.home().activate(curve);
    }
    return commands.press(event);
  }

  private Drag take(CurveGrips.Grip grip, Pixel pressed) {
    Set<Integer> before = choice.in(curve);
    Set<Integer> ifClicked = before;
    if (grip instanceof CurveGrips.Dot dot) {
      Set<Integer> own = Set.of(dot.key());
      ifClicked = shift ? toggled(before, own) : own;
      /* One of several stays so until it is clear that they are not being dragged. */
      choice.choose(curve, before.contains(dot.key()) ? before : ifClicked);
    }
    CurveGrips start = grips();
    String label =
        grip instanceof CurveGrips.Knob
            ? "Drag tangent"
            : choice.label(grip instanceof CurveGrips.Dot ? "Move" : "Scale");
    Set<Integer> afterClick = ifClicked;
    return Drag.editing(
            document,
            label,
            (at, control) -> {
              held = grip;
              return Optional.of(
                  project ->
                      choice
                          .home()
                          .put(
                              project,
                              start.dragged(
                                  grip,
                                  at.x() - pressed.x(),
                                  at.y() - pressed.y(),
                                  snaps(control),
                                  shift)));
            })
        .then(
            () -> {
              if (held == null) {
                choice.choose(curve, afterClick);
              } else if (!(grip instanceof CurveGrips.Knob)) {
                keepHeldInView(start);
              }
              held = null;
            });
  }

  /** A key that was dragged off the edge is brought back into view. */
  private void keepHeldInView(CurveGrips start) {
    if (start.within(start.plot().area()).containsAll(start.chosen())) {
      keepChosenInView();
    }
  }

  /** What is in hand, where it is now, or else what is under the pointer. */
  private Optional<CurveGrips.Grip> lit() {
    CurveGrips.Grip inHand = held;
    if (inHand == null) {
      return band != null ? Optional.empty() : pointer().flatMap(grips()::at);
    }
    return grips().again(inHand);
  }

  private boolean snaps(boolean control) {
    return snapping.getAsBoolean() != control;
  }

  private void offerMenu(MouseEvent event) {
    choice.home().activate(curve);
    if (grips().at(at(event)).orElse(null) instanceof CurveGrips.Dot dot
        && !choice.in(curve).contains(dot.key())) {
      choice.choose(curve, dot.key(), 1);
    }
    menu.hide();
    menu.getItems().setAll(commands.items());
    menu.show(getScene().getWindow(), event.getScreenX(), event.getScreenY());
  }

  /** Those that are in one and not in the other. */
  private static Set<Integer> toggled(Set<Integer> chosen, Set<Integer> touched) {
    return Stream.concat(chosen.stream(), touched.stream())
        .filter(key -> chosen.contains(key) != touched.contains(key))
        .collect(Collectors.toSet());
  }

  private static Cursor cursorFor(CurveGrips.Grip grip) {
    return grip instanceof CurveGrips.Edge edge
        ? (edge.inTime() ? Cursor.H_RESIZE : Cursor.V_RESIZE)
        : Cursor.HAND;
  }
}
