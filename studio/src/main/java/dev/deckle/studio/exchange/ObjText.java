package dev.deckle.studio.exchange;

import dev.deckle.shared.geometry.mesh.Triangle;
import dev.deckle.shared.math.Vec3;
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

  @Override
  public String toString() {
    return text.toString();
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
