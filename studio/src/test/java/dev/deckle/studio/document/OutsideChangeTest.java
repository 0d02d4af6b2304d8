package dev.deckle.studio.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Shapes;
import dev.deckle.shared.Yard;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.io.glb.GlbWriter;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.timeline.Timeline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutsideChangeTest {
  @TempDir Path root;
  private final Yard yard = new Yard();
  private Document document;
  private Model ground;

  @BeforeEach
  void open() throws IOException {
    document = new Document(yard.saveTo(root));
    ground = yard.project.all(Model.class).get(0);
    merge();
  }

  private static byte[] cube(double size) {
    return GlbWriter.write(Shapes.box(Vec3.ZERO, Vec3.ONE.times(size)));
  }

  private UnaryOperator<Project> moveTo(double x) {
    return project ->
        project.with(
            project
                .find(yard.player.id(), SceneObject.class)
                .orElseThrow()
                .placed(new Placement().at(new Vec3(x, 0, 0))));
  }

  private void theySave(UnaryOperator<Project> change) {
    ProjectFolder theirs = new ProjectFolder(root);
    theirs.save(change.apply(theirs.saved()));
  }

  private void merge() {
    OutsideChange change = document.lookout().look();
    assertThat(change.conflicts()).isEmpty();
    document.take(change);
  }

  private void keepMine() {
    OutsideChange change = document.lookout().look();
    assertThat(change.conflicts()).hasSize(1);
    document.take(change.keeping(Set.of(change.conflicts().get(0).spot())));
  }

  private ProjectFolder saveAndReopen() {
    document.folder().save(document.project());
    return new ProjectFolder(root);
  }

  @Test
  void neitherUndoNorRedoRevertsTheirChange() {
    document.edit("Move", moveTo(1));
    document.edit("Move", moveTo(2));
    document.undo();
    Timeline added = new Timeline();
    UnaryOperator<Project> theirs =
        project ->
            project
                .with(Yard.with(yard.ground, "name", "Lawn"))
                .with(added)
                .without(Yard.FALL.id());
    theySave(theirs);
    merge();
    assertThat(document.project()).isEqualTo(theirs.andThen(moveTo(1)).apply(yard.project));
    document.redo();
    assertThat(document.project()).isEqualTo(theirs.andThen(moveTo(2)).apply(yard.project));
    document.undo();
    document.undo();
    assertThat(document.project()).isEqualTo(theirs.apply(yard.project));
    assertThat(document.isUnsaved()).isFalse();
  }

  @Test
  void aSavedStepThatTheyHaveOverwrittenLeavesTheHistory() {
    document.edit("Move", moveTo(1));
    document.folder().save(document.project());
    theySave(moveTo(2));
    merge();
    assertThat(document.project()).isEqualTo(moveTo(2).apply(yard.project));
    assertThat(document.undoLabel()).isEmpty();
  }

  @Test
  void undoingAValueThatIKeptGivesTheirs() {
    document.edit("Move", moveTo(1));
    theySave(moveTo(2));
    keepMine();
    assertThat(saveAndReopen().saved()).isEqualTo(moveTo(1).apply(yard.project));
    document.undo();
    assertThat(document.project()).isEqualTo(moveTo(2).apply(yard.project));
  }

  @Test
  void aChangeThatAnEditOvertookCannotBeTaken() {
    theySave(moveTo(2));
    OutsideChange change = document.lookout().glance().orElseThrow();
    assertThat(document.canTake(change)).isTrue();
    document.edit("Delete", project -> project.without(Yard.FALL.id()));
    assertThat(document.canTake(change)).isFalse();
  }

  @Test
  void editsToAFileWithConflictMarkersWaitUntilItIsMended() throws IOException {
    Path level = root.resolve("levels/yard.json");
    String good = Files.readString(level);
    document.edit("Edit", project -> moveTo(1).apply(project.without(Yard.FALL.id())));
    Files.writeString(level, "<<<<<<< HEAD\n" + good);
    merge();
    document.folder().save(document.project());
    assertThat(level).hasContent("<<<<<<< HEAD\n" + good);
    assertThat(root.resolve("curves/fall.json")).doesNotExist();
    assertThat(document.folder().leftAlone(document.project())).containsExactly("levels/yard.json");
    assertThat(document.isUnsaved()).isTrue();

    Files.writeString(level, good.replace("\"Ground\"", "\"Lawn\""));
    merge();
    assertThat(saveAndReopen().saved())
        .isEqualTo(
            moveTo(1)
                .apply(yard.project.without(Yard.FALL.id()))
                .with(Yard.with(yard.ground, "name", "Lawn")));
  }

  @Test
  void aGlbThatIsOverwrittenShowsAndOneThatIsDeletedIsAProblem() throws IOException {
    Files.write(root.resolve(ground.file().path()), cube(2));
    merge();
    assertThat(document.meshOf(yard.ground).orElseThrow().bounds().max())
        .isEqualTo(new Vec3(2, 2, 2));
    assertThat(document.isUnsaved()).isFalse();
    Files.delete(root.resolve(ground.file().path()));
    merge();
    assertThat(document.folder().problems(document.project()))
        .singleElement()
        .asString()
        .contains("file is missing");
  }

  @Test
  void keepingAModelThatTheyDeletedBringsItsGlbBack() throws IOException {
    byte[] glb = Files.readAllBytes(root.resolve(ground.file().path()));
    document.edit("Rename", project -> project.with(Yard.with(ground, "name", "Lawn")));
    theySave(project -> project.without(ground.id()));
    keepMine();
    saveAndReopen();
    assertThat(root.resolve(ground.file().path())).hasBinaryContent(glb);
  }

  @Test
  void twoImportsOfOneNameKeepBothGlbs() {
    Model mine = new Model();
    Model theirs = new Model();
    document.edit("Import", project -> document.folder().models().add(project, mine, cube(1)));
    ProjectFolder other = new ProjectFolder(root);
    other.save(other.models().add(other.saved(), theirs, cube(2)));
    merge();
    ProjectFolder reopened = saveAndReopen();
    assertThat(Stream.of(mine, theirs))
        .map(model -> reopened.saved().find(model.id(), Model.class).orElseThrow().file())
        .map(reopened.models()::bytes)
        .containsExactly(cube(1), cube(2));
  }
}
