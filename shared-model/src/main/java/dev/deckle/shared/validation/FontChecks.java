package dev.deckle.shared.validation;

import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.text.Typeface;
import dev.deckle.shared.text.Typefaces;
import java.util.ArrayList;
import java.util.List;

/** Checks that each font's file can be read. */
public final class FontChecks {
  private FontChecks() {}

  public static List<Problem> of(Project project, Typefaces files) {
    List<Problem> problems = new ArrayList<>();
    for (Typeface typeface : project.all(Typeface.class)) {
      try {
        files.fontOf(typeface);
      } catch (Refusal unreadable) {
        problems.addAll(AssetChecks.about(project, typeface, unreadable));
      }
    }
    return problems;
  }
}
