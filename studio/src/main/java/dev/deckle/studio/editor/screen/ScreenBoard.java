package dev.deckle.studio.editor.screen;

import dev.deckle.shared.appearance.TrialValues;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.Framing;
import dev.deckle.shared.screen.Pin;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.screen.layout.Gauge;
import dev.deckle.shared.screen.layout.Placed;
import dev.deckle.shared.screen.layout.Rect;
import dev.deckle.shared.screen.layout.ScreenLayout;
import dev.deckle.shared.screen.shown.ShownScreen;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.WidgetEdits;
import dev.deckle.studio.tool.Area;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.tool.screen.Axis;
import dev.deckle.studio.tool.screen.Dragged;
import dev.deckle.studio.tool.screen.Framings;
import dev.deckle.studio.tool.screen.WidgetMap;
import dev.deckle.studio.tool.screen.WidgetMove;
import dev.deckle.studio.tool.screen.WidgetResize;
import dev.deckle.studio.ui.Theme;
import dev.deckle.studio.ui.canvas.Board;
import dev.deckle.studio.ui.canvas.Drag;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/** The picture of a screen, in which widgets are chosen, moved and resized. */
public final class ScreenBoard extends Board {
  /** In the board's pixels: how near a handle is hit, and a guide is snapped to. */
  private static final double REACH = 5;

  private final Mockup mockup;
  private final Document document;
  private final Proofs proofs;
  private final Runnable typeWords;
  private Optional<Proofs.Proof> proof = Optional.empty();

  /** Null while the screen is fitted to the board. */
  private @Nullable Easel moved;

  private List<Object> fittedFor = List.of();
  private @Nullable Pixel pointer;
  private boolean shift;
  private @Nullable Dragged dragged;
  private boolean resizing;

  /** A widget that is being dragged in, which is marked in place of the selection. */
  private @Nullable Id newcomer;

  private @Nullable Area band;

  ScreenBoard(Mockup mockup, Runnable typeWords) {
    super(mockup.workbench().document());
    this.mockup = mockup;
    this.typeWords = typeWords;
    document = mockup.workbench().document();
    proofs = new Proofs(mockup.workbench(), this::repaint);
    setId("screen-board");
    mockup.watch(this::repaint);
    addEventFilter(
        MouseEvent.ANY,
        event -> {
          shift = event.isShiftDown();
          pointer = event.getEventType() == MouseEvent.MOUSE_EXITED ? null : at(event);
          if (dragged == null) {
            setCursor(handleAt(at(event)).map(ScreenBoard::cursorFor).orElse(Cursor.DEFAULT));
          }
          repaint();
        });
    setOnScroll(
        event -> look(easel().zoomed(zoomOf(event), new Pixel(event.getX(), event.getY()))));
    setOnZoom(
        event ->
            look(easel().zoomed(event.getZoomFactor(), new Pixel(event.getX(), event.getY()))));
  }

  /** Empty until the screen has been drawn. */
  public Optional<WidgetMap> map() {
    return mockup
        .screen()
        .flatMap(screen -> proof.map(drawn -> new WidgetMap(screen, drawn.layout())));
  }

  /** Where a point of the screen is on the board. */
  public Pixel pixelOf(Pixel point) {
    return easel().onBoard(point);
  }

  Optional<Widget> widgetAt(Pixel pixel) {
    return map()
        .flatMap(
            map ->
                map.pick(easel().onScreen(pixel))
                    .flatMap(id -> WidgetEdits.find(map.screen(), id)));
  }

  void fit() {
    look(null);
  }

  /** Chooses what is under the pointer, unless it is chosen already. */
  void chooseUnderPointer() {
    Pixel at = pointer;
    if (at != null) {
      Optional<Id> under = widgetAt(at).map(Widget::id);
      if (under.filter(id -> WidgetEdits.holds(mockup.chosen(), id)).isEmpty()) {
        mockup.choose(under.stream().toList());
      }
    }
  }

  /**
   * Starts dragging a new widget in. The drag is given the board's pixels, and off the screen it
   * adds nothing.
   */
  Drag bringIn(Widget widget) {
    WidgetMap map = map().orElse(null);
    if (map == null) {
      return Drag.NONE;
    }
    Screen alone = new Screen(map.screen().id(), "", Screen.Use.HUD, List.of(widget));
    Rect size =
        ScreenLayout.of(
                ShownScreen.of(
                    alone,
                    new TrialValues(document.project(), mockup.workbench().language().get())),
                Gauge.ROUGH)
            .placed()
            .get(0)
            .box();
    WidgetMove move = WidgetMove.ofNew(map, widget, size);
    newcomer = widget.id();
    return dragging(
        "Add " + widget.name().toLowerCase(Locale.ROOT),
        (point, reach) -> {
          Pixel at = easel().onBoard(point);
          return contains(at.x(), at.y()) && map.layout().whole().contains(point.x(), point.y())
              ? move.to(point, reach, false)
              : new Dragged(map.screen(), List.of(), null);
        });
  }

  @Override
  protected void paint(GraphicsContext pen, Theme theme) {
    pen.setFill(theme == Theme.DARK ? theme.background() : theme.grid());
    pen.fillRect(0, 0, getWidth(), getHeight());
    Mockup.Trial trial = mockup.trial().filter(any -> mockup.onShow().get()).orElse(null);
    if (trial == null) {
      return;
    }
    WindowShape shape = mockup.shape(trial.screen());
    if (!fittedFor.equals(List.of(trial.screen().id(), shape))) {
      fittedFor = List.of(trial.screen().id(), shape);
      moved = null;
    }
    Easel easel = easel();
    Rect room = shape.room(trial.screen());
    double width = Math.rint(room.width() * easel.scale());
    double height = Math.rint(width / shape.aspect());
    pen.setFill(mockup.backdrop());
    pen.fillRect(easel.left(), easel.top(), width, height);
    proof = proofs.ask(trial, shape, width * getScene().getWindow().getOutputScaleX());
    proof
        .filter(drawn -> drawn.layout().whole().fitsIn(room) && room.fitsIn(drawn.layout().whole()))
        .ifPresent(
            drawn -> {
              pen.drawImage(drawn.image(), easel.left(), easel.top(), width, height);
              paintMarks(new BoardMarks(pen, easel, new WidgetMap(trial.screen(), drawn.layout())));
            });
    if (trial.screen().widgets().isEmpty()) {
      pen.setFill(Color.WHITE);
      pen.setFont(Theme.font(13));
      pen.setTextAlign(TextAlignment.CENTER);
      pen.fillText(
          "Drag a widget here from the left.",
          easel.left() + width / 2,
          easel.top() + height / 2,
          width - 12);
    }
  }

  @Override
  protected Drag press(MouseEvent event) {
    WidgetMap map = map().orElse(null);
    if (map == null) {
      return Drag.NONE;
    }
    Pixel point = easel().onScreen(at(event));
    Optional<Pin> handle = handleAt(at(event));
    if (handle.isPresent()) {
      return resize(map, handle.get(), point, event.getClickCount() == 2);
    }
    List<Id> before = WidgetEdits.ids(document.selected(Widget.class));
    List<Id> picked = map.pick(point).stream().toList();
    if (event.getClickCount() == 2 && !shift) {
      mockup.choose(picked);
      typeWords.run();
      return Drag.NONE;
    }
    List<Id> ifClicked = shift ? toggled(before, picked) : picked;
    Id grabbed = map.grab(point, before).orElse(null);
    if (grabbed == null) {
      mockup.choose(ifClicked);
      return boxing(map, at(event), shift ? before : List.of());
    }
    /* What is chosen stays so until it is clear that it is not being dragged. */
    mockup.choose(before.contains(grabbed) ? before : shift ? ifClicked : List.of(grabbed));
    WidgetMove move = WidgetMove.of(map, grabbed, document.selection(), point);
    Drag moving = dragging("Move widget", (to, reach) -> move.to(to, reach, shift));
    return new Drag() {
      private boolean clicked = true;

      @Override
      public void to(Pixel at, boolean snap) {
        clicked = false;
        moving.to(at, snap);
      }

      @Override
      public void end() {
        moving.end();
        if (clicked) {
          mockup.choose(ifClicked);
        }
      }
    };
  }

  @Override
  protected void navigate(MouseEvent event, double right, double down) {
    look(easel().panned(right, down));
  }

  @Override
  protected boolean key(KeyEvent event) {
    return false;
  }

  private void paintMarks(BoardMarks marks) {
    WidgetMap map = marks.map();
    marks.hints(
        panel ->
            document.isDragging()
                || !Collections.disjoint(WidgetEdits.ids(panel.children()), document.selection()));
    Dragged under = document.isDragging() ? dragged : null;
    Pixel at = pointer;
    if (under == null && band == null && at != null && handleAt(at).isEmpty()) {
      widgetAt(at)
          .filter(widget -> !document.selection().contains(widget.id()))
          .ifPresent(
              widget -> {
                marks.outline(widget.id(), BoardMarks.HOVERED, 1);
                marks.name(widget.id(), widget.name(), BoardMarks.HOVERED);
              });
    }
    if (under != null) {
      WidgetEdits.find(map.screen(), under.into())
          .ifPresent(
              parent -> {
                marks.outline(parent.id(), BoardMarks.TAKING, 2);
                marks.name(parent.id(), "In " + Words.quoted(parent.name()), BoardMarks.TAKING);
              });
      marks.guides(under.guides());
    }
    (newcomer == null ? document.selection() : List.of(newcomer)).forEach(marks::chosen);
    alone(map)
        .ifPresent(
            placed -> {
              boolean anchored = WidgetEdits.isAnchored(map.screen(), placed.widget().id());
              if (anchored) {
                marks.anchor(placed);
              }
              if (under == null) {
                marks.handles(placed);
              } else if (resizing || anchored) {
                marks.measure(placed, resizing);
              }
            });
    if (band != null) {
      marks.band(band);
    }
  }

  /** A double click gives the length back to the widget's contents. */
  private Drag resize(WidgetMap map, Pin handle, Pixel point, boolean twice) {
    Placed placed = alone(map).orElseThrow();
    Widget widget = mockup.chosen().get(0);
    if (twice) {
      Framing framing = widget.framing();
      for (Axis axis : WidgetResize.axes(handle)) {
        framing = Framings.sizedBy(framing, axis, Framing.Sizing.CONTENTS, placed);
      }
      Widget fitted = widget.with("framing", framing);
      document.edit("Fit to contents", project -> project.with(fitted));
      return Drag.NONE;
    }
    WidgetResize resize = new WidgetResize(map, widget, placed, handle, point);
    resizing = true;
    return dragging("Resize widget", (to, reach) -> resize.to(to, reach, shift));
  }

  /** {@code change} is given a point of the screen, and the reach of snapping. */
  private Drag dragging(String label, BiFunction<Pixel, Double, Dragged> change) {
    return Drag.editing(
            document,
            label,
            (at, control) -> {
              Dragged now =
                  change.apply(
                      easel().onScreen(at),
                      mockup.snaps().get() != control ? REACH / easel().scale() : 0);
              dragged = now;
              return Optional.of(project -> project.with(now.screen()));
            })
        .then(
            () -> {
              dragged = null;
              resizing = false;
              newcomer = null;
              repaint();
            });
  }

  private Drag boxing(WidgetMap map, Pixel from, List<Id> kept) {
    Drag boxing =
        (at, snap) -> {
          band = Area.around(List.of(from, at));
          Area on = Area.around(List.of(easel().onScreen(from), easel().onScreen(at)));
          List<Id> wanted =
              toggled(kept, map.within(new Rect(on.left(), on.top(), on.width(), on.height())));
          if (!wanted.equals(document.selection())) {
            mockup.choose(wanted);
          }
        };
    return boxing.then(() -> band = null);
  }

  private Optional<Placed> alone(WidgetMap map) {
    List<Widget> chosen = mockup.chosen();
    return newcomer != null
        ? map.placeOf(newcomer)
        : chosen.size() == 1 ? map.placeOf(chosen.get(0).id()) : Optional.empty();
  }

  private Optional<Pin> handleAt(Pixel at) {
    return map()
        .flatMap(this::alone)
        .flatMap(
            placed ->
                easel()
                    .handles(placed)
                    .filter(pin -> easel().handle(placed, pin).distance(at) <= REACH + 1)
                    .findFirst());
  }

  private Easel easel() {
    return moved != null
        ? moved
        : Easel.fitting(
            mockup
                .screen()
                .map(screen -> mockup.shape(screen).room(screen))
                .orElse(Rect.EVERYWHERE),
            getWidth(),
            getHeight());
  }

  private void look(@Nullable Easel next) {
    moved = next;
    repaint();
  }

  /** Those that are in one and not in the other. */
  private static List<Id> toggled(List<Id> chosen, List<Id> touched) {
    return Stream.concat(chosen.stream(), touched.stream())
        .filter(id -> chosen.contains(id) != touched.contains(id))
        .toList();
  }

  private static Cursor cursorFor(Pin handle) {
    return switch (handle) {
      case LEFT, RIGHT -> Cursor.H_RESIZE;
      case TOP, BOTTOM -> Cursor.V_RESIZE;
      case TOP_LEFT -> Cursor.NW_RESIZE;
      case TOP_RIGHT -> Cursor.NE_RESIZE;
      case BOTTOM_LEFT -> Cursor.SW_RESIZE;
      case BOTTOM_RIGHT -> Cursor.SE_RESIZE;
      case CENTRE -> Cursor.MOVE;
    };
  }
}
