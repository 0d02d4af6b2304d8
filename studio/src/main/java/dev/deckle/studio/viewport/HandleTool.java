package dev.deckle.studio.viewport;

import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.ObjectEdits;
import dev.deckle.studio.tool.Handle;
import dev.deckle.studio.tool.HandleDrag;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.ui.canvas.Board;
import dev.deckle.studio.ui.canvas.Drag;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** Selects by clicking or by a box, and moves, turns or scales the selection by its handles. */
public final class HandleTool implements SceneTool {
  /** What the handles do. */
  public enum Mode {
    MOVE,
    ROTATE,
    SCALE
  }

  /** Switches that all three tools share. Ctrl reverses {@code snap} while it is held. */
  public record Options(BooleanProperty local, BooleanProperty snap) {
    public Options() {
      this(new SimpleBooleanProperty(), new SimpleBooleanProperty());
    }
  }

  private final Document document;
  private final Selecting selecting;
  private final Mode mode;
  private final Options options;
  private Optional<Handle> held = Optional.empty();
  private List<Pixel> box = List.of();
  private String amount = "";

  public HandleTool(Document document, Mode mode, Options options) {
    this.document = document;
    this.mode = mode;
    this.options = options;
    selecting = new Selecting(document);
  }

  @Override
  public String name() {
    return Words.label(mode);
  }

  @Override
  public Ikon icon() {
    return switch (mode) {
      case MOVE -> MaterialDesignC.CURSOR_MOVE;
      case ROTATE -> MaterialDesignR.ROTATE_RIGHT;
      case SCALE -> MaterialDesignR.RESIZE;
    };
  }

  @Override
  public KeyCode shortcut() {
    return switch (mode) {
      case MOVE -> KeyCode.W;
      case ROTATE -> KeyCode.E;
      case SCALE -> KeyCode.R;
    };
  }

  @Override
  public String hint() {
    return "Click or drag a box to select. Ctrl snaps a handle, and Escape cancels.";
  }

  @Override
  public Drag press(MouseEvent event, Lens lens) {
    Pixel start = Board.at(event);
    held = Handle.under(start, handles(lens), lens);
    return held.map(handle -> dragHandle(new HandleDrag(handle, start, lens)))
        .orElseGet(() -> dragBox(event, lens));
  }

  @Override
  public void paint(Sketch sketch) {
    List<Handle> handles = handles(sketch.lens());
    Optional<Handle> lit = held.or(() -> Handle.under(sketch.pointer(), handles, sketch.lens()));
    sketch.handles(handles, lit);
    if (!box.isEmpty()) {
      sketch.rectangle(box.get(0), box.get(1));
    }
    if (!amount.isEmpty()) {
      sketch.note(amount);
    }
  }

  private List<SceneObject> movable() {
    return document.selectedInWorld().stream().filter(Selecting::canBePicked).toList();
  }

  /** At the object that was selected last. */
  private List<Handle> handles(Lens lens) {
    List<Handle.Kind> kinds =
        switch (mode) {
          case MOVE -> List.of(Handle.Kind.PLANE, Handle.Kind.ARROW);
          case ROTATE -> List.of(Handle.Kind.RING);
          case SCALE -> List.of(Handle.Kind.STRETCH, Handle.Kind.RESIZE);
        };
    return movable().stream()
        .reduce((earlier, later) -> later)
        .map(object -> object.placement().pose())
        .map(
            pose ->
                Handle.of(
                    kinds, options.local.get() ? pose : new Pose(pose.position(), Quat.NONE), lens))
        .orElse(List.of());
  }

  private Drag dragHandle(HandleDrag drag) {
    List<SceneObject> objects = document.family().topmost(movable());
    return Drag.editing(
            document,
            name(),
            (at, snap) ->
                drag.to(at, snap != options.snap.get())
                    .map(
                        change -> {
                          amount = change.words();
                          return project ->
                              ObjectEdits.changeInWorld(
                                  project,
                                  objects,
                                  object ->
                                      object.placed(change.apply().apply(object.placement())));
                        }))
        .then(
            () -> {
              held = Optional.empty();
              amount = "";
            });
  }

  private Drag dragBox(MouseEvent press, Lens lens) {
    Drag stretch = (at, snap) -> box = List.of(Board.at(press), at);
    return stretch.then(
        () -> {
          if (box.isEmpty()) {
            selecting.click(press, lens);
          } else {
            selecting.within(box.get(0), box.get(1), press, lens);
          }
          box = List.of();
        });
  }
}
