package dev.deckle.studio.app;

import dev.deckle.shared.model.Model;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.exchange.ImportedModel;
import dev.deckle.studio.exchange.ModelFigures;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.PathBox;
import dev.deckle.studio.ui.Sheets;
import dev.deckle.studio.ui.Workbench;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.VBox;

/** Brings a model file into the open project, and then into the level. */
record Importing(Workbench workbench, Consumer<Asset> place) {
  void ask() {
    PathBox file = PathBox.file("model-file", "3D models", ImportedModel.ENDINGS);
    workbench
        .sheets()
        .show(
            "Import a model",
            new VBox(
                6,
                Controls.note("A GLB, glTF or OBJ file. You can also drop one on the window."),
                file),
            new Sheets.Answer("Import", () -> start(file.path()), file.unusable()),
            Sheets.CANCEL);
  }

  void acceptDrops(Node target) {
    target.setOnDragOver(
        event -> {
          if (event.getDragboard().hasFiles()) {
            event.acceptTransferModes(TransferMode.COPY);
          }
        });
    target.setOnDragDropped(
        event -> {
          event.getDragboard().getFiles().forEach(file -> start(file.toPath()));
          event.setDropCompleted(true);
        });
  }

  private void start(Path file) {
    workbench
        .jobs()
        .start(
            "Importing " + file.getFileName(),
            "The model was not imported",
            () -> ImportedModel.convert(file),
            imported -> {
              Document document = workbench.document();
              document.edit(
                  "Import " + file.getFileName(),
                  project -> imported.addTo(project, document.folder().models()),
                  List.of(imported.id()));
              Model model = document.project().find(imported.id(), Model.class).orElseThrow();
              place.accept(model);
              workbench
                  .jobs()
                  .say(
                      "Imported "
                          + Words.quoted(model.name())
                          + ": "
                          + ModelFigures.of(imported.measures())
                          + ".");
            });
  }
}
