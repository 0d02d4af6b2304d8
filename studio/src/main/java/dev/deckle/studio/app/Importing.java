package dev.deckle.studio.app;

import dev.deckle.shared.model.Model;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.ModelEdits;
import dev.deckle.studio.exchange.Fit;
import dev.deckle.studio.exchange.ImportedModel;
import dev.deckle.studio.exchange.ModelSources;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Jobs;
import dev.deckle.studio.ui.PathBox;
import dev.deckle.studio.ui.Sheets;
import dev.deckle.studio.ui.Workbench;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/**
 * Brings model files into the open project, and brings them in again when the artist changes them.
 */
final class Importing {
  private static final Duration POLL = Duration.seconds(1);

  private final Workbench workbench;
  private final Document document;
  private final ModelSources sources;
  private final Consumer<Asset> place;

  Importing(Workbench workbench, Path settings, Consumer<Asset> place) {
    this.workbench = workbench;
    this.place = place;
    document = workbench.document();
    sources = new ModelSources(settings, document.folder().root());
  }

  void ask() {
    PathBox file = PathBox.file("model-file", "3D models", ImportedModel.ENDINGS);
    workbench
        .sheets()
        .show(
            "Import a model",
            new VBox(
                6,
                Controls.note(
                    "A GLB, glTF, OBJ, FBX, STL or PLY file. You can also drop one on the window."),
                file),
            new Sheets.Answer("Next", () -> start(file.path()), file.unusable()),
            Sheets.CANCEL);
  }

  /**
   * Takes files that are dropped on the workspace, and watches sources for as long as it is shown.
   */
  void serve(Node workspace) {
    workspace.setOnDragOver(
        event -> {
          if (event.getDragboard().hasFiles()) {
            event.acceptTransferModes(TransferMode.COPY);
          }
        });
    workspace.setOnDragDropped(
        event -> {
          event.getDragboard().getFiles().forEach(file -> start(file.toPath()));
          event.setDropCompleted(true);
        });
    PauseTransition pause = new PauseTransition(POLL);
    pause.setOnFinished(
        event -> {
          List<Model> models = document.project().all(Model.class);
          Jobs.inBackground(
              () -> {
                List<Model> changed =
                    models.stream().filter(model -> sources.hasSettledChange(model.id())).toList();
                Platform.runLater(
                    () -> {
                      if (workspace.getScene() != null
                          && workspace.getScene().getWindow().isShowing()) {
                        changed.forEach(this::refresh);
                        pause.playFromStart();
                      }
                    });
              });
        });
    pause.play();
  }

  private void start(Path file) {
    workbench
        .jobs()
        .start(
            "Reading " + file.getFileName(),
            "The model was not imported",
            () -> ImportedModel.convert(file),
            imported -> {
              ImportSheet sheet = new ImportSheet(imported);
              workbench
                  .sheets()
                  .show(
                      "Import " + Words.quoted(imported.name()),
                      sheet,
                      new Sheets.Answer("Import", () -> add(imported, sheet.fit())),
                      Sheets.CANCEL);
            });
  }

  private void add(ImportedModel imported, Fit fit) {
    Id id = Id.random();
    Project before = document.project();
    ModelEdits edits = new ModelEdits(document.folder().models());
    workbench
        .jobs()
        .start(
            "Importing " + imported.name(),
            "The model was not imported",
            () -> {
              sources.remember(id, imported, fit);
              byte[] glb = imported.glb(fit);
              // Reading it here keeps a heavy model from stalling the window when it is first
              // drawn.
              edits
                  .add(before, id, imported.name(), glb, List.of())
                  .find(id, Model.class)
                  .ifPresent(document.folder().models()::of);
              return glb;
            },
            glb -> {
              document.edit(
                  "Import " + Words.quoted(imported.name()),
                  project -> edits.add(project, id, imported.name(), glb, List.of()),
                  List.of(id));
              document.project().find(id, Model.class).ifPresent(place);
              workbench
                  .jobs()
                  .say(
                      "Imported "
                          + Words.quoted(imported.name())
                          + ". It will be refreshed when its file changes.");
            });
  }

  private void refresh(Model model) {
    String name = Words.quoted(model.name());
    workbench
        .jobs()
        .start(
            "Refreshing " + name,
            name + " was not refreshed",
            () -> sources.refresh(model.id()),
            found ->
                found.ifPresent(
                    glb -> {
                      document.edit(
                          "Refresh " + name,
                          project ->
                              new ModelEdits(document.folder().models())
                                  .replace(project, model.id(), glb));
                      workbench.jobs().say(name + " was refreshed from its file.");
                    }));
  }
}
