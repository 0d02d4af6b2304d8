package dev.deckle.studio.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deckle.shared.Checkout;
import dev.deckle.shared.Yard;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.studio.process.Installation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@org.junit.jupiter.api.condition.EnabledOnOs(
    value = org.junit.jupiter.api.condition.OS.LINUX,
    architectures = "amd64")
class ExporterTest {
  @TempDir Path scratch;
  private final Exporter exporter = new Exporter(Installation.current(), Target.LINUX, doing -> {});

  @Test
  void theGameRunsMovedWithNoJavaUnderAnyLocale() throws Exception {
    ProjectFolder sample = new ProjectFolder(Checkout.samples().get(0));
    exporter.export(sample, sample.saved(), scratch.resolve("out"));
    String launcher = exporter.export(sample, sample.saved(), scratch.resolve("out"));
    Path moved = Files.move(scratch.resolve("out"), scratch.resolve("Игра ü"));
    Path picture = scratch.resolve("picture.png");
    ProcessBuilder game =
        new ProcessBuilder(
            moved.resolve(launcher).toString(),
            "--size=320x180",
            "--playthrough=" + sample.saved().all(Playthrough.class).get(0).name(),
            "--screenshot=" + picture);
    game.environment().keySet().retainAll(Set.of("DISPLAY", "XAUTHORITY"));
    game.environment()
        .putAll(
            Map.of(
                "PATH", "/nonexistent", "LC_ALL", "tr_TR.ISO-8859-9", "HOME", scratch.toString()));
    Checkout.Result result = Checkout.run(game);
    assertThat(result.out()).as(result.err()).startsWith("passed");
    assertThat(ImageIO.read(picture.toFile()).getWidth()).isEqualTo(320);
  }

  @Test
  void aFolderWithOtherFilesOrAProjectWithErrorsIsRefused() throws Exception {
    Yard yard = new Yard();
    ProjectFolder folder = yard.saveTo(scratch.resolve("project"));
    Path out = scratch.resolve("out");
    assertThatThrownBy(() -> exporter.export(folder, folder.saved().without(Yard.JUMP.id()), out))
        .hasMessageContaining("Jump curve");
    assertThat(out).doesNotExist();
    exporter.export(folder, folder.saved(), out);
    Path notes = Files.writeString(out.resolve("data/notes.txt"), "mine");
    assertThatThrownBy(() -> exporter.export(folder, folder.saved(), out))
        .hasMessageContaining("data/notes.txt, which no export made");
    assertThat(notes).hasContent("mine");
  }
}
