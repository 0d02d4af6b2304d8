package dev.deckle.shared.problem;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where a problem is.
 *
 * @param file relative to the project's folder, where it is one of the project's
 * @param within the spot in the file, in words; empty for the whole file
 * @param subject the id of the thing to select in order to mend it
 */
public record Place(String file, String within, @Nullable String subject) {
  public static Place of(String file) {
    return new Place(file, "", null);
  }

  public static Place of(Path file) {
    return of(file.toString());
  }

  /** For the studio, where a thing that has a name needs no file. */
  public String inWords() {
    return subject == null || within.isEmpty() ? toString() : within;
  }

  @Override
  public String toString() {
    return within.isEmpty() ? file : file + ", " + within;
  }
}
