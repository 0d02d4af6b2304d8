package dev.deckle.runtime.app;

import dev.deckle.runtime.platform.desktop.DryRun;
import dev.deckle.runtime.platform.desktop.HeadStart;
import dev.deckle.runtime.platform.desktop.Session;
import dev.deckle.runtime.run.EarlyTitle;
import dev.deckle.runtime.run.Run;
import dev.deckle.runtime.save.Saves;
import dev.deckle.shared.io.AssetFiles;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.project.GameIcon;
import dev.deckle.shared.project.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine;

/**
 * Starts a project as the player would, unseen and unheard. Its arguments are that project, and a
 * folder for a save. The player image is built with it.
 */
public final class DryRunMain {
  private DryRunMain() {}

  public static void main(String[] arguments) {
    Locale.setDefault(Locale.ROOT);
    Exit.after(
        "player",
        () -> {
          PlayerOptions options = new PlayerOptions();
          new CommandLine(options).parseArgs(arguments[0]);
          new HeadStart().awaitLibraries();
          ProjectFolder folder = new ProjectFolder(options.folder);
          Project project = folder.saved();
          AssetFiles files = folder.models();
          String language = SystemLanguage.in(project, "", Locale.ENGLISH);
          Saves saves = new Saves(Path.of(arguments[1]));
          DryRun.of(
              new Session(
                  project.settings().name(),
                  List.of(GameIcon.of(project, files, 32)),
                  files,
                  files,
                  () -> EarlyTitle.of(project, files, saves, language),
                  () -> {
                    Run run = Run.resuming(project, files, saves, null, language, 1);
                    run.openTitle();
                    return run;
                  },
                  0,
                  null));
          return 0;
        });
  }
}
