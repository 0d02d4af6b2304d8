package dev.deckle.studio.app;

import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.FileAsset;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.ModelEdits;
import dev.deckle.studio.editor.strings.files.StringImport;
import dev.deckle.studio.exchange.Fit;
import dev.deckle.studio.exchange.ImportedFile;
import dev.deckle.studio.exchange.ImportedFont;
import dev.deckle.studio.exchange.ImportedModel;
import dev.deckle.studio.exchange.ImportedSound;
import dev.deckle.studio.exchange.ImportedTexture;
import dev.deckle.studio.exchange.Sources;
import dev.deckle.studio.exchange.strings.Format;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Jobs;
import dev.deckle.studio.ui.PathBox;
import dev.deckle.studio.ui.Sheets;
import dev.deckle.studio.ui.Workbench;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/**
 * Brings models, textures, sounds and fonts into the open project, and brings them in again when
 * the artist changes them.
 */
final class Importing {
  private static final Duration POLL = Duration.seconds(1);

  private final Workbench workbench;
  private final Document document;
  private final Sources sources;
  private final Consumer<Asset> place;

  Importing(Workbench workbench, Path settings, Consumer<Asset> place) {
    this.workbench = workbench;
    this.place = place;
    document = workbench.document();
    sources = new Sources(settings, document.folder().root());
  }

  void ask() {
    PathBox file =
        PathBox.file(
            "model-file",
            "Models, pictures, sounds and fonts",
            Stream.of(
                    ImportedModel.ENDINGS,
                    ImportedTexture.ENDINGS,
                    ImportedSound.ENDINGS,
                    ImportedFont.ENDINGS)
                .flatMap(List::stream)
                .toList());
    workbench
        .sheets()
        .show(
            "Import a model, a texture, a sound or a font",
            new VBox(
                6,
                Controls.note(
                    "A GLB, glTF, OBJ, FBX, STL or PLY model, a PNG or JPEG picture, a WAV or Ogg sound, or a TrueType or OpenType font. You can also drop files on the window."),
                file),
            new Sheets.Answer("Next", () -> start(file.path()), file.unusable()),
            Sheets.CANCEL);
  }

  /** {@code then} is given the new texture. */
  void askForPicture(Consumer<Id> then) {
    PathBox file = PathBox.file("picture-file", "Pictures", ImportedTexture.ENDINGS);
    workbench
        .sheets()
        .show(
            "Import a picture",
            new VBox(6, Controls.note("A PNG or JPEG. It joins the project's textures."), file),
            new Sheets.Answer(
                "Import", () -> addFile(file.path(), "texture", then), file.unusable()),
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
          List<FileAsset> assets = document.project().all(FileAsset.class);
          Jobs.inBackground(
              () -> {
                List<FileAsset> changed =
                    assets.stream().filter(asset -> sources.hasSettledChange(asset.id())).toList();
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
    if (ImportedTexture.isNamedLikeOne(file)) {
      addFile(file, "texture");
    } else if (ImportedSound.isNamedLikeOne(file)) {
      addFile(file, "sound");
    } else if (ImportedFont.isNamedLikeOne(file)) {
      addFile(file, "font");
    } else if (Format.of(file).isPresent()) {
      new StringImport(workbench).preview(file);
    } else {
      readModel(file);
    }
  }

  private void addFile(Path file, String noun) {
    addFile(file, noun, added -> {});
  }

  private void addFile(Path file, String noun, Consumer<Id> then) {
    workbench
        .jobs()
        .start(
            "Importing " + file.getFileName(),
            "The " + noun + " was not imported",
            () -> {
              ImportedFile imported = ImportedFile.read(file);
              Id id = idFor(imported.content());
              sources.remember(id, imported);
              return Map.entry(id, imported);
            },
            read -> {
              add(
                  read.getKey(),
                  read.getValue().name(),
                  project ->
                      read.getValue().into(project, document.folder().models(), read.getKey()));
              then.accept(read.getKey());
            });
  }

  private void readModel(Path file) {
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
    Project before = document.project();
    ModelEdits edits = new ModelEdits(document.folder().models());
    workbench
        .jobs()
        .start(
            "Importing " + imported.name(),
            "The model was not imported",
            () -> {
              byte[] glb = imported.glb(fit);
              Id id = idFor(glb);
              sources.remember(id, imported, fit);
              if (before.locate(id).isEmpty()) {
                // Reading it here keeps a heavy model from stalling the window when it is first
                // drawn.
                edits
                    .add(before, id, imported.name(), glb, List.of())
                    .find(id, Model.class)
                    .ifPresent(document.folder().models()::of);
              }
              return Map.entry(id, glb);
            },
            read ->
                add(
                    read.getKey(),
                    imported.name(),
                    project ->
                        edits.add(
                            project, read.getKey(), imported.name(), read.getValue(), List.of())));
  }

  /** Content that the project has lost goes back to its asset. Anything else is a new asset. */
  private Id idFor(byte[] content) throws IOException {
    return document.folder().restore(content).stream()
        .findFirst()
        .map(FileAsset::id)
        .orElseGet(Id::random);
  }

  private void add(Id id, String name, UnaryOperator<Project> addition) {
    Optional<Asset> mended = document.project().find(id, Asset.class);
    if (mended.isPresent()) {
      document.select(id);
      workbench
          .jobs()
          .say("Brought back the missing file of " + Words.quoted(mended.get().name()) + ".");
      return;
    }
    document.edit("Import " + Words.quoted(name), addition, List.of(id));
    document.project().find(id, Model.class).ifPresent(place);
    workbench
        .jobs()
        .say("Imported " + Words.quoted(name) + ". It will be refreshed when its file changes.");
  }

  private void refresh(FileAsset asset) {
    String name = Words.quoted(asset.name());
    workbench
        .jobs()
        .start(
            "Refreshing " + name,
            name + " was not refreshed",
            () -> readAgain(asset),
            found ->
                found.ifPresent(
                    change -> {
                      document.edit(
                          "Refresh " + name,
                          project ->
                              project.locate(asset.id()).isPresent()
                                  ? change.apply(project)
                                  : project);
                      workbench.jobs().say(name + " was refreshed from its file.");
                    }));
  }

  /** The edit that gives an asset what its source now holds; empty where none is needed. */
  private Optional<UnaryOperator<Project>> readAgain(FileAsset asset)
      throws IOException, InterruptedException {
    ProjectFolder folder = document.folder();
    Id id = asset.id();
    if (!(asset instanceof Model)) {
      Optional<ImportedFile> file = sources.refreshFile(id, folder.hasLost(asset));
      return file.isEmpty() || restores(asset, file.get().content())
          ? Optional.empty()
          : Optional.of(project -> file.get().into(project, folder.models(), id));
    }
    Optional<byte[]> glb = sources.refreshModel(id, folder.hasLost(asset));
    return glb.isEmpty() || restores(asset, glb.get())
        ? Optional.empty()
        : Optional.of(project -> new ModelEdits(folder.models()).replace(project, id, glb.get()));
  }

  private boolean restores(FileAsset asset, byte[] content) throws IOException {
    return document.folder().restore(content).stream()
        .anyMatch(mended -> mended.id().equals(asset.id()));
  }
}
