package dev.deckle.studio.editor.hull;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.geometry.decompose.Tightness;
import dev.deckle.shared.geometry.hull.Hull;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Latest;
import dev.deckle.studio.viewport.Captions;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/**
 * Says how many hulls a set has, where they came from and how well they fit, and marks the worst
 * place.
 */
final class HullFigures {
  private static final Color WORST = Color.web("#e0a030");

  /** An overshoot of less than this many metres is not worth a mark. */
  private static final double NEGLIGIBLE = 5e-5;

  /** A looseness under this is more than rounding, so some of the model is outside every hull. */
  private static final double COVERED = 0.99;

  private record Asked(Mesh mesh, List<Hull> hulls) {}

  final Label label = Controls.note("");
  private final Document document;
  private final Latest<Asked, Tightness> measuring;
  private Optional<Tightness> tightness = Optional.empty();

  HullFigures(Desk desk) {
    document = desk.workbench.document();
    measuring =
        new Latest<>(
            asked -> Tightness.of(asked.mesh, Hull.solids(asked.hulls)),
            desk::refresh,
            failure -> desk.workbench.jobs().report("The hulls could not be measured", failure));
    label.setId("hull-figures");
    Controls.tip(
        label,
        "Looseness is the hulls' volume over the model's, so 1 is exact; an open model has none. Overshoot is the furthest that a hull stands off the model, at the model's own size.");
  }

  static String millimetres(double metres) {
    return Numbers.brief(1000 * metres, metres < 0.01 ? 1 : 0) + " mm";
  }

  void follow(Subject subject) {
    List<Hull> hulls = subject.set().hulls();
    tightness =
        hulls.isEmpty() || document.isDragging()
            ? Optional.empty()
            : measuring.answerTo(new Asked(subject.mesh(), hulls));
    label.setText(
        (hulls.isEmpty()
                ? "With no hulls it collides as if wrapped in film: hollows are solid."
                : Words.count(hulls.size(), "hull")
                    + ". "
                    + Words.doc(subject.set().origin())
                    + "\n"
                    + tightness.map(HullFigures::inWords).orElse("Measuring…"))
            + subject
                .object()
                .component(Body.class)
                .map(
                    body ->
                        body.shape() == Body.Shape.HULL_SET
                            ? ""
                            : "\nThis object collides as a ball.")
                .orElse("\nThis object has no Body to use them."));
  }

  void paint(Subject subject, Captions captions) {
    tightness
        .filter(found -> found.overshoot() > NEGLIGIBLE)
        .ifPresent(
            found ->
                captions.add(
                    subject.toWorld().point(found.worstPlace()),
                    MaterialDesignA.ARROW_EXPAND_HORIZONTAL,
                    "worst: " + millimetres(found.overshoot()),
                    WORST));
  }

  private static String inWords(Tightness found) {
    return (Double.isFinite(found.looseness())
            ? String.format(
                Locale.ROOT,
                "Looseness %.2f%s",
                found.looseness(),
                found.looseness() < COVERED ? ": leaves gaps" : "")
            : "No looseness: the model is open")
        + "\nWorst overshoot "
        + millimetres(found.overshoot());
  }
}
