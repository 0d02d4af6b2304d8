package dev.deckle.shared.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.deckle.shared.Checkout;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.io.json.Encoder;
import dev.deckle.shared.io.json.JsonText;
import dev.deckle.shared.io.migration.Format;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.LevelStarts;
import dev.deckle.shared.rule.Restart;
import dev.deckle.shared.rule.Win;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.timeline.Timeline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProjectFolderTest {
  private static final String LEVEL = "levels/yard.json";

  @TempDir Path scratch;
  private Path root;
  private Yard yard;
  private ProjectFolder folder;

  @BeforeEach
  void makeProject() throws IOException {
    root = scratch.resolve("Spiel ü");
    yard = new Yard();
    yard.rule(new LevelStarts(), new Win(), new Restart());
    folder = yard.saveTo(root);
  }

  private void rewrite(String file, UnaryOperator<String> change) throws IOException {
    String before = Files.readString(root.resolve(file));
    assertThat(change.apply(before)).isNotEqualTo(before);
    Files.writeString(root.resolve(file), change.apply(before));
  }

  private Project moved(Project project) {
    return project.with(yard.player.placed(new Placement().at(new Vec3(1.5, 0, -2))));
  }

  private static List<String> problems(ProjectFolder opened) {
    return opened.problems(opened.saved()).stream().map(Problem::toString).toList();
  }

  @Test
  void whatIsSavedOpensTheSameAndClean() {
    assertThat(folder.saved()).isEqualTo(yard.project);
    assertThat(problems(folder)).isEmpty();
  }

  @Test
  void theSamplesAreExactlyWhatTheStudioWrites() throws IOException {
    for (Path sample : Checkout.samples()) {
      ProjectFolder opened = new ProjectFolder(sample);
      Path copy = scratch.resolve(sample.getFileName());
      opened.copyTo(copy, opened.saved());
      Map<String, String> original = Checkout.files(sample);
      original.remove("preview.jpg");
      assertThat(Checkout.files(copy)).isEqualTo(original);
      assertThat(problems(opened)).isEmpty();
    }
  }

  @Test
  void movingAnObjectChangesOneLineOfOneFile() throws IOException {
    rewrite("curves/jump.json", text -> "\uFEFF" + text.replace("\n", "\r\n"));
    folder = new ProjectFolder(root);
    Map<String, String> expected = Checkout.files(root);
    expected.put(
        LEVEL,
        expected
            .get(LEVEL)
            .replaceFirst("\"position\": \\[0, 0, 0]", "\"position\": [1.5, 0, -2]"));
    folder.save(moved(folder.saved()));
    assertThat(Checkout.files(root)).isEqualTo(expected);
  }

  @Test
  void aCutOffFileIsNamedAndLeftAloneWhileTheRestOpens() throws IOException {
    rewrite(LEVEL, text -> text.substring(0, text.indexOf("\"objects\"")));
    String damaged = Files.readString(root.resolve(LEVEL));
    folder = new ProjectFolder(root);
    assertThat(problems(folder))
        .anyMatch(
            problem ->
                problem.matches(
                    "levels/yard.json, line \\d+, column \\d+: The file is cut off here.*"));
    folder.save(folder.saved().with(Yard.with(new Level(), "name", "Yard")));
    assertThat(root.resolve(LEVEL)).hasContent(damaged);
    assertThat(root.resolve("levels/yard-2.json")).exists();
    assertThat(folder.saved().all(Curve.class)).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"speed\": 4|\"speed\": \"fast\"|at /objects/0/components/0/speed: Expected a number, but found \"fast\"",
        "\"speed\": 4|\"speed\": 1e999|Expected a number",
        "\"scale\": [1, 1, 1]|\"scale\": [1, 1]|at /objects/0/placement/scale: Expected three numbers",
        "\"motion\": \"fixed\"|\"motion\": \"stuck\"|Expected one of fixed, moved, dynamic",
        "\"once\": true|\"once\": 1|Expected true or false",
        "\"speed\": 4|\"speed\": 4, \"speed\": 5|Duplicate field"
      })
  void aWrongValueIsNamedWithItsLine(String right, String wrong, String message)
      throws IOException {
    String text = Files.readString(root.resolve(LEVEL));
    long line = text.substring(0, text.indexOf(right) + 1).lines().count();
    rewrite(LEVEL, all -> all.replace(right, wrong));
    assertThat(problems(new ProjectFolder(root)).get(0))
        .startsWith(LEVEL + ", line " + line + ",")
        .contains(message);
  }

  @Test
  void absurdNestingIsRefused() throws IOException {
    rewrite(LEVEL, text -> "{\"a\":" + "[".repeat(100_000));
    assertThat(problems(new ProjectFolder(root)).get(0))
        .startsWith(LEVEL)
        .contains("nesting depth");
  }

  @Test
  void aMissingFileShowsWhereItWasUsed() throws IOException {
    Files.delete(root.resolve("curves/jump.json"));
    Files.delete(root.resolve("models/ground.glb"));
    assertThat(problems(new ProjectFolder(root)))
        .satisfiesExactly(
            problem ->
                assertThat(problem)
                    .startsWith(
                        LEVEL
                            + ", Object “Player” › Player › Jump curve: The curve that it refers to is not in the project"),
            problem ->
                assertThat(problem)
                    .startsWith("models/ground.glb, Model “Ground”: The model's file is missing"));
  }

  @Test
  void aNewerFormatOrAMissingProjectFileIsRefused() throws IOException {
    rewrite(
        "project.json", text -> text.replace("\"format\": " + Format.CURRENT, "\"format\": 99"));
    assertThatThrownBy(() -> new ProjectFolder(root))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(
            "project.json, at /format: This project has format 99, from a newer Deckle");
    Files.delete(root.resolve("project.json"));
    assertThatThrownBy(() -> new ProjectFolder(root))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("project.json: There is no such file");
  }

  @Test
  void unknownDataIsFlaggedAndStaysWithItsOwnerThroughEdits() throws IOException {
    rewrite(
        LEVEL,
        text ->
            text.replace("\"type\": \"body\",", "\"type\": \"body\", \"magnetism\": [1.50],")
                .replace(
                    "\"type\": \"win\"", "\"type\": \"dance\", \"steps\": 3}, {\"type\": \"win\""));
    folder = new ProjectFolder(root);
    assertThat(folder.problems(folder.saved())).hasSize(2).noneMatch(Problem::isError);
    folder.save(
        folder
            .saved()
            .without(yard.player.id())
            .with(yard.ground.with(Yard.with(new Body(), "mass", 3.0))));
    JsonNode saved = JsonText.parse(LEVEL, Files.readAllBytes(root.resolve(LEVEL)));
    assertThat(saved.at("/objects/0/components/0/magnetism/0").doubleValue()).isEqualTo(1.5);
    assertThat(saved.at("/objects/0/components/0/mass").intValue()).isEqualTo(3);
    assertThat(saved.at("/rules/0/actions").findValuesAsText("type"))
        .containsExactly("dance", "win", "restart");
  }

  @Test
  void aSaveThatFailsHalfWayLeavesEveryOldFile() throws IOException {
    Files.writeString(root.resolve("timelines"), "a file where a folder is needed");
    Map<String, String> before = Checkout.files(root);
    Project edited = moved(folder.saved()).without(Yard.FALL.id()).with(new Timeline());
    assertThatThrownBy(() -> folder.save(edited))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("timelines/timeline.json")
        .hasMessageContaining("as they were");
    assertThat(Checkout.files(root)).isEqualTo(before);
    Files.delete(root.resolve("timelines"));
    folder.save(edited);
    assertThat(new ProjectFolder(root).saved()).isEqualTo(edited);
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 0, 1, 2})
  void aSaveThatDiesOpensAsTheOldProjectOrTheNew(int filesRenamed) throws IOException {
    Project edited = moved(folder.saved()).with(Yard.with(Yard.JUMP, "name", "Leap"));
    List<Commit.Change> changes =
        Stream.of(LEVEL, "curves/jump.json")
            .map(
                file ->
                    new Commit.Change(
                        file, Optional.of(JsonText.print(Encoder.encode(edited.part(file))))))
            .toList();
    new Commit(new Disk(root)).stage(changes);
    if (filesRenamed < 0) {
      Files.delete(root.resolve(Commit.STAGE + "/journal"));
    }
    for (int i = 0; i < filesRenamed; i++) {
      Files.move(
          root.resolve(Commit.STAGE + "/new-" + i),
          root.resolve(changes.get(i).file()),
          StandardCopyOption.REPLACE_EXISTING);
    }
    assertThat(new ProjectFolder(root).saved()).isEqualTo(filesRenamed < 0 ? yard.project : edited);
  }

  @Test
  void someoneElsesChangeIsNeverOverwritten() throws IOException {
    rewrite(LEVEL, text -> text.replace("\"Ground\"", "\"Lawn\""));
    assertThatThrownBy(() -> folder.save(moved(folder.saved())))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(LEVEL);
    assertThat(Files.readString(root.resolve(LEVEL))).contains("Lawn");
  }

  @Test
  void aDeletedModelComesBackWholeAfterASave() throws IOException {
    Map<String, String> before = Checkout.files(root);
    folder.save(yard.project.without(yard.project.all(Model.class).get(0).id()));
    assertThat(root.resolve("models")).isEmptyDirectory();
    folder.save(yard.project);
    assertThat(Checkout.files(root)).isEqualTo(before);
  }

  @Test
  void nothingOutsideTheFolderIsRead() throws IOException {
    Files.move(root.resolve("models/ground.glb"), scratch.resolve("outside.glb"));
    Files.createSymbolicLink(root.resolve("models/ground.glb"), scratch.resolve("outside.glb"));
    assertThat(problems(new ProjectFolder(root)))
        .singleElement()
        .asString()
        .contains("outside the project's folder");
    rewrite("models/ground.json", text -> text.replace("models/ground.glb", "../outside.glb"));
    assertThat(problems(new ProjectFolder(root)))
        .singleElement()
        .asString()
        .contains("in the project's models folder");
  }

  @Test
  void aCutOffModelIsNamed() throws IOException {
    Path glb = root.resolve("models/ground.glb");
    Files.write(glb, Arrays.copyOf(Files.readAllBytes(glb), 100));
    assertThat(problems(new ProjectFolder(root)))
        .singleElement()
        .asString()
        .startsWith("models/ground.glb")
        .contains("cut off after 100");
  }
}
