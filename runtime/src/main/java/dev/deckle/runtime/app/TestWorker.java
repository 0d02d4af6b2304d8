package dev.deckle.runtime.app;

import dev.deckle.runtime.run.Run;
import dev.deckle.shared.flatten.Resolution;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.protocol.Messages;
import dev.deckle.shared.protocol.TestReport;
import dev.deckle.shared.scene.Level;
import java.nio.file.Path;
import java.util.List;

/**
 * Runs playthroughs of a project that has no errors, in the order of their files. Arguments:
 * PROJECT RESULT [ID...]; with no id it runs all.
 */
public final class TestWorker {
  private TestWorker() {}

  public static void main(String[] arguments) {
    Exit.after(
        "player",
        () -> {
          ProjectFolder folder = new ProjectFolder(Path.of(arguments[0]));
          Project project = folder.saved();
          List<String> wanted = List.of(arguments).subList(2, arguments.length);
          Messages.write(
              Path.of(arguments[1]),
              new TestReport(
                  Resolution.of(project).winnableLevels().stream().map(Level::name).toList(),
                  project.all(Playthrough.class).stream()
                      .filter(
                          playthrough ->
                              wanted.isEmpty() || wanted.contains(playthrough.id().text()))
                      .map(playthrough -> run(project, folder.models(), playthrough))
                      .toList()));
          return 0;
        });
  }

  private static TestReport.Run run(Project project, Meshes meshes, Playthrough playthrough) {
    try (Run run =
        Run.following(project, meshes, playthrough, project.settings().sourceLanguage())) {
      run.hurry(Long.MAX_VALUE);
      return run.result().orElseThrow();
    }
  }
}
