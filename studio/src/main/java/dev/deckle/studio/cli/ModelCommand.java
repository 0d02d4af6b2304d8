package dev.deckle.studio.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deckle.shared.geometry.mesh.Measures;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.exchange.ImportedModel;
import dev.deckle.studio.exchange.ModelFigures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "model",
    description = "Works on model files.",
    subcommands = {ModelCommand.Info.class, ModelCommand.Import.class})
final class ModelCommand {
  private static Report describe(Measures measures) {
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
    return report.say(ModelFigures.of(measures));
  }

  @Command(name = "info", description = "Measures a model file.")
  static final class Info extends ReportingCommand {
    @Parameters(paramLabel = "FILE", description = "The model file.")
    Path file;

    @Override
    Report run() throws IOException, InterruptedException {
      progress("Reading " + file);
      return describe(ImportedModel.convert(file).measures());
    }
  }

  @Command(name = "import", description = "Adds a model file to a project.")
  static final class Import extends ReportingCommand {
    @Parameters(index = "0", paramLabel = "PROJECT", description = "The project's folder.")
    Path folder;

    @Parameters(index = "1", paramLabel = "FILE", description = "The model file.")
    Path file;

    @Override
    Report run() throws IOException, InterruptedException {
      ProjectFolder opened = new ProjectFolder(folder);
      progress("Reading " + file);
      ImportedModel imported = ImportedModel.convert(file);
      opened.save(imported.addTo(opened.saved(), opened.models()));
      Model model = opened.saved().find(imported.id(), Model.class).orElseThrow();
      Report report =
          describe(imported.measures())
              .say("Imported " + Words.quoted(model.name()) + " as " + model.file().path() + ".");
      report.json().put("name", model.name()).put("file", model.file().path());
      return report;
    }
  }
}
