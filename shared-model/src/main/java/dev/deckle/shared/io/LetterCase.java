package dev.deckle.shared.io;

import dev.deckle.shared.model.Model;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.project.Project;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Finds paths that are one file on Windows and macOS, and two on Linux. */
final class LetterCase {
  private LetterCase() {}

  static List<Problem> problems(Project project, Set<String> onDisk) {
    Set<String> paths = new TreeSet<>(onDisk);
    paths.addAll(project.parts().keySet());
    project.all(Model.class).forEach(model -> paths.add(model.file().path()));
    Map<String, String> seen = new HashMap<>();
    List<Problem> problems = new ArrayList<>();
    for (String path : paths) {
      String twin = seen.put(path.toLowerCase(Locale.ROOT), path);
      if (twin != null) {
        problems.add(
            Problem.error(
                Place.of(twin),
                "This path differs only in letter case from "
                    + path
                    + ", and not every system tells them apart. Rename the file."));
      }
    }
    return problems;
  }
}
