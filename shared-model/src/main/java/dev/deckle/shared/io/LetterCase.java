package dev.deckle.shared.io;

import static java.util.Objects.requireNonNullElse;

import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Finds paths that are one file on Windows and macOS, and two on Linux. */
final class LetterCase {
  private LetterCase() {}

  /** A folder such as "Levels" is read on Windows and macOS, and passed over on Linux. */
  static List<Problem> ofFolders(Disk disk) {
    return Stream.of(requireNonNullElse(disk.root().toFile().list(), new String[0]))
        .sorted()
        .flatMap(
            name ->
                Layout.FOLDERS.stream()
                    .map(Layout.Folder::name)
                    .filter(right -> right.equalsIgnoreCase(name) && !right.equals(name))
                    .map(
                        right ->
                            Problem.error(
                                Place.of(name + "/"),
                                "Not every system finds this folder, because of its letter case. Rename it to "
                                    + Words.quoted(right)
                                    + ", or move its files there.")))
        .toList();
  }

  static List<Problem> problems(Project project, Set<String> onDisk) {
    Set<String> paths = new TreeSet<>(onDisk);
    paths.addAll(project.parts().keySet());
    ProjectFolder.contentFiles(project).forEach(file -> paths.add(file.path()));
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
