package dev.deckle.shared.validation;

import dev.deckle.shared.flatten.Resolution;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Runs every check. */
public final class Validation {
  private Validation() {}

  /**
   * Takes a project as it is stored. What is wrong in a prefab is said once, and not again for each
   * instance.
   */
  public static List<Problem> of(Project stored, Meshes meshes) {
    return of(stored, meshes, new Recall());
  }

  /** For a project that is checked again after each edit. */
  public static List<Problem> of(Project stored, Meshes meshes, Recall recall) {
    return of(stored, meshes, recall, true);
  }

  /** Leaves out the jump checks, which take a while and only warn. */
  public static List<Problem> beforePlay(Project stored, Meshes meshes) {
    return of(stored, meshes, new Recall(), false);
  }

  private static List<Problem> of(Project stored, Meshes meshes, Recall recall, boolean withJumps) {
    Resolution resolution = Resolution.of(stored);
    Project project = resolution.project();
    Findings findings = new Findings(project);
    resolution
        .faults()
        .forEach((id, why) -> findings.error(project.find(id, Named.class).orElseThrow(), why));
    new DeclarationChecks(project, findings).run(recall);
    new LevelChecks(project, findings).run();
    CurveChecks.run(project, findings);
    EffectChecks.run(project, findings);
    SoundChecks.run(project, findings);
    new MenuChecks(project, findings).run();
    ComponentChecks.run(project, meshes, findings);
    HandChecks.run(project, findings);
    new PuzzleChecks(project, findings).run();
    CompanionChecks.run(project, findings);
    new TerrainChecks(project, findings).run();
    LinkingChecks.run(resolution, meshes, findings);
    new AnchorChecks(project, meshes).run(findings);
    new RuleChecks(project, findings).run();
    new ScreenChecks(project, findings).run();
    new PlaythroughChecks(project, findings).run();
    new AssetChecks(project, meshes, findings).run(recall);
    new TimelineChecks(project, meshes, findings).run();
    if (withJumps) {
      JumpChecks.of(project, meshes).stream()
          .filter(result -> !result.holds())
          .forEach(result -> findings.warning(result.mark(), result.message()));
    }
    List<Problem> all = findings.problems();
    Set<String> said =
        all.stream()
            .map(problem -> problem.place().subject() + problem.message())
            .collect(Collectors.toSet());
    return all.stream()
        .filter(
            problem ->
                Optional.ofNullable(problem.place().subject())
                    .map(Id::new)
                    .flatMap(id -> resolution.instanceOf(id).map(instance -> instance.inwards(id)))
                    .filter(origin -> said.contains(origin + problem.message()))
                    .isEmpty())
        .toList();
  }
}
