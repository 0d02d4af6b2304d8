package dev.deckle.studio.play;

import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.protocol.Messages;
import dev.deckle.shared.protocol.TestReport;
import dev.deckle.studio.process.Installation;
import dev.deckle.studio.process.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Plays or tests a value of a project, saved or not, from a temporary copy. Both block. */
public record Plays(Installation installation, ProjectFolder folder, Project project) {
  /** Returns when the game's window closes. */
  public void play(List<String> playerOptions) throws IOException, InterruptedException {
    try (Scratch scratch = new Scratch()) {
      run(scratch, "PlayerMain", playerOptions);
    }
  }

  public TestReport test() throws IOException, InterruptedException {
    try (Scratch scratch = new Scratch()) {
      Path report = scratch.file("report.json");
      run(scratch, "TestWorker", List.of(report.toString()));
      return Messages.read(report, TestReport.class);
    }
  }

  private void run(Scratch scratch, String entryPoint, List<String> arguments)
      throws IOException, InterruptedException {
    Refusal.ifErrors(folder.problems(project));
    Path copy = scratch.file("project");
    folder.copyTo(copy, project);
    scratch.run(
        installation.runtime(
            entryPoint, Stream.concat(Stream.of(copy.toString()), arguments.stream()).toList()),
        Place.of(project.settings().name()),
        "The game stopped.");
  }
}
