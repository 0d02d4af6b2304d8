package dev.deckle.studio.editor.anchor;

import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.component.tool.Tool;
import dev.deckle.shared.geometry.anchor.Grip;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.AnchorEdits;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Picking;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Latest;
import dev.deckle.studio.ui.Workbench;
import dev.deckle.studio.ui.canvas.Board;
import dev.deckle.studio.ui.canvas.Drag;
import dev.deckle.studio.viewport.Marquee;
import dev.deckle.studio.viewport.SceneTool;
import dev.deckle.studio.viewport.Selecting;
import dev.deckle.studio.viewport.Sketch;
import dev.deckle.studio.viewport.StandIn;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;

/**
 * Places anchors on a model's surface, slides them along it and removes them, and shows what they
 * hold.
 */
public final class AnchorTool implements SceneTool {
  private static final Color ANCHOR = Color.web("#1f6feb");
  private static final Color AFLOAT = Color.web("#e5484d");

  private record Placed(Mesh mesh, List<Vec3> anchors) {
    List<Vec3> floating() {
      return anchors.stream().filter(anchor -> Grip.floats(anchor, mesh)).toList();
    }
  }

  private final Document document;
  private final Marquee marquee = new Marquee();
  private final Proposal proposal;
  private final CutPreview preview;
  private final PrefabRow prefab;
  private final Latest<Placed, List<Vec3>> floatTest;
  private final Label summary = Controls.note("");
  private final Button remove =
      Controls.iconButton(
          MaterialDesignD.DELETE_OUTLINE,
          "Remove the highlighted anchors (Delete)",
          this::removeChosen);
  private final Button makeCuttable =
      Controls.compact(
          "Make it cuttable",
          "Let scissors cut it. Placing an anchor does this too.",
          this::makeCuttable);

  private final Button snap =
      Controls.compact(
          "Snap to the surface",
          "Move each anchor that floats to the nearest point of the model.",
          this::snapFloating);
  private final VBox panel;

  private Optional<Runnable> redraw = Optional.empty();
  private Optional<Subject> subject = Optional.empty();
  private List<Vec3> floating = List.of();

  /** By place and not by index, so that an undo cannot make it mean others. */
  private Set<Vec3> chosen = Set.of();

  public AnchorTool(Workbench workbench) {
    document = workbench.document();
    proposal = new Proposal(workbench, this::refresh);
    preview = new CutPreview(workbench, this::refresh);
    prefab = new PrefabRow(document);
    floatTest =
        new Latest<>(
            Placed::floating,
            this::refresh,
            failure -> workbench.jobs().report("The anchors could not be checked", failure));
    summary.setId("anchor-summary");
    makeCuttable.setMaxWidth(Double.MAX_VALUE);
    snap.setMaxWidth(Double.MAX_VALUE);
    remove.setFocusTraversable(false);
    panel =
        Controls.styled(
            new VBox(
                Controls.row(Controls.heading("Anchors"), Controls.spring(), remove),
                summary,
                makeCuttable,
                snap,
                proposal.controls(),
                prefab,
                preview.controls()),
            "form");
    document.watch(this::follow);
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
    return "Click the model to anchor it. Drag an anchor to slide it, or a box to choose several.";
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
    Pixel pixel = Board.at(event);
    Subject held = subject.orElse(null);
    if (held == null) {
      new Selecting(document).click(event, lens);
      return Drag.NONE;
    }
    if (proposal.press(pixel, lens)) {
      return Drag.NONE;
    }
    return held.under(pixel, held.anchors(), lens)
        .map(anchor -> grab(held, anchor, event, lens))
        .or(() -> preview.press(pixel, lens))
        .orElseGet(
            () ->
                marquee.begin(
                    event,
                    lens,
                    () -> click(held, event, lens),
                    inside ->
                        choose(
                            held.anchors().stream()
                                .filter(
                                    anchor ->
                                        inside.test(held.inWorld(anchor))
                                            || (Marquee.adds(event) && chosen.contains(anchor)))
                                .toList())));
  }

  @Override
  public void paint(Sketch sketch) {
    preview.paint(sketch);
    subject.ifPresent(
        held ->
            held.anchors()
                .forEach(
                    anchor ->
                        sketch.marker(
                            held.inWorld(anchor),
                            floating.contains(anchor) ? MaterialDesignA.ALERT : icon(),
                            chosen.contains(anchor)
                                ? Sketch.SELECTED
                                : floating.contains(anchor) ? AFLOAT : ANCHOR)));
    proposal.paint(sketch);
    marquee.paint(sketch);
  }

  @Override
  public Optional<StandIn> standIn(SceneObject object) {
    return subject
        .filter(held -> held.object().id().equals(object.id()))
        .flatMap(held -> preview.standIn());
  }

  /** Delete is always taken, so that it never removes the whole object by surprise. */
  @Override
  public boolean key(KeyEvent event) {
    KeyCode key = event.getCode();
    if (key == KeyCode.DELETE || key == KeyCode.BACK_SPACE) {
      removeChosen();
    } else if (key == KeyCode.A && event.isShortcutDown() && subject.isPresent()) {
      choose(subject.get().anchors());
    } else if ((key == KeyCode.ESCAPE && preview.cancel()) || proposal.key(key)) {
      return true;
    } else if (key == KeyCode.ESCAPE && !chosen.isEmpty()) {
      choose(List.of());
    } else {
      return false;
    }
    return true;
  }

  private void click(Subject held, MouseEvent event, Lens lens) {
    Optional<Picking.Hit> hit =
        new Picking(document)
            .nearest(lens.ray(Board.at(event)))
            .filter(found -> found.object().id().equals(held.object().id()));
    if (hit.isPresent()) {
      List<Vec3> added = List.of(AnchorEdits.at(held.object(), hit.get().point()));
      document.edit("Place anchor", held.changing(object -> AnchorEdits.add(object, added)));
      choose(added);
    } else {
      new Selecting(document).click(event, lens);
    }
  }

  private Drag grab(Subject held, Vec3 grabbed, MouseEvent event, Lens lens) {
    if (Marquee.adds(event)) {
      choose(
          held.anchors().stream()
              .filter(anchor -> chosen.contains(anchor) != anchor.equals(grabbed))
              .toList());
      return Drag.NONE;
    }
    if (!chosen.contains(grabbed)) {
      choose(List.of(grabbed));
    }
    Set<Vec3> moving = chosen;
    return Drag.editing(
        document,
        moving.size() == 1 ? "Move anchor" : "Move anchors",
        (at, snap) ->
            held.slid(grabbed, lens.ray(at))
                .filter(any -> document.isDragging())
                .map(
                    to -> {
                      Map<Vec3, Vec3> moves =
                          moving.stream()
                              .collect(
                                  Collectors.toMap(
                                      anchor -> anchor,
                                      anchor ->
                                          anchor.equals(grabbed)
                                              ? to
                                              : Grip.snapped(
                                                  anchor.plus(to.minus(grabbed)), held.mesh())));
                      chosen = Set.copyOf(moves.values());
                      return held.changing(object -> AnchorEdits.move(object, moves));
                    }));
  }

  private void choose(List<Vec3> anchors) {
    chosen = Set.copyOf(anchors);
    refresh();
  }

  private void removeChosen() {
    Set<Vec3> doomed = chosen;
    subject
        .filter(any -> !doomed.isEmpty())
        .ifPresent(
            held ->
                document.edit(
                    doomed.size() == 1 ? "Remove anchor" : "Remove anchors",
                    held.changing(object -> AnchorEdits.remove(object, doomed))));
  }

  private void snapFloating() {
    subject.ifPresent(
        held -> {
          Map<Vec3, Vec3> moves =
              floating.stream()
                  .distinct()
                  .collect(
                      Collectors.toMap(
                          anchor -> anchor, anchor -> Grip.snapped(anchor, held.mesh())));
          document.edit(
              "Snap anchors to the surface",
              held.changing(object -> AnchorEdits.move(object, moves)));
        });
  }

  private void makeCuttable() {
    subject.ifPresent(
        held ->
            document.edit(
                "Make cuttable", held.changing(object -> AnchorEdits.add(object, List.of()))));
  }

  private void refresh() {
    follow();
    redraw.ifPresent(Runnable::run);
  }

  private void follow() {
    Optional<Id> before = subject.map(held -> held.object().id());
    subject = redraw.flatMap(any -> Subject.of(document));
    chosen =
        subject.filter(held -> before.equals(Optional.of(held.object().id()))).stream()
            .flatMap(held -> held.anchors().stream())
            .filter(chosen::contains)
            .collect(Collectors.toSet());
    floating =
        subject
            .filter(held -> !held.anchors().isEmpty())
            .flatMap(
                held ->
                    floatTest
                        .ask(new Placed(held.mesh(), held.anchors()))
                        .filter(last -> last.question().mesh.equals(held.mesh())))
            .map(Latest.Answered::answer)
            .orElse(List.of());
    proposal.follow(subject);
    prefab.follow(subject);
    preview.follow(subject);
    remove.setVisible(!chosen.isEmpty());
    Controls.show(
        makeCuttable, subject.filter(held -> !held.object().has(Cuttable.class)).isPresent());
    Controls.show(snap, !floating.isEmpty());
    summary.setText(subject.map(this::describe).orElseGet(this::advice));
  }

  private String describe(Subject held) {
    String name = Words.quoted(held.object().name());
    if (!held.object().has(Cuttable.class)) {
      return name + " cannot be cut yet. Click it where it should hold, or:";
    }
    return held.anchors().isEmpty()
        ? name + " has no anchor, so all of it falls once it is cut, even with a fixed body."
        : name
            + " has "
            + Words.count(held.anchors().size(), "anchor")
            + (floating.isEmpty()
                ? ". A cut piece stays only if it has one."
                : ". "
                    + floating.size()
                    + (floating.size() == 1 ? " floats" : " float")
                    + " in mid-air.");
  }

  private String advice() {
    return new Selecting(document)
        .active()
        .map(
            object ->
                object.has(Player.class) || object.has(Tool.class)
                    ? "The player and tools cannot be cut, so they take no anchors."
                    : Words.quoted(object.name())
                        + " has no shape of its own. Click the part that is to be anchored.")
        .orElse("Click a model to select it. Then click it where it should hold.");
  }
}
