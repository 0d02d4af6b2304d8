package dev.deckle.studio.play;

import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.protocol.Messages;
import dev.deckle.shared.protocol.RecordedSteps;
import dev.deckle.shared.protocol.TestReport;
import dev.deckle.shared.schema.Id;
import dev.deckle.studio.process.Installation;
import dev.deckle.studio.process.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Plays or tests a value of a project, saved or not, from a temporary copy. Each call blocks. */
public record Plays(Installation installation, ProjectFolder folder, Project project) {
  /** Returns when the game's window closes. */
  public void play(List<String> playerOptions) throws IOException, InterruptedException {
    try (Scratch scratch = new Scratch()) {
      run(scratch, "PlayerMain", playerOptions);
    }
  }

  /**
   * Runs the playthroughs with some ids, or with none, all. Results are in the order of their
   * files.
   */
  public TestReport test(List<Id> only) throws IOException, InterruptedException {
    return ask("TestWorker", only.stream().map(Id::text).toList(), TestReport.class);
  }

  /** Makes steps of a recording of this value of the project. */
  public RecordedSteps transcribe(Path recording) throws IOException, InterruptedException {
    return ask("StepsWorker", List.of(recording.toString()), RecordedSteps.class);
  }

  private <T extends Record> T ask(String worker, List<String> arguments, Class<T> answer)
      throws IOException, InterruptedException {
    try (Scratch scratch = new Scratch()) {
      Path result = scratch.file("result.json");
      run(
          scratch,
          worker,
          Stream.concat(Stream.of(result.toString()), arguments.stream()).toList());
      return Messages.read(result, answer);
    }
  }

  private void run(Scratch scratch, String entryPoint, List<String> arguments)
      throws IOException, InterruptedException {
    Refusal.ifErrors(folder.problemsForPlay(project));
    Path copy = scratch.file("project");
    folder.copyTo(copy, project);
    scratch.run(
        installation.runtime(
            entryPoint, Stream.concat(Stream.of(copy.toString()), arguments.stream()).toList()),
        Place.of(project.settings().name()),
        "The game stopped.");
  }
}
