package dev.deckle.studio.app;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.geometry.mesh.Measures;
import dev.deckle.shared.material.Finish;
import dev.deckle.shared.material.Thumbnail;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.exchange.Fit;
import dev.deckle.studio.exchange.ImportedModel;
import dev.deckle.studio.exchange.ModelFigures;
import dev.deckle.studio.ui.Chooser;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Preview;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Shows what a model file holds, and asks for its unit and its up axis. */
final class ImportSheet extends HBox {
  private static final double PICTURE = 150;

  private final ImportedModel imported;
  private final Preview picture = new Preview(PICTURE);
  private final Label size = Controls.heading("");
  private Fit fit = Fit.AS_IT_IS;

  ImportSheet(ImportedModel imported) {
    super(18);
    this.imported = imported;
    Chooser<Fit.Measure> unit =
        Controls.tip(
            new Chooser<>(chosen -> show(new Fit(chosen, fit.up()))),
            "What one of the file's units is.");
    unit.setId("import-unit");
    unit.show(List.of(Fit.Measure.values()), Words::label, fit.unit());
    Chooser<Fit.Up> up =
        Controls.tip(
            new Chooser<>(chosen -> show(new Fit(fit.unit(), chosen))),
            "The file's axis that points up.");
    up.setId("import-up");
    up.show(List.of(Fit.Up.values()), Words::label, fit.up());
    Measures measures = imported.measures();
    VBox facts =
        new VBox(
            8,
            size,
            new Label(
                Words.count(measures.triangles(), "triangle")
                    + (imported.animations().isEmpty()
                        ? ""
                        : ", " + Words.count(imported.animations().size(), "animation clip"))),
            Controls.note(
                measures.closed()
                    ? "Closed, so cuts get solid faces."
                    : Words.count(measures.openEdges(), "open edge")
                        + ". A cut through an open part gets no face."));
    if (!imported.missingTextures().isEmpty()) {
      facts
          .getChildren()
          .add(
              Controls.styled(
                  Controls.note(
                      "Missing textures: " + String.join(", ", imported.missingTextures())),
                  Styles.WARNING));
    }
    facts.getChildren().add(Controls.row(new Label("Unit"), unit, new Label("  Up"), up));
    getChildren().addAll(picture, facts);
    show(fit);
  }

  Fit fit() {
    return fit;
  }

  private void show(Fit chosen) {
    fit = chosen;
    size.setText(ModelFigures.size(chosen.apply(imported.measures())));
    picture.show(
        pixels ->
            Optional.of(
                Thumbnail.of(imported.mesh().transformed(chosen.transform()), Finish::of, pixels)));
  }
}
