package dev.deckle.studio.ui;

import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.validation.JumpChecks;
import dev.deckle.studio.document.Document;
import java.util.List;
import java.util.Optional;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** How the jump checks of the level that is shown come out, worked out off the UI thread. */
public final class JumpResults {
  private record Question(Project project, Level level) {}

  private final Document document;
  private final Latest<Question, List<JumpChecks.Result>> latest;

  /** {@code arrived} hears of each newer answer. */
  public JumpResults(Workbench workbench, Runnable arrived) {
    document = workbench.document();
    Meshes meshes = document.folder().models();
    latest =
        new Latest<>(
            question -> JumpChecks.of(question.project, meshes, question.level),
            arrived,
            failure -> workbench.jobs().report("The jump checks could not be played", failure));
  }

  /**
   * During a drag it may be a moment behind. Empty in a prefab, and where the level has no player
   * who can jump.
   */
  public Optional<JumpChecks.Result> of(SceneObject mark) {
    return document.arrangement().orElse(null) instanceof Level level
        ? latest.ask(new Question(document.project(), level)).stream()
            .flatMap(answered -> answered.answer().stream())
            .filter(result -> result.mark().id().equals(mark.id()))
            .findFirst()
        : Optional.empty();
  }

  public static Ikon badge(JumpChecks.Result result) {
    return result.holds() ? MaterialDesignC.CHECK_BOLD : MaterialDesignA.ALERT;
  }
}
