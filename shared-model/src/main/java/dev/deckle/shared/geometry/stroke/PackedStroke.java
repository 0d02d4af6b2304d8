package dev.deckle.shared.geometry.stroke;

import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A stroke as a save has it. Its many numbers are in Base64, which is short and exact. */
public record PackedStroke(Colour colour, double width, String lines, String ribbon) {
  /** Runs of points, each with how many points there are up to its last. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Runs(int[] ends, float[] numbers) {
    String text() {
      ByteBuffer bytes = ByteBuffer.allocate(4 * (1 + ends.length + numbers.length));
      bytes.asIntBuffer().put(ends.length).put(ends);
      bytes.position(4 * (1 + ends.length)).asFloatBuffer().put(numbers);
      return Base64.getEncoder().encodeToString(bytes.array());
    }

    static Optional<Runs> of(String text, int stride, int shortest) {
      try {
        ByteBuffer bytes = ByteBuffer.wrap(Base64.getDecoder().decode(text));
        int count = bytes.getInt();
        if (count < 0 || count > bytes.remaining() / 4) {
          return Optional.empty();
        }
        int[] ends = new int[count];
        long points = 0;
        for (int i = 0; i < count; i++) {
          ends[i] = bytes.getInt();
          if (ends[i] < points + shortest) {
            return Optional.empty();
          }
          points = ends[i];
        }
        float[] numbers = new float[bytes.remaining() / 4];
        bytes.asFloatBuffer().get(numbers);
        return numbers.length == points * stride
            ? Optional.of(new Runs(ends, numbers))
            : Optional.empty();
      } catch (IllegalArgumentException | BufferUnderflowException damaged) {
        return Optional.empty();
      }
    }

    List<List<Vec3>> lines() {
      return IntStream.range(0, ends.length)
          .mapToObj(
              line ->
                  IntStream.range(line == 0 ? 0 : ends[line - 1], ends[line])
                      .mapToObj(point -> Vec3.at(numbers, 3 * point))
                      .toList())
          .toList();
    }
  }

  public static PackedStroke of(Stroke stroke) {
    int[] ends = stroke.lines().stream().mapToInt(List::size).toArray();
    Arrays.parallelPrefix(ends, Integer::sum);
    List<Vec3> points = stroke.lines().stream().flatMap(List::stream).toList();
    float[] numbers = new float[3 * points.size()];
    for (int i = 0; i < points.size(); i++) {
      Section.put(numbers, 3 * i, points.get(i));
    }
    return new PackedStroke(
        stroke.colour(),
        stroke.width(),
        new Runs(ends, numbers).text(),
        new Runs(stroke.ribbon().ends(), stroke.ribbon().corners()).text());
  }

  /** Empty where the text is damaged. */
  public Optional<Stroke> unpacked() {
    return Runs.of(lines, 3, 1)
        .flatMap(
            middle ->
                Runs.of(ribbon, Ribbon.STRIDE, 3)
                    .map(
                        paint ->
                            new Stroke(
                                colour,
                                width,
                                middle.lines(),
                                new Ribbon(paint.numbers, paint.ends))));
  }
}
