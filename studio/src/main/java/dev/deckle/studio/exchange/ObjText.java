package dev.deckle.studio.exchange;

import dev.deckle.shared.geometry.mesh.Triangle;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes positions and faces as an OBJ file. */
public final class ObjText {
  private final StringBuilder text = new StringBuilder();
  private final Map<Vec3, Integer> numbers = new HashMap<>();

  /** Starts a group ({@code g}) or an object ({@code o}), unless it has no faces. */
  public ObjText add(String heading, List<Triangle> faces) {
    if (!faces.isEmpty()) {
      text.append(heading).append('\n');
    }
    for (Triangle face : faces) {
      String corners =
          "f " + number(face.a()) + " " + number(face.b()) + " " + number(face.c()) + "\n";
      text.append(corners);
    }
    return this;
  }

  /** Makes the file's folder too. */
  public void writeTo(Path file) {
    try {
      Files.createDirectories(file.toAbsolutePath().resolve("..").normalize());
      Files.writeString(file, text);
    } catch (IOException failure) {
      throw new Refusal(
          Place.of(file),
          "It could not be written: "
              + Refusal.cause(failure)
              + ". Choose a place that you can write to.");
    }
  }

  private int number(Vec3 point) {
    Integer known = numbers.putIfAbsent(point, numbers.size() + 1);
    if (known != null) {
      return known;
    }
    text.append("v ")
        .append(point.x())
        .append(' ')
        .append(point.y())
        .append(' ')
        .append(point.z())
        .append('\n');
    return numbers.size();
  }
}
