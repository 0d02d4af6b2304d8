package dev.deckle.studio.app;

import static java.util.Objects.requireNonNullElse;

import dev.deckle.shared.io.UserFolders;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.studio.cli.DeckleCommand;
import dev.deckle.studio.process.Installation;
import java.nio.file.Path;
import java.util.Optional;
import java.util.logging.Logger;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.Stage;

/** The JavaFX application. */
public final class StudioApplication extends Application {
  /** Held, or its level is forgotten. It warns that JavaFX is on the class path, which is meant. */
  private static final Logger JAVAFX = Logger.getLogger("javafx");

  /** Returns when the window closes. */
  static void open(DeckleCommand.Opening opening) {
    if (System.getProperty("os.name").equals("Linux") && System.getenv("DISPLAY") == null) {
      throw new Refusal(
          Place.of("deckle studio"),
          "There is no display to open the studio on. Run it from a desktop, or see deckle --help for the commands that need none.");
    }
    JAVAFX.setLevel(java.util.logging.Level.SEVERE);
    // Without this, JavaFX leaves 3D blank on a software renderer.
    System.setProperty("prism.forceGPU", String.valueOf(!opening.stringsOnly()));
    System.setProperty("prism.lcdtext", "false");
    prepareAwt();
    launch(
        StudioApplication.class,
        "--strings=" + opening.stringsOnly(),
        "--project=" + opening.project().map(Path::toString).orElse(""));
  }

  /**
   * AWT only paints screens, and needs no display. But on Linux JavaFX 21 finds the user's input
   * method only once Xlib has been told to read XMODIFIERS, which starting AWT's toolkit does.
   */
  private static void prepareAwt() {
    if (!requireNonNullElse(System.getenv("XMODIFIERS"), "").contains("@im=")) {
      System.setProperty("java.awt.headless", "true");
    } else if (!java.awt.GraphicsEnvironment.isHeadless()) {
      java.awt.Toolkit unused = java.awt.Toolkit.getDefaultToolkit();
    }
  }

  @Override
  public void start(Stage stage) {
    Studio studio = new Studio(stage, Installation.current(), UserFolders.settings());
    studio.keepPlayerReady();
    if (Boolean.parseBoolean(getParameters().getNamed().get("strings"))) {
      studio.showStringsOnly();
    }
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, failure) -> Platform.runLater(() -> studio.reportCrash(failure)));
    Optional.ofNullable(getParameters().getNamed().get("project"))
        .filter(folder -> !folder.isEmpty())
        .ifPresent(folder -> studio.open(Path.of(folder)));
  }
}
