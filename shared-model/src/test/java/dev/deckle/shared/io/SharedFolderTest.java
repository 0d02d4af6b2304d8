package dev.deckle.shared.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deckle.shared.Checkout;
import dev.deckle.shared.Yard;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Id;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A project's folder, as git and other studios leave it. */
class SharedFolderTest {
  private static final String LEVEL = "levels/yard.json";
  private static final int SAVES = 40;

  @TempDir Path root;
  private final Yard yard = new Yard();
  private ProjectFolder folder;

  /** Lengthens two curves' names by one letter in each save, as fast as it can. */
  static final class Rival {
    public static void main(String[] arguments) {
      ProjectFolder folder = new ProjectFolder(Path.of(arguments[0]));
      for (int saves = 0; saves < SAVES; ) {
        folder.accept(folder.look());
        Project project = folder.saved();
        for (Curve curve : project.all(Curve.class)) {
          project = project.with(Yard.with(curve, "name", curve.name() + "x"));
        }
        saves += folder.trySave(project).isEmpty() ? 1 : 0;
      }
    }
  }

  @BeforeEach
  void makeProject() throws IOException {
    folder = yard.saveTo(root);
  }

  private List<String> problems() {
    return folder.problems(folder.saved()).stream().map(Problem::toString).toList();
  }

  @ParameterizedTest
  @CsvSource({
    "levels/yard.json, markers, 'levels/yard.json, line 2: It has git conflict markers'",
    "levels/yard.json, pointer, levels/yard.json: It is a Git LFS pointer",
    "levels/yard.json, repeat, 'levels/yard.json, Object “Ground”: It has a repeated id'",
    "models/ground.glb, pointer, 'models/ground.glb, Model “Ground”: It is a Git LFS pointer'"
  })
  void aDamagedFileIsNamedAndLeftAloneUntilItIsMended(String file, String damage, String message)
      throws IOException {
    byte[] good = Files.readAllBytes(root.resolve(file));
    String level = Files.readString(root.resolve(LEVEL));
    String bad =
        switch (damage) {
          case "markers" -> level.replaceFirst("\n", "\n<<<<<<< HEAD\n=======\n>>>>>>> other\n");
          case "repeat" -> level.replace(yard.ground.id().text(), yard.player.id().text());
          default -> "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12\n";
        };
    Files.writeString(root.resolve(file), bad);
    folder = new ProjectFolder(root);
    assertThat(problems()).anyMatch(problem -> problem.startsWith(message));

    Curve leap = Yard.with(Yard.JUMP, "name", "Leap");
    folder.save(folder.saved().with(leap));
    assertThat(root.resolve(file)).hasContent(bad);

    Files.write(root.resolve(file), good);
    folder.accept(folder.glance().orElseThrow());
    assertThat(problems()).isEmpty();
    assertThat(folder.saved()).isEqualTo(yard.project.with(leap));
  }

  @Test
  void ofACopiedFileAndItsOriginalTheCopyIsLeftOut() throws IOException {
    Files.copy(root.resolve(LEVEL), root.resolve("levels/yard copy.json"));
    folder = new ProjectFolder(root);
    assertThat(problems()).singleElement().asString().startsWith("levels/yard copy.json");
    assertThat(folder.saved().parts()).isEqualTo(yard.project.parts());
  }

  @Test
  void aCrlfCheckoutChangesNothing() throws IOException {
    for (String file : yard.project.parts().keySet()) {
      Path path = root.resolve(file);
      Files.writeString(path, Files.readString(path).replace("\n", "\r\n"));
    }
    Map<String, String> checkedOut = Checkout.files(root);
    assertThat(folder.glance().orElseThrow().project()).isEqualTo(yard.project);
    folder.save(yard.project);
    assertThat(Checkout.files(root)).isEqualTo(checkedOut);
    folder.save(yard.project.without(yard.player.id()));
    assertThat(Files.readString(root.resolve(LEVEL))).doesNotContain("Player");
  }

  @Test
  void pathsThatDifferOnlyInLetterCaseAreAnError() throws IOException {
    Path model = root.resolve("models/ground.json");
    Files.writeString(model, Files.readString(model).replace("ground.glb", "Ground.glb"));
    folder = new ProjectFolder(root);
    Project twins = folder.saved().with("levels/Yard.json", new Level());
    assertThat(folder.problems(twins))
        .filteredOn(problem -> problem.isError() && problem.message().contains("letter case"))
        .extracting(problem -> problem.place().file())
        .containsExactly("levels/Yard.json", "models/Ground.glb");
  }

  @Test
  void aFolderThatHasGoneIsNotTakenAsDeletingEverything() throws IOException {
    Folders.delete(root.resolve("levels"));
    Files.delete(root.resolve("project.json"));
    assertThatThrownBy(folder::glance).isInstanceOf(Refusal.class);
  }

  @Test
  void aFileThatComesAndGoesIsStillInsideTheFolder() throws Exception {
    Path lock = root.resolve(SaveLock.FILE);
    FutureTask<Boolean> rival =
        new FutureTask<>(
            () -> {
              for (int i = 0; i < 2000; i++) {
                Files.delete(Files.createFile(lock));
              }
              return true;
            });
    new Thread(rival).start();
    do {
      assertThat(new Disk(root).resolve(SaveLock.FILE)).isEqualTo(lock);
    } while (!rival.isDone());
    assertThat(rival.get()).isTrue();
  }

  @Test
  void programsThatSaveAtOnceLoseNoSave() throws Exception {
    List<FutureTask<Checkout.Result>> rivals =
        Stream.generate(
                () ->
                    new FutureTask<>(
                        () ->
                            Checkout.run(
                                new ProcessBuilder(Checkout.java("en", Rival.class, root)))))
            .limit(2)
            .toList();
    rivals.forEach(rival -> new Thread(rival).start());
    for (FutureTask<Checkout.Result> rival : rivals) {
      assertThat(rival.get().exit()).as(rival.get().err()).isZero();
    }
    Project project = new ProjectFolder(root).saved();
    for (Id id : List.of(Yard.JUMP.id(), Yard.FALL.id())) {
      assertThat(project.find(id, Curve.class).orElseThrow().name()).hasSize(4 + 2 * SAVES);
    }
    assertThat(Checkout.files(root).keySet()).noneMatch(file -> file.startsWith("."));
  }
}
