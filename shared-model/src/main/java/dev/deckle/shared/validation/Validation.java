package dev.deckle.shared.validation;

import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.project.Project;
import java.util.List;

/** Runs every check. */
public final class Validation {
  private Validation() {}

  public static List<Problem> of(Project project, Meshes meshes) {
    Findings findings = new Findings(project);
    new DeclarationChecks(project, findings).run();
    new LevelChecks(project, findings).run();
    new AssetChecks(project, meshes, findings).run();
    return findings.problems();
  }
}
