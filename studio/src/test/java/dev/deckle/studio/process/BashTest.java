package dev.deckle.studio.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BashTest {
  @TempDir Path disk;

  private Path file(String name) throws IOException {
    Path file = disk.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.createFile(file);
  }

  @Test
  void theShellOfTheGitOnThePathIsTakenAndNotThatOfTheLinuxSubsystem() throws IOException {
    Path system = file("Windows/System32/bash.exe").getParent();
    Path git = file("tools/Git/cmd/git.exe").getParent();
    Path bash = file("tools/Git/bin/bash.exe");
    assertThat(Bash.ofGit(Map.of("PATH", system + ";\"broken;;" + git)::get)).contains(bash);
    assertThat(Bash.ofGit(Map.of("PATH", system.toString())::get)).isEmpty();
  }

  @Test
  void aGitThatIsNotOnThePathIsFoundWhereItsInstallerPutsIt() throws IOException {
    file("Program Files/Git/cmd/git.exe");
    Path bash = file("Program Files/Git/bin/bash.exe");
    assertThat(Bash.ofGit(Map.of("ProgramFiles", disk.resolve("Program Files").toString())::get))
        .contains(bash);
  }
}
