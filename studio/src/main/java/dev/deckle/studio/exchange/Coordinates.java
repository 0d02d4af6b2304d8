package dev.deckle.studio.exchange;

import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Words;
import java.util.Arrays;
import java.util.List;

/** Points and planes as the command line writes them: numbers with commas between. */
public final class Coordinates {
  private Coordinates() {}

  /** From {@code X,Y,Z}. Throws an {@link IllegalArgumentException} that says what is wrong. */
  public static Vec3 point(String text) {
    double[] numbers = numbers(text, "X,Y,Z");
    return new Vec3(numbers[0], numbers[1], numbers[2]);
  }

  /** From {@code X,Y,Z,NX,NY,NZ}. */
  public static Plane plane(String text) {
    double[] numbers = numbers(text, "X,Y,Z,NX,NY,NZ");
    Plane plane =
        new Plane(
            new Vec3(numbers[0], numbers[1], numbers[2]),
            new Vec3(numbers[3], numbers[4], numbers[5]));
    if (!(plane.normal().length() > 0.5)) {
      throw new IllegalArgumentException(
          "The normal in "
              + Words.quoted(text)
              + " has no length. Give a direction, such as 0,1,0.");
    }
    return plane;
  }

  private static double[] numbers(String text, String form) {
    List<String> parts = Arrays.stream(text.split(",", -1)).map(String::strip).toList();
    if (parts.size() != form.split(",", -1).length
        || !parts.stream()
            .allMatch(part -> part.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,2})?"))) {
      throw new IllegalArgumentException(
          Words.quoted(text)
              + " is not "
              + form
              + ". Write numbers with a decimal point, and commas between them.");
    }
    return parts.stream().mapToDouble(Double::parseDouble).toArray();
  }
}
