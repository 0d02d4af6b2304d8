package dev.deckle.shared.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NativesFolderTest {
  @TempDir Path cache;

  /** Holds a folder until its input is closed. */
  public static void main(String[] arguments) throws IOException {
    NativesFolder.Claim claim = NativesFolder.claimIn(Path.of(arguments[0])).orElseThrow();
    System.out.println(claim.folder().getFileName());
    System.in.readAllBytes();
    claim.lock().close();
  }

  @Test
  void livingProcessesNeverShareAFolderAndThatOfOneWhichDiedIsUsedAgain() throws Exception {
    Process other = new ProcessBuilder(Checkout.java("en", getClass(), cache)).start();
    Path others;
    try {
      others = cache.resolve(other.inputReader().readLine());
      assertThat(claimAndFree()).isNotEqualTo(others);
    } finally {
      other.destroyForcibly().waitFor();
    }
    assertThat(claimAndFree()).isEqualTo(others);
  }

  @Test
  void aCacheThatCannotBeWrittenGivesNoFolder() throws IOException {
    assertThat(NativesFolder.claimIn(Files.createFile(cache.resolve("file")))).isEmpty();
  }

  private Path claimAndFree() throws IOException {
    NativesFolder.Claim claim = NativesFolder.claimIn(cache).orElseThrow();
    claim.lock().close();
    return claim.folder();
  }
}
