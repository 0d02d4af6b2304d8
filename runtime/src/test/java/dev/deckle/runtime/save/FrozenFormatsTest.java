package dev.deckle.runtime.save;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.runtime.autopilot.Autopilot;
import dev.deckle.shared.Checkout;
import dev.deckle.shared.io.Folders;
import dev.deckle.shared.io.OlderFormat;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.io.migration.Format;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.protocol.TestReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * What each format's Deckle made must go on opening. If this fails, mend the code: the frozen files
 * never change.
 */
class FrozenFormatsTest {
  private static final Path FROZEN = Checkout.HOME.resolve("runtime/src/test/frozen");

  @TempDir Path scratch;

  static IntStream formats() {
    return IntStream.rangeClosed(1, Format.CURRENT - 1);
  }

  @ParameterizedTest
  @MethodSource("formats")
  void aProjectOpensWholeAndIsWonByItsPlaythroughs(int format) throws IOException {
    Folders.copy(FROZEN.resolve("format-" + format + "/project"), scratch.resolve("project"));
    ProjectFolder folder = new ProjectFolder(scratch.resolve("project"));
    assertThat(folder.older().map(OlderFormat::format).orElse(Format.CURRENT)).isEqualTo(format);
    Project project = folder.saved();
    assertThat(folder.problemsForPlay(project))
        .noneMatch(problem -> problem.isError() || problem.message().contains("does not know"));
    assertThat(project.all(Playthrough.class))
        .isNotEmpty()
        .allSatisfy(
            playthrough -> {
              TestReport.Run run = Autopilot.run(project, folder.models(), playthrough, "en");
              assertThat(run.failure()).isEmpty();
              assertThat(run.won()).isNotEmpty();
            });
    folder.upgrade();
    assertThat(new ProjectFolder(folder.root()).saved()).isEqualTo(project);
  }
}
