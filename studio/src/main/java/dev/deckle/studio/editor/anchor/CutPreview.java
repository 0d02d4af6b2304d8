package dev.deckle.studio.editor.anchor;

import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.geometry.piece.Piece;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.edit.AnchorEdits;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.tool.TrialCuts;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Latest;
import dev.deckle.studio.ui.Workbench;
import dev.deckle.studio.ui.canvas.Drag;
import dev.deckle.studio.viewport.Captions;
import dev.deckle.studio.viewport.PlaneHandle;
import dev.deckle.studio.viewport.Sketch;
import dev.deckle.studio.viewport.StandIn;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** A plane through the object, and what would become of each piece if the game cut it there. */
final class CutPreview {
  /** More labels than this would hide the object. The largest pieces get them. */
  private static final int MOST_LABELS = 24;

  private record Pieces(List<TrialCuts.Part> parts, List<Section> sections) {}

  private final CheckBox on =
      Controls.tip(
          new CheckBox("Try a cut"),
          "Drag a plane through the object, and see which pieces stay and which fall.");
  private final Label verdict = Controls.note("");
  private final PlaneHandle plane;
  private final Node axes;
  private final VBox controls;
  private final Latest<TrialCuts.Trial, Pieces> cuts;
  private Optional<Subject> subject = Optional.empty();
  private Optional<Pieces> pieces = Optional.empty();

  CutPreview(Workbench workbench, Runnable changed) {
    TrialCuts trials = new TrialCuts();
    plane = new PlaneHandle(changed);
    axes = plane.axisButtons();
    cuts =
        new Latest<>(
            trial -> painted(trials.cut(trial)),
            changed,
            failure -> workbench.jobs().report("The cut could not be tried", failure));
    on.setFocusTraversable(false);
    on.setOnAction(event -> changed.run());
    verdict.setId("cut-verdict");
    controls =
        Controls.styled(
            new VBox(
                new Separator(),
                Controls.row(Controls.unshortened(on), Controls.spring(), axes),
                verdict),
            "form");
  }

  Node controls() {
    return controls;
  }

  void follow(Optional<Subject> now) {
    Optional<Subject> cuttable = now.filter(held -> held.object().has(Cuttable.class));
    subject = cuttable.filter(any -> on.isSelected());
    pieces = subject.flatMap(this::cut);
    Controls.show(controls, cuttable.isPresent());
    Controls.show(verdict, subject.isPresent());
    axes.setVisible(subject.isPresent());
    verdict.setText(pieces.map(found -> inWords(found.parts)).orElse("Cutting…"));
  }

  Optional<Drag> press(Pixel pixel, Lens lens) {
    return subject.flatMap(any -> plane.press(pixel, lens));
  }

  boolean cancel() {
    return plane.cancel();
  }

  Optional<StandIn> standIn() {
    return pieces
        .filter(found -> !found.parts.isEmpty())
        .map(found -> new StandIn(found.sections, List.of(plane.sheet())));
  }

  void paint(Sketch sketch) {
    subject.ifPresent(
        held -> {
          Captions captions = new Captions(sketch);
          plane.paint(sketch, captions);
          AnchorEdits.inWorld(held.object()).forEach(captions::avoid);
          Pose pose = held.object().placement().pose();
          List<TrialCuts.Part> labelled =
              pieces.stream().flatMap(found -> found.parts.stream()).limit(MOST_LABELS).toList();
          labelled.forEach(part -> captions.avoid(pose.toWorld(part.place())));
          labelled.forEach(
              part ->
                  captions.add(
                      pose.toWorld(part.place()),
                      icon(part.fate()),
                      verb(part.fate(), 1),
                      colour(part.fate())));
        });
  }

  /** While a heavy mesh is being cut, its last cut stays in view. */
  private Optional<Pieces> cut(Subject held) {
    plane.follow(held.object(), held.mesh());
    Vec3 scale = held.object().placement().scale();
    return cuts.ask(
            new TrialCuts.Trial(
                held.mesh(),
                scale,
                held.object().component(Cuttable.class).orElseThrow(),
                plane.plane()))
        .filter(
            last ->
                last.question().mesh().equals(held.mesh()) && last.question().scale().equals(scale))
        .map(Latest.Answered::answer);
  }

  /** Neighbours with one fate differ in shade. */
  private static Pieces painted(List<TrialCuts.Part> parts) {
    return new Pieces(
        parts,
        IntStream.range(0, parts.size())
            .boxed()
            .flatMap(
                i ->
                    parts.get(i).mesh().sections().stream()
                        .map(
                            section ->
                                StandIn.painted(
                                    section,
                                    colour(parts.get(i).fate())
                                        .deriveColor(0, 1 - 0.3 * (i % 3), 1, 1))))
            .toList());
  }

  private static String inWords(List<TrialCuts.Part> parts) {
    if (parts.isEmpty()) {
      return "The plane misses it.";
    }
    return parts.stream()
        .collect(Collectors.groupingBy(TrialCuts.Part::fate, TreeMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .map(
            fate ->
                Words.count(
                        fate.getValue(), fate.getKey() == Piece.Fate.VANISHES ? "crumb" : "piece")
                    + " "
                    + verb(fate.getKey(), fate.getValue()))
        .collect(Collectors.joining(", ", "", "."));
  }

  private static String verb(Piece.Fate fate, long count) {
    return switch (fate) {
      case STAYS -> count == 1 ? "stays" : "stay";
      case FALLS -> count == 1 ? "falls" : "fall";
      case VANISHES -> count == 1 ? "vanishes" : "vanish";
    };
  }

  private static Ikon icon(Piece.Fate fate) {
    return switch (fate) {
      case STAYS -> MaterialDesignA.ANCHOR;
      case FALLS -> MaterialDesignA.ARROW_DOWN_BOLD;
      case VANISHES -> MaterialDesignC.CLOSE;
    };
  }

  private static Color colour(Piece.Fate fate) {
    return Color.web(
        switch (fate) {
          case STAYS -> "#3f9bff";
          case FALLS -> "#ff7a2e";
          case VANISHES -> "#e05fe0";
        });
  }
}
