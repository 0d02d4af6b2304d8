package dev.deckle.shared.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import java.util.Arrays;
import java.util.List;

/** Recognises what git leaves in place of a file's real content. */
final class GitTraces {
  private static final byte[] POINTER = "version https://git-lfs.".getBytes(ISO_8859_1);
  private static final List<String> MARKERS = List.of("<<<<<<<", "=======", ">>>>>>>");

  private GitTraces() {}

  static void refusePointer(String file, byte[] content) {
    if (Arrays.equals(Arrays.copyOf(content, POINTER.length), POINTER)) {
      throw new Refusal(
          Place.of(file),
          "It is a Git LFS pointer, and not the file itself. Install Git LFS and run “git lfs pull”.");
    }
  }

  /** No line of valid JSON can start with a marker. */
  static void refuseConflictMarkers(String file, byte[] content) {
    List<String> lines = new String(content, ISO_8859_1).lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      if (MARKERS.stream().anyMatch(lines.get(i)::startsWith)) {
        throw new Refusal(
            new Place(file, "line " + (i + 1), null),
            "It has git conflict markers. Finish the merge in git; until then, saving leaves this file alone.");
      }
    }
  }
}
