package dev.deckle.shared.protocol;

import dev.deckle.shared.math.Numbers;
import java.util.List;

/**
 * The results of a project's playthroughs.
 *
 * @param levels the names of the levels that can be won
 */
public record TestReport(List<String> levels, List<Run> playthroughs) {
  /**
   * One playthrough's result.
   *
   * @param won the levels in which a win action ran
   * @param seconds of game time
   * @param failure the step, the place and what was expected; empty for a pass
   */
  public record Run(String name, boolean passed, List<String> won, double seconds, String failure) {
    @Override
    public String toString() {
      return passed
          ? "passed  " + name + " (" + Numbers.brief(seconds, 1) + " s of play)"
          : "FAILED  " + name + ": " + failure;
    }
  }

  public boolean allPassed() {
    return playthroughs.stream().allMatch(Run::passed);
  }
}
