package dev.deckle.studio.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deckle.runtime.platform.vr.StandInRuntime;
import dev.deckle.shared.Checkout;
import dev.deckle.shared.Yard;
import dev.deckle.shared.io.Folders;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.ExpectWin;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.playthrough.Step;
import dev.deckle.shared.playthrough.Wait;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.text.Typeface;
import dev.deckle.studio.process.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@org.junit.jupiter.api.condition.EnabledOnOs(
    value = org.junit.jupiter.api.condition.OS.LINUX,
    architectures = "amd64")
class ExporterTest {
  @TempDir Path scratch;
  private final Yard yard = new Yard();

  private Exported export(ProjectFolder folder, Project project, Consumer<Headway> progress)
      throws InterruptedException {
    return Exporter.export(
        Installation.current(),
        folder,
        project,
        List.of(
            new Order(
                Target.LINUX,
                scratch.resolve("exports/game"),
                Path.of(System.getProperty("java.home")))),
        progress);
  }

  private Playthrough playthrough(Step... steps) {
    return new Playthrough(Id.random(), "Hope", Ref.to(yard.level()), List.of(steps));
  }

  /**
   * As root no permission binds, so a folder is shown to be enough read-only by its staying the
   * same.
   */
  private static Map<Path, String> stamps(Path folder) throws IOException {
    Map<Path, String> stamps = new TreeMap<>();
    try (Stream<Path> tree = Files.walk(folder)) {
      for (Path path : tree.toList()) {
        stamps.put(path, Files.size(path) + " " + Files.getLastModifiedTime(path));
      }
    }
    return stamps;
  }

  @Test
  void theZipPlaysInAHeadsetFromAnyFolderWithNoJavaAndWritesNothingThere() throws Exception {
    yard.put(playthrough(new Wait(0.1)));
    yard.put(Yard.with(new Material(), "name", "Spare"));
    ProjectFolder folder = yard.saveTo(scratch.resolve("project"));
    Files.writeString(scratch.resolve("project/levels/notes.txt"), "private");
    byte[] font;
    try (Stream<Path> tree = Files.walk(Checkout.HOME.resolve("sample-projects"))) {
      font =
          Files.readAllBytes(
              tree.filter(file -> file.toString().endsWith(".ttf")).findFirst().orElseThrow());
    }
    Project unsaved =
        folder
            .models()
            .add(
                folder.saved(),
                Yard.with(new Typeface(), "role", Typeface.Role.MAIN, "licence", "Free to all"),
                "ttf",
                font);

    Exported exported = export(folder, unsaved, headway -> {});
    Exported.Game game = exported.games().get(0);
    assertThat(exported.leftOut()).extracting(Asset::name).containsExactly("Spare");
    assertThat(scratch.resolve("exports").toFile().list())
        .containsExactlyInAnyOrder("game", "test-1.0-linux-x64.zip");

    Path games = Files.createDirectory(scratch.resolve("Мои игры ü"));
    assertThat(
            Checkout.run(
                    new ProcessBuilder("unzip", "-q", game.zip().toString())
                        .directory(games.toFile()))
                .exit())
        .isZero();
    Path unpacked = games.resolve("test-1.0-linux-x64");
    assertThat(games.toFile().list()).hasSize(1);
    assertThat(Contents.of(unpacked))
        .isEqualTo(Contents.of(game.folder()))
        .noneMatch(file -> file.contains("spare") || file.contains("notes"));
    assertThat(unpacked.resolve("data/licences/game-fonts.txt"))
        .content(UTF_8)
        .contains("Free to all");
    assertThat(unpacked.resolve("HELP.txt"))
        .content(UTF_8)
        .contains("When something goes wrong")
        .doesNotContain("**");
    assertThat(unpacked.resolve("README.txt")).content(UTF_8).contains("Test 1.0", game.launcher());

    Map<Path, String> before = stamps(games);
    Path home = Files.createDirectory(scratch.resolve("home"));
    Path mirror = scratch.resolve("a picture.png");
    ProcessBuilder command =
        new ProcessBuilder(
                unpacked.resolve(game.launcher()).toString(),
                "--vr",
                "--size=160x90",
                "--frames=4",
                "--screenshot",
                mirror.toString())
            .directory(unpacked.toFile());
    command.environment().keySet().retainAll(Set.of("DISPLAY", "XAUTHORITY"));
    command
        .environment()
        .putAll(
            Map.of("PATH", "/nonexistent", "LC_ALL", "tr_TR.ISO-8859-9", "HOME", home.toString()));
    StandInRuntime headset =
        new StandInRuntime(home, "knuckles")
            .pose("/user/head", Pose.ORIGIN.movedBy(Vec3.UP.times(1.6)))
            .rest(2)
            .photograph(0);
    headset.run(headset.serving(command));
    Colour[][] eye = headset.picture(0, 0);
    assertThat(eye[0][0]).as("the ground, under the sky").isNotEqualTo(eye[eye.length - 1][0]);
    assertThat(ImageIO.read(mirror.toFile()).getWidth()).isEqualTo(160);
    assertThat(stamps(games)).isEqualTo(before);
  }

  @Test
  void anErrorOrAFailedPlaythroughStopsItAndLeadsToItsPlace() throws Exception {
    ProjectFolder folder = yard.saveTo(scratch.resolve("project"));
    assertThatThrownBy(() -> export(folder, folder.saved().without(Yard.JUMP.id()), headway -> {}))
        .hasMessageContaining("Jump curve");
    Playthrough hope = playthrough(new ExpectWin());
    assertThatThrownBy(() -> export(folder, folder.saved().with(hope), headway -> {}))
        .hasMessageContaining("expect to win")
        .isInstanceOfSatisfying(
            Refusal.class,
            refusal ->
                assertThat(refusal.problems().get(0).place().subject())
                    .isEqualTo(hope.id().text()));
    assertThat(scratch.resolve("exports")).isEmptyDirectory();
  }

  @Test
  void aGameThatDoesNotStartOrACancelLeavesTheEarlierExport() throws Exception {
    ProjectFolder folder = yard.saveTo(scratch.resolve("project"));
    Path earlier = scratch.resolve("exports/game");
    Files.writeString(
        Files.createDirectories(earlier.resolve("data")).resolve("earlier"), "earlier");
    Contents.note(earlier);
    GameZip.write(earlier, "game", earlier.resolveSibling("test-1.0-linux-x64.zip"), share -> {});
    Map<String, String> before = Checkout.files(earlier.getParent());

    assertThatThrownBy(
            () ->
                export(
                    folder,
                    folder.saved(),
                    headway -> {
                      if (headway.doing().startsWith("Starting")) {
                        Stream.of(earlier.getParent().toFile().listFiles())
                            .forEach(
                                work ->
                                    Folders.discard(work.toPath().resolve("game/data/project")));
                      }
                    }))
        .hasMessageContaining("The exported game did not start");
    assertThat(Checkout.files(earlier.getParent())).isEqualTo(before);

    assertThatThrownBy(
            () ->
                export(
                    folder,
                    folder.saved(),
                    headway -> {
                      if (headway.share() > 0) {
                        Thread.currentThread().interrupt();
                      }
                    }))
        .isInstanceOf(InterruptedException.class);
    assertThat(Checkout.files(earlier.getParent())).isEqualTo(before);
  }

  @Test
  void aNamesakeDoesNotStandInForAPlaythroughInTheExportedGame() throws Exception {
    yard.put(playthrough(new Wait(0.1)));
    yard.put(playthrough(new Wait(0.2)));
    ProjectFolder folder = yard.saveTo(scratch.resolve("project"));
    Id first = folder.saved().all(Playthrough.class).get(0).id();
    String lost = "game/data/project/" + folder.saved().locate(first).orElseThrow().file();
    assertThatThrownBy(
            () ->
                export(
                    folder,
                    folder.saved(),
                    headway -> {
                      if (headway.doing().endsWith("in that game")) {
                        Stream.of(scratch.resolve("exports").toFile().listFiles())
                            .forEach(work -> work.toPath().resolve(lost).toFile().delete());
                      }
                    }))
        .hasMessageContaining("It failed in the exported game");
  }

  @Test
  void aJdkThatWillNotDoIsRefusedBeforeAnythingIsRun() throws Exception {
    yard.put(playthrough(new Wait(0.1)));
    ProjectFolder folder = yard.saveTo(scratch.resolve("project"));
    List<Integer> steps = new ArrayList<>();
    assertThatThrownBy(
            () ->
                Exporter.export(
                    Installation.current(),
                    folder,
                    folder.saved(),
                    List.of(new Order(Target.LINUX, scratch.resolve("out"), scratch)),
                    headway -> steps.add(headway.step())))
        .hasMessageContainingAll("Linux: The player cannot be built", "jmods");
    assertThat(steps).containsExactly(0);
  }
}
