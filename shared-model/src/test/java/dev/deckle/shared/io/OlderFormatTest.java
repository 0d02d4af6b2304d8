package dev.deckle.shared.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deckle.shared.Yard;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.FileRef;
import dev.deckle.shared.timeline.AnimateVector;
import dev.deckle.shared.timeline.Animated;
import dev.deckle.shared.timeline.Clip;
import dev.deckle.shared.timeline.FadeScreen;
import dev.deckle.shared.timeline.Timeline;
import dev.deckle.shared.timeline.Track;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OlderFormatTest {
  private static final String TIMELINE = "timelines/opening.json";

  @TempDir Path root;
  private SceneObject gate;

  @BeforeEach
  void saveInFormatOne() throws IOException {
    Yard yard = new Yard();
    gate = yard.box("Gate", Vec3.UP, Vec3.ONE);
    yard.saveTo(root);
    Yard.stateFormat(root, 1);
    Files.createDirectories(root.resolve("timelines"));
    Files.writeString(
        root.resolve(TIMELINE),
        """
        {"id": "opening", "name": "Opening", "mood": "calm", "clips": [
          {"id": "rise", "name": "Rise", "delay": 1, "effect": {"type": "move-object", "object": "%s", "by": [0, 3, 0]}},
          {"id": "dim", "name": "Dim", "effect": {"type": "fade-screen", "opacity": 40}}]}
        """
            .formatted(gate.id()));
  }

  @Test
  void itIsReadAsTodaysAndNothingIsWritten() throws IOException {
    Map<String, String> before = files(root);
    ProjectFolder folder = new ProjectFolder(root);
    Timeline opening = folder.saved().all(Timeline.class).get(0);
    assertThat(opening.tracks()).extracting(Track::name).containsExactly("Rise", "Dim");
    assertThat(opening.clips())
        .extracting(Clip::effect)
        .containsExactly(
            AnimateVector.by(Animated.of(Target.of(gate), "placement.position"), new Vec3(0, 3, 0)),
            new FadeScreen(Colour.BLACK, 40));
    assertThat(new ProjectFolder(root).saved()).isEqualTo(folder.saved());
    assertThatThrownBy(() -> folder.save(renamed(folder.saved()))).hasMessageContaining("format 1");
    assertThat(files(root)).isEqualTo(before);
  }

  @Test
  void anUpgradeKeepsABackupByteForByteAndChangesNoValue() throws IOException {
    Map<String, String> before = files(root);
    ProjectFolder folder = new ProjectFolder(root);
    Project read = folder.saved();
    Path promised = folder.older().orElseThrow().backup();

    assertThat(folder.upgrade()).contains(promised);
    assertThat(files(promised)).isEqualTo(before);
    assertThat(new ProjectFolder(root).older()).isEmpty();
    assertThat(new ProjectFolder(root).saved()).isEqualTo(read);
    assertThat(root.resolve(TIMELINE))
        .content()
        .contains("\"mood\": \"calm\"")
        .doesNotContain("move-object");
    assertThat(folder.upgrade()).isEmpty();
    folder.save(renamed(read));
    assertThat(new ProjectFolder(root).saved().settings().name()).isEqualTo("Renamed");
  }

  @Test
  void anOlderBranchThatIsCheckedOutIsReadAsItsFormatAndNeverReplacesABackup() throws IOException {
    ProjectFolder folder = new ProjectFolder(root);
    Project read = folder.saved();
    Path first = folder.upgrade().orElseThrow();
    Folders.copy(first.resolve("project.json"), root.resolve("project.json"));
    Folders.copy(first.resolve(TIMELINE), root.resolve(TIMELINE));
    folder.accept(folder.look());
    assertThat(folder.saved()).isEqualTo(read);
    assertThat(folder.upgrade()).contains(root.resolve("backups/format-1-2"));
  }

  @Test
  void withADamagedFileOrNoPlaceForABackupNothingIsUpgraded() throws IOException {
    Path damaged = Files.writeString(root.resolve("timelines/torn.json"), "{\"clips\": [");
    assertRefused("timelines/torn.json");
    Files.delete(damaged);
    Files.writeString(root.resolve("backups"), "a note");
    assertRefused("Could not upgrade");
  }

  private void assertRefused(String words) throws IOException {
    Map<String, String> before = files(root);
    assertThatThrownBy(new ProjectFolder(root)::upgrade)
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(words);
    assertThat(files(root)).isEqualTo(before);
  }

  private static Project renamed(Project project) {
    return project.with(Layout.SETTINGS, Yard.with(project.settings(), "name", "Renamed"));
  }

  private static Map<String, String> files(Path folder) throws IOException {
    Map<String, String> files = new TreeMap<>();
    try (Stream<Path> tree = Files.walk(folder)) {
      for (Path file : tree.filter(Files::isRegularFile).toList()) {
        files.put(
            folder.relativize(file).toString(), FileRef.of("", Files.readAllBytes(file)).hash());
      }
    }
    return files;
  }
}
