package dev.deckle.modeller;

import dev.deckle.shared.geometry.hull.Hull;
import dev.deckle.shared.geometry.hull.HullSet;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.io.glb.GlbWriter;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Adds or updates every model of a recipe in a project, by name. Arguments: RECIPE PROJECT. */
public final class Modeller {
  private Modeller() {}

  public static void main(String[] arguments) throws IOException {
    ProjectFolder folder = new ProjectFolder(Path.of(arguments[1]));
    Project project = folder.saved();
    for (Sculpture sculpture : Recipe.read(Files.readAllLines(Path.of(arguments[0])))) {
      project = put(folder, project, sculpture.name(), sculpture.mesh(), sculpture.hulls());
    }
    folder.save(project);
  }

  /** One of that name keeps its id and its materials. */
  static Project put(
      ProjectFolder folder, Project project, String name, Mesh mesh, List<Hull> hulls)
      throws IOException {
    Model old =
        project.all(Model.class).stream()
            .filter(model -> model.name().equals(name))
            .findFirst()
            .orElseGet(Model::new);
    HullSet set = old.hullSet(null).orElseGet(HullSet::new);
    List<HullSet> sets = hulls.isEmpty() ? List.of() : List.of(set.withHulls(hulls));
    return folder
        .models()
        .add(
            project,
            new Model(old.id(), name, old.file(), old.materials(), sets, false),
            GlbWriter.write(mesh));
  }
}
