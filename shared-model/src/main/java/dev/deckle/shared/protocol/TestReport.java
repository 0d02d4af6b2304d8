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
   * How one playthrough has gone so far.
   *
   * @param won the levels in which a win action ran
   * @param seconds of game time
   * @param failure the step, the place and what was expected; empty unless it has failed
   * @param step the index of the step that is under way or has failed; after a pass, how many there
   *     are
   * @param finished whether it has passed or failed
   */
  public record Run(
      String name, List<String> won, double seconds, String failure, int step, boolean finished) {
    public boolean passed() {
      return finished && !failed();
    }

    public boolean failed() {
      return !failure.isEmpty();
    }

    @Override
    public String toString() {
      if (failed()) {
        return "FAILED  " + name + ": " + failure;
      }
      return finished
          ? "passed  " + name + " (" + Numbers.brief(seconds, 1) + " s of play)"
          : "stopped " + name + " at step " + (step + 1);
    }
  }

  public boolean allPassed() {
    return playthroughs.stream().allMatch(Run::passed);
  }
}
