package dev.deckle.studio.editor.anchor;

import dev.deckle.shared.component.cut.Scissors;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.AnchorEdits;
import dev.deckle.studio.edit.ObjectEdits;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Picking;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Workbench;
import dev.deckle.studio.ui.canvas.Board;
import dev.deckle.studio.ui.canvas.Drag;
import dev.deckle.studio.viewport.SceneTool;
import dev.deckle.studio.viewport.Selecting;
import dev.deckle.studio.viewport.Sketch;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;

/** Places anchors on a model's surface, slides them along it, and removes them. */
public final class AnchorTool implements SceneTool {
  private static final Color ANCHOR = Color.web("#1f6feb");

  private record Chosen(Id object, int index) {}

  private final Workbench workbench;
  private final Document document;
  private final Selecting selecting;
  private final Label summary = Controls.note("");
  private final Button remove =
      Controls.button(
          "Remove anchor",
          MaterialDesignD.DELETE_OUTLINE,
          "Remove the highlighted anchor (Delete).",
          this::removeChosen);
  private final VBox panel =
      Controls.styled(new VBox(Controls.heading("Anchors"), summary, remove), "form");
  private @Nullable Chosen chosen;

  public AnchorTool(Workbench workbench) {
    this.workbench = workbench;
    document = workbench.document();
    selecting = new Selecting(document);
    document.watch(this::describe);
  }

  @Override
  public String name() {
    return "Anchors";
  }

  @Override
  public Ikon icon() {
    return MaterialDesignA.ANCHOR;
  }

  @Override
  public KeyCode shortcut() {
    return KeyCode.N;
  }

  @Override
  public String hint() {
    return "Click the selected model to anchor it there.";
  }

  @Override
  public Optional<Node> panel() {
    return Optional.of(panel);
  }

  @Override
  public Drag press(MouseEvent event, Lens lens) {
    Pixel pixel = Board.at(event);
    Optional<SceneObject> active = selecting.active();
    List<Vec3> anchors = active.map(AnchorEdits::inWorld).orElse(List.of());
    OptionalInt grabbed =
        IntStream.range(0, anchors.size())
            .filter(
                i ->
                    lens.project(anchors.get(i))
                        .filter(at -> at.distance(pixel) <= Sketch.MARKER_RADIUS)
                        .isPresent())
            .findFirst();
    if (grabbed.isPresent()) {
      return slide(active.orElseThrow(), grabbed.getAsInt(), lens);
    }
    Optional<Picking.Hit> hit =
        new Picking(document)
            .nearest(lens.ray(pixel))
            .filter(found -> active.filter(found.object()::equals).isPresent());
    if (hit.isEmpty()) {
      selecting.click(event, lens);
    } else if (hit.get().object().has(Scissors.class) || hit.get().object().has(Player.class)) {
      workbench.jobs().say("The player and tools cannot be cut, so they take no anchors.");
    } else {
      chosen = new Chosen(hit.get().object().id(), anchors.size());
      document.edit(
          "Place anchor",
          edit(hit.get().object(), object -> AnchorEdits.add(object, hit.get().point())));
    }
    return Drag.NONE;
  }

  @Override
  public void paint(Sketch sketch) {
    List<Vec3> anchors = selecting.active().map(AnchorEdits::inWorld).orElse(List.of());
    for (int i = 0; i < anchors.size(); i++) {
      sketch.marker(
          anchors.get(i), icon(), chosenIndex().equals(Optional.of(i)) ? Sketch.SELECTED : ANCHOR);
    }
  }

  /** Delete is always taken, so that it never removes the whole object by surprise. */
  @Override
  public boolean key(KeyEvent event) {
    boolean deletes = event.getCode() == KeyCode.DELETE || event.getCode() == KeyCode.BACK_SPACE;
    if (deletes) {
      removeChosen();
    }
    return deletes;
  }

  private Drag slide(SceneObject object, int index, Lens lens) {
    chosen = new Chosen(object.id(), index);
    describe();
    return Drag.editing(
        document,
        "Move anchor",
        (at, snap) ->
            new Picking(document)
                .on(object, lens.ray(at))
                .map(hit -> edit(object, held -> AnchorEdits.move(held, index, hit.point()))));
  }

  private static UnaryOperator<Project> edit(
      SceneObject object, UnaryOperator<SceneObject> change) {
    return project -> ObjectEdits.changeInWorld(project, List.of(object), change);
  }

  private Optional<Integer> chosenIndex() {
    return Optional.ofNullable(chosen)
        .filter(
            anchor ->
                selecting
                    .active()
                    .filter(
                        object ->
                            object.id().equals(anchor.object)
                                && anchor.index < AnchorEdits.inWorld(object).size())
                    .isPresent())
        .map(Chosen::index);
  }

  private void removeChosen() {
    chosenIndex()
        .ifPresent(
            index -> {
              chosen = null;
              document.edit(
                  "Remove anchor",
                  edit(
                      selecting.active().orElseThrow(),
                      object -> AnchorEdits.remove(object, index)));
            });
  }

  private void describe() {
    Controls.show(remove, chosenIndex().isPresent());
    summary.setText(
        selecting
            .active()
            .filter(object -> document.meshOf(object).isPresent())
            .map(
                object -> {
                  int count = AnchorEdits.inWorld(object).size();
                  return Words.quoted(object.name())
                      + (count == 0
                          ? " has no anchors, so every piece cut from it would fall. Click it where it should hold."
                          : " has "
                              + Words.count(count, "anchor")
                              + ". A cut piece stays if it has one, and falls if not. Drag one to slide it.");
                })
            .orElse("Click a model to select it. Then click it where it should hold."));
  }
}
