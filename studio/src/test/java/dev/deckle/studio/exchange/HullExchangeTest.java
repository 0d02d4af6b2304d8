package dev.deckle.studio.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Shapes;
import dev.deckle.shared.Yard;
import dev.deckle.shared.geometry.cut.Forms;
import dev.deckle.shared.geometry.hull.Generation;
import dev.deckle.shared.geometry.hull.Hull;
import dev.deckle.shared.geometry.hull.HullSet;
import dev.deckle.shared.geometry.hull.Probe;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Triangle;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.studio.edit.ModelEdits;
import dev.deckle.studio.process.Installation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HullExchangeTest {
  private static final Mesh LEFT = Forms.box(0, 0, 0, 1, 2, 1);
  private static final Mesh RIGHT = Forms.box(2, 0, 0, 3, 2, 1);

  @TempDir Path scratch;

  private ImportedModel obj(Object... namesAndMeshes) throws Exception {
    Path file = scratch.resolve("posts.obj");
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < namesAndMeshes.length; i += 2) {
      text.append("o " + namesAndMeshes[i] + "\n")
          .append(Files.readString(Shapes.writeObj((Mesh) namesAndMeshes[i + 1], file)));
    }
    return ImportedModel.convert(Files.writeString(file, text));
  }

  private static List<Bounds> boxes(HullSet set) {
    return set.hulls().stream().map(hull -> Bounds.around(hull.points())).toList();
  }

  @Test
  void eachObjectOfAnObjBecomesAHull() throws Exception {
    HullSet set = obj("a", LEFT, "b", RIGHT).asHullSet(new Fit(Fit.Measure.CENTIMETRES, Fit.Up.Y));
    assertThat(boxes(set))
        .extracting(Bounds::max)
        .containsExactly(new Vec3(0.01, 0.02, 0.01), new Vec3(0.03, 0.02, 0.01));
  }

  @Test
  void collisionNodesBecomeASetAndAReimportThatBlocksAProbeIsAnError() throws Exception {
    ProjectFolder folder = new Yard().saveTo(scratch.resolve("game"));
    ModelEdits edits = new ModelEdits(folder.models());
    Mesh posts =
        Shapes.joined(Forms.box(0.1, 0, 0.1, 0.9, 1.9, 0.9), Forms.box(2.1, 0, 0.1, 2.9, 1.9, 0.9));
    Id id = Id.random();
    Project project =
        edits.add(
            folder.saved(),
            id,
            "Posts",
            obj("Posts", posts, "UCX_Posts", Shapes.joined(LEFT, RIGHT)).glb(Fit.AS_IT_IS),
            List.of());
    Model model = project.find(id, Model.class).orElseThrow();
    assertThat(folder.models().of(model).triangleCount()).isEqualTo(posts.triangleCount());
    assertThat(boxes(model.hullSets().get(0))).containsExactly(LEFT.bounds(), RIGHT.bounds());

    Vec3 between = new Vec3(1.5, 1, 0.5);
    project =
        project.with(model.hullSets().get(0).withProbes(List.of(new Probe(between, between, 0.4))));
    assertThat(folder.problems(project)).isEmpty();

    folder.save(
        edits.replace(
            project,
            id,
            obj("Posts", posts, "UCX_Posts_01", Forms.box(0, 0, 0, 1.2, 2, 1)).glb(Fit.AS_IT_IS)));
    ProjectFolder reopened = new ProjectFolder(scratch.resolve("game"));
    assertThat(reopened.problems(reopened.saved()))
        .filteredOn(Problem::isError)
        .extracting(Problem::message)
        .singleElement()
        .asString()
        .startsWith("A hull reaches 100 mm into probe 1.");
  }

  @Test
  void vhacdIsAChoiceAndSharesTheBudgetWithLockedHulls() throws Exception {
    Yard yard = new Yard();
    SceneObject pipe = yard.model("Pipe", Shapes.tube(0.8, 1, 3), Vec3.ZERO);
    ProjectFolder folder = yard.saveTo(scratch.resolve("game"));
    HullSet set =
        new HullSet()
            .withHulls(List.of(new Hull(LEFT.points(), true)))
            .withGeneration(new Generation(Generation.Method.V_HACD, 0, 3, 10, 0));

    HullGenerator.Made made =
        new HullGenerator(
                Installation.current(),
                "Pipe",
                folder.models().of(folder.saved().modelOf(pipe).orElseThrow()))
            .generate(set, share -> {}, () -> false);

    assertThat(made.origin()).isEqualTo(HullSet.Origin.V_HACD);
    assertThat(made.hulls()).hasSize(2).allMatch(hull -> hull.points().size() <= 10);
  }

  @Test
  void aMeshThatDefeatsOurMethodGoesToVhacdAndTheResultSaysSo() throws Exception {
    Yard yard = new Yard();
    SceneObject speck =
        yard.model(
            "Speck", Forms.of(Stream.of(new Triangle(Vec3.UP, Vec3.UP, Vec3.UP))), Vec3.ZERO);
    ProjectFolder folder = yard.saveTo(scratch.resolve("game"));

    HullGenerator.Made made =
        new HullGenerator(
                Installation.current(),
                "Speck",
                folder.models().of(folder.saved().modelOf(speck).orElseThrow()))
            .generate(new HullSet(), share -> {}, () -> false);

    assertThat(made.origin()).isEqualTo(HullSet.Origin.FALLBACK);
    assertThat(made.defeat()).isNotEmpty();
    assertThat(made.hulls()).isNotEmpty();
  }
}
