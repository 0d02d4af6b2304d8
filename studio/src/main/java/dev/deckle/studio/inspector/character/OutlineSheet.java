package dev.deckle.studio.inspector.character;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.component.link.Linkable;
import dev.deckle.shared.linking.Silhouette;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.ObjectEdits;
import dev.deckle.studio.tool.character.OutlineDraft;
import dev.deckle.studio.tool.character.SideView;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Sheets;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/**
 * The outline editor. It works at the character's size in the world, and changes the project once,
 * when it is answered.
 */
final class OutlineSheet extends VBox {
  /** In metres. */
  private static final double GROWTH = 0.01;

  /** In per cent of the longer side. */
  private static final double FINEST = 0.3;

  private static final double ROUGHEST = 6;

  private final OutlineDraft draft;
  private final OutlineBoard board;
  private final Silhouette silhouette;
  private final Slider tolerance = new Slider(FINEST, ROUGHEST, 100 * Silhouette.USUAL_TOLERANCE);
  private final Label figures = Controls.unshortened(new Label());
  private final Label fault = Controls.styled(new Label(), Styles.DANGER);
  private final BooleanProperty unusable = new SimpleBooleanProperty();

  static void open(Workbench workbench, SceneObject character) {
    Document document = workbench.document();
    SceneObject inWorld = document.family().inWorld(character);
    Project project = document.project();
    Vec3 scale = inWorld.placement().scale();
    List<Vec3> own =
        character.component(Linkable.class).orElseThrow().outline().stream()
            .map(corner -> corner.times(scale).withAxis(2, 0))
            .toList();
    workbench
        .jobs()
        .start(
            "Tracing the silhouette",
            "The outline cannot be edited",
            () -> SideView.of(inWorld, project, document.folder().models()),
            view -> {
              OutlineSheet sheet = new OutlineSheet(workbench, view, own);
              workbench
                  .sheets()
                  .showWide(
                      "Outline of " + Words.quoted(character.name()),
                      sheet,
                      new Sheets.Answer(
                          "Use this outline",
                          () -> {
                            if (!sheet.draft.corners().equals(own)) {
                              store(
                                  document,
                                  character,
                                  "Edit the outline",
                                  sheet.draft.corners().stream()
                                      .map(
                                          corner ->
                                              new Vec3(
                                                      corner.x() / scale.x(),
                                                      corner.y() / scale.y(),
                                                      0)
                                                  .rounded(5))
                                      .toList());
                            }
                          },
                          sheet.unusable),
                      Sheets.CANCEL);
              sheet.board.requestFocus();
            });
  }

  static void store(Document document, SceneObject character, String label, List<Vec3> corners) {
    document.edit(
        label,
        project ->
            ObjectEdits.change(
                project,
                List.of(character),
                object ->
                    object
                        .component(Linkable.class)
                        .map(settings -> object.with(Descriptor.with(settings, "outline", corners)))
                        .orElse(object)));
  }

  private OutlineSheet(Workbench workbench, SideView view, List<Vec3> own) {
    super(8);
    silhouette = view.silhouette();
    draft = new OutlineDraft(own.size() < 3 ? traced() : own);
    board = new OutlineBoard(workbench.document(), draft, view, fault::setText);
    board.setPrefSize(760, Numbers.clamp(workbench.sheets().getHeight() - 290, 200, 640));
    board.fit();
    setMaxWidth(760);
    Button undo = Controls.iconButton(MaterialDesignU.UNDO, "Undo (Ctrl+Z)", anew(draft::undo));
    Button redo =
        Controls.iconButton(MaterialDesignR.REDO, "Redo (Ctrl+Shift+Z)", anew(draft::redo));
    fault.setId("outline-fault");
    getChildren()
        .addAll(
            Controls.row(
                Controls.button(
                    "Trace",
                    MaterialDesignV.VECTOR_POLYGON,
                    "Start again from the silhouette.",
                    anew(
                        () -> {
                          draft.show(traced());
                          draft.settle();
                        })),
                toleranceRow(),
                Controls.spring(),
                Controls.button(
                    "Shrink",
                    MaterialDesignA.ARROW_COLLAPSE_ALL,
                    "Move every edge in by 1 cm.",
                    anew(() -> grow(-GROWTH))),
                Controls.button(
                    "Grow",
                    MaterialDesignA.ARROW_EXPAND_ALL,
                    "Move every edge out by 1 cm.",
                    anew(() -> grow(GROWTH))),
                undo,
                redo,
                Controls.iconButton(
                    MaterialDesignF.FIT_TO_SCREEN_OUTLINE, "Show all of it (F)", board::fit)),
            board,
            Controls.row(figures, Controls.spring(), fault),
            Controls.note(
                "Drag a corner, with Ctrl to snap. Press on an edge to add one, and right-click one to delete it. The wheel zooms."));
    addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.isShortcutDown()
              && (event.getCode() == KeyCode.Z || event.getCode() == KeyCode.Y)) {
            event.consume();
            (event.getCode() == KeyCode.Y || event.isShiftDown() ? redo : undo).fire();
          }
        });
    draft.watch(
        () -> {
          undo.setDisable(!draft.canUndo());
          redo.setDisable(!draft.canRedo());
          describe();
        });
  }

  private HBox toleranceRow() {
    String tip =
        "How far the outline may stray from the silhouette, as a share of its size. Moving this traces it again.";
    Label share = Controls.unshortened(new Label());
    tolerance.setId("outline-tolerance");
    tolerance.setBlockIncrement(0.2);
    tolerance
        .valueProperty()
        .subscribe(value -> share.setText(Numbers.brief(value.doubleValue(), 1) + " %"));
    tolerance
        .valueProperty()
        .subscribe(
            (was, now) -> {
              board.chooseNone();
              draft.show(traced());
            });
    tolerance.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> draft.settle());
    tolerance.addEventFilter(KeyEvent.KEY_RELEASED, event -> draft.settle());
    return Controls.row(
        Controls.tip(Controls.unshortened(new Label("Tolerance")), tip),
        Controls.tip(tolerance, tip),
        share);
  }

  private List<Vec3> traced() {
    return silhouette.corners(tolerance.getValue() / 100, Linkable.MOST_CORNERS);
  }

  /** The board keeps the keyboard, since a button may be disabled by its own action. */
  private Runnable anew(Runnable change) {
    return () -> {
      board.chooseNone();
      board.requestFocus();
      change.run();
    };
  }

  private void grow(double by) {
    if (!draft.grow(by) && draft.fault().isEmpty()) {
      fault.setText(
          by < 0
              ? "It would fall apart if it shrank any more."
              : "It would have too many corners.");
    }
  }

  private void describe() {
    Vec3 size = Bounds.around(draft.corners()).size();
    figures.setText(
        draft.corners().size()
            + " of at most "
            + Linkable.MOST_CORNERS
            + " corners, "
            + Numbers.brief(size.x(), 2)
            + " × "
            + Numbers.brief(size.y(), 2)
            + " m");
    Optional<String> wrong = draft.fault();
    fault.setText(wrong.orElse(""));
    unusable.set(wrong.isPresent());
  }
}
