package dev.deckle.studio.exchange;

import dev.deckle.shared.geometry.mesh.Measures;
import dev.deckle.shared.io.ModelFiles;
import dev.deckle.shared.io.glb.GlbReader;
import dev.deckle.shared.model.FileRef;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Id;
import dev.deckle.studio.edit.Names;
import dev.deckle.studio.process.Installation;
import dev.deckle.studio.process.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** A model file, converted and ready to join a project. */
public final class ImportedModel {
  public static final List<String> ENDINGS = List.of("glb", "gltf", "obj");

  private final Id id = Id.random();
  private final String name;
  private final byte[] glb;
  private final Measures measures;

  private ImportedModel(String name, byte[] glb, Measures measures) {
    this.name = name;
    this.glb = glb;
    this.measures = measures;
  }

  /** Refuses a file that is missing, too large, of another kind, or damaged. */
  public static ImportedModel convert(Path file) throws IOException, InterruptedException {
    Place place = Place.of(file);
    String fileName = String.valueOf(file.getFileName());
    int dot = fileName.lastIndexOf('.');
    if (!Files.isRegularFile(file)) {
      throw new Refusal(place, "There is no such file. Check its name and folder.");
    }
    if (!ENDINGS.contains(fileName.substring(dot + 1).toLowerCase(Locale.ROOT)) || dot < 1) {
      throw new Refusal(
          place,
          "This kind of file cannot be imported. Export the model as one of: "
              + String.join(", ", ENDINGS)
              + ".");
    }
    if (Files.size(file) > ModelFiles.MOST_MEGABYTES * 1_000_000L) {
      throw new Refusal(
          place,
          "It is larger than the limit of "
              + ModelFiles.MOST_MEGABYTES
              + " MB. Split or simplify the model.");
    }
    try (Scratch scratch = new Scratch()) {
      Path result = scratch.file("model.glb");
      scratch.run(
          Installation.studio(
              AssimpWorker.class, List.of(file.toAbsolutePath().toString(), result.toString())),
          place,
          "The model could not be read; export it again from the program that made it.");
      byte[] glb = Files.readAllBytes(result);
      return new ImportedModel(
          fileName.substring(0, dot), glb, Measures.of(GlbReader.read(file.toString(), glb)));
    }
  }

  /** The id that it has once added. */
  public Id id() {
    return id;
  }

  public Measures measures() {
    return measures;
  }

  public Project addTo(Project project, ModelFiles files) {
    return files.add(
        project,
        new Model(id, Names.unique(name, project.all(Model.class)), new FileRef(), List.of()),
        glb);
  }
}
