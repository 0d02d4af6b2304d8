package dev.deckle.studio.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deckle.shared.geometry.mesh.Measures;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.io.UserFolders;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.schema.FileAsset;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.edit.ModelEdits;
import dev.deckle.studio.exchange.Fit;
import dev.deckle.studio.exchange.ImportedModel;
import dev.deckle.studio.exchange.ModelFigures;
import dev.deckle.studio.exchange.Sources;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "model",
    description = "Works on model files.",
    subcommands = {
      ModelCommand.Info.class,
      ModelCommand.Import.class,
      CutCommand.class,
      HullsCommand.class
    })
final class ModelCommand {
  private static Report describe(ImportedModel imported, Fit fit) {
    Measures measures = fit.apply(imported.measures());
    Report report = new Report();
    ObjectNode json = report.json().put("triangles", measures.triangles());
    IntStream.range(0, 3)
        .mapToDouble(measures.bounds().min()::axis)
        .forEach(json.putArray("min")::add);
    IntStream.range(0, 3)
        .mapToDouble(measures.bounds().max()::axis)
        .forEach(json.putArray("max")::add);
    json.put("area", measures.area())
        .put("closed", measures.closed())
        .put("openEdges", measures.openEdges())
        .put("volume", measures.closed() ? (Double) measures.volume() : null);
    imported.animations().forEach(json.putArray("animations")::add);
    imported.missingTextures().forEach(json.putArray("missingTextures")::add);
    imported
        .missingTextures()
        .forEach(
            name ->
                report.say(
                    "warning: the texture "
                        + Words.quoted(name)
                        + " is missing, or is not a PNG, JPEG, BMP, GIF or TIFF."));
    return report.say(ModelFigures.of(measures));
  }

  @Command(name = "info", description = "Measures a model file.")
  static final class Info extends ReportingCommand {
    @Parameters(paramLabel = "FILE", description = "The model file.")
    Path file;

    @Override
    Report run() throws IOException, InterruptedException {
      progress("Reading " + file);
      return describe(ImportedModel.convert(file), Fit.AS_IT_IS);
    }
  }

  @Command(name = "import", description = "Adds a model file to a project.")
  static final class Import extends ReportingCommand {
    @Parameters(index = "0", paramLabel = "PROJECT", description = "The project's folder.")
    Path folder;

    @Option(
        names = "--unit",
        paramLabel = "U",
        defaultValue = "metres",
        description =
            "The file's unit: metres (the default), centimetres, millimetres, inches or feet.")
    Fit.Measure unit;

    @Option(
        names = "--up",
        paramLabel = "AXIS",
        defaultValue = "y",
        description = "The file's up axis: y (the default) or z.")
    Fit.Up up;

    @Parameters(index = "1", paramLabel = "FILE", description = "The model file.")
    Path file;

    @Override
    Report run() throws IOException, InterruptedException {
      ProjectFolder opened = new ProjectFolder(folder);
      progress("Reading " + file);
      ImportedModel imported = ImportedModel.convert(file);
      Fit fit = new Fit(unit, up);
      byte[] glb = imported.glb(fit);
      upgradeToWrite(opened);
      List<FileAsset> restored = opened.restore(glb);
      Id id = restored.isEmpty() ? Id.random() : restored.get(0).id();
      if (restored.isEmpty()) {
        opened.save(
            new ModelEdits(opened.models())
                .add(opened.saved(), id, imported.name(), glb, List.of()));
      }
      Model model = opened.saved().find(id, Model.class).orElseThrow();
      Report report =
          describe(imported, fit)
              .say(
                  (restored.isEmpty() ? "Imported " : "Brought back ")
                      + Words.quoted(model.name())
                      + " as "
                      + model.file().path()
                      + ".");
      try {
        new Sources(UserFolders.settings(), opened.root()).remember(id, imported, fit);
      } catch (IOException failure) {
        report.say(
            "warning: the studio will not refresh it, because its source could not be noted in "
                + UserFolders.settings()
                + ": "
                + Refusal.cause(failure)
                + ".");
      }
      report.json().put("name", model.name()).put("file", model.file().path());
      return report;
    }
  }
}
