package dev.deckle.shared.validation;

import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.project.Project;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/**
 * Keeps what the checks that read every string key found, so that an edit of something else does
 * not repeat them. Keep one from edit to edit. Safe on any thread.
 */
public final class Recall {
  /** The checks that are kept. */
  enum Check {
    KEY_FIELDS,
    KEY_NAMES_AND_SOURCES
  }

  private record Outcome(List<?> read, List<Problem> problems) {}

  private final Map<Check, Outcome> outcomes = new ConcurrentHashMap<>();

  /** Runs a check, unless {@code read}, which is all that it depends on, is as it was last time. */
  List<Problem> of(Check check, List<?> read, Project project, Consumer<Findings> run) {
    Outcome last = outcomes.get(check);
    if (last != null && last.read.equals(read)) {
      outcomes.put(check, new Outcome(read, last.problems));
      return last.problems;
    }
    Findings findings = new Findings(project);
    run.accept(findings);
    outcomes.put(check, new Outcome(read, findings.problems()));
    return findings.problems();
  }
}
