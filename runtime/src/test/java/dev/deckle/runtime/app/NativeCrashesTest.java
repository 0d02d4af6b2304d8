package dev.deckle.runtime.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NativeCrashesTest {
  /** Higher than any system gives a process. */
  private static final long ENDED = 2_000_000_000;

  @TempDir Path scratch;

  private NativeCrashes crashes() {
    return new NativeCrashes(scratch.resolve("save"), scratch.resolve("logs"));
  }

  private void ranAs(long pid) throws IOException {
    crashes().watchThisProcess();
    Path note = scratch.resolve("save/running-" + ProcessHandle.current().pid());
    Files.write(note, List.of(scratch.toString()), StandardOpenOption.APPEND);
    Files.move(note, note.resolveSibling("running-" + pid));
  }

  @Test
  void theReportOfAGameThatCrashedIsMovedToTheLogsAndToldOnce() throws IOException {
    ranAs(ENDED);
    Path report = Files.writeString(scratch.resolve("hs_err_pid" + ENDED + ".log"), "SIGSEGV");
    assertThat(crashes().collect().orElseThrow())
        .hasParent(scratch.resolve("logs"))
        .hasContent("SIGSEGV");
    assertThat(report).doesNotExist();
    assertThat(crashes().collect()).isEmpty();
  }

  @Test
  void aGameThatWasKilledOrIsStillRunningHasNotCrashed() throws IOException {
    assertThat(crashes().collect()).isEmpty();
    long running = ProcessHandle.current().parent().orElseThrow().pid();
    ranAs(ENDED);
    ranAs(running);
    assertThat(crashes().collect()).isEmpty();
    assertThat(scratch.resolve("save").toFile().list()).containsExactly("running-" + running);
  }
}
