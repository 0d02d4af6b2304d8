package dev.deckle.studio.editor.curve;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.CurveEdits;
import dev.deckle.studio.ui.Chooser;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.NumberBox;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** A curve's graph, with the chosen key's numbers under it. */
public final class CurveEditor extends VBox {
  private final Document document;
  private final CurveBoard board;
  private final Chooser<Id> curves;
  private final Label figures = new Label();
  private final Label hint =
      Controls.styled(
          new Label(
              "Drag a key; Ctrl snaps. Double-click adds one. Right-drag pans, and the wheel zooms."),
          Styles.TEXT_MUTED);
  private final NumberBox time;
  private final NumberBox height;
  private final Chooser<Key.Tangent> tangent;
  private final HBox keyFields;

  public CurveEditor(Workbench workbench) {
    document = workbench.document();
    board = Controls.growing(new CurveBoard(document));
    curves = Controls.tip(new Chooser<>(document::select), "The curve to edit.");
    curves.setId("curve-choice");
    curves.setMinWidth(120);
    Descriptor key = Descriptor.of(Key.class);
    time =
        new NumberBox(
            key.field("time"),
            typed ->
                change(
                    (curve, index) ->
                        CurveEdits.move(curve, index, typed, curve.keys().get(index).value())),
            workbench.jobs()::say);
    height =
        new NumberBox(
            key.field("value"),
            typed ->
                change(
                    (curve, index) ->
                        CurveEdits.move(curve, index, curve.keys().get(index).time(), typed)),
            workbench.jobs()::say);
    tangent =
        Controls.tip(
            new Chooser<>(
                chosen -> change((curve, index) -> CurveEdits.setTangent(curve, index, chosen))),
            key.field("tangent").doc());
    keyFields =
        Controls.row(
            new Label("Time"),
            time,
            new Label("s     Height"),
            height,
            new Label("m     Tangent"),
            tangent);
    getChildren()
        .addAll(
            Controls.bar(
                curves,
                Controls.iconButton(
                    MaterialDesignP.PLUS, "New curve", () -> workbench.create(Curve.class)),
                Controls.iconButton(
                    MaterialDesignF.FIT_TO_SCREEN_OUTLINE, "Frame the curve (F)", board::frame),
                figures),
            board,
            Controls.bar(keyFields, hint));
    board.chosen().addListener((property, old, now) -> update());
    document.watch(this::update);
  }

  private Optional<Curve> withChosenKey() {
    return document
        .shown(Curve.class)
        .filter(curve -> board.chosen().get() >= 0 && board.chosen().get() < curve.keys().size());
  }

  private void change(BiFunction<Curve, Integer, Curve> edit) {
    withChosenKey()
        .ifPresent(
            curve ->
                document.edit(
                    "Change key",
                    project -> project.with(edit.apply(curve, board.chosen().get()))));
  }

  private void update() {
    Project project = document.project();
    Optional<Curve> shown = document.shown(Curve.class);
    curves.show(
        project.all(Curve.class).stream().map(Curve::id).toList(),
        id -> project.find(id, Curve.class).orElseThrow().name(),
        shown.map(Curve::id).orElse(null));
    figures.setText(
        shown
            .map(curve -> CurveRole.of(curve, project).describe(curve))
            .orElse("There are no curves. Press + to make one."));
    Optional<Key> key = withChosenKey().map(curve -> curve.keys().get(board.chosen().get()));
    Controls.show(keyFields, key.isPresent());
    Controls.show(hint, key.isEmpty());
    key.ifPresent(
        chosen -> {
          time.show(chosen.time());
          height.show(chosen.value());
          tangent.show(List.of(Key.Tangent.values()), Words::label, chosen.tangent());
        });
  }
}
