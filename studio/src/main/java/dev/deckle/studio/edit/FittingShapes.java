package dev.deckle.studio.edit;

import dev.deckle.shared.geometry.hull.BlockOut;
import dev.deckle.shared.geometry.hull.Kit;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The models of the things to handle. They are at their real size and face along +Z, and what moves
 * has its origin on its pivot.
 */
final class FittingShapes {
  static final double DRAWER_PITCH = 0.27;
  static final double DRAWER_BASE = 0.12;
  static final Vec3 DOOR = new Vec3(0.9, 2.05, 0.05);

  /** The height of whatever stands on a post. */
  static final double WAIST = 1.1;

  private static final Surface WOOD = surface("Wood", 0xb98a5a);
  private static final Surface DARK_WOOD = surface("Dark wood", 0x7a5335);
  private static final Surface IRON = surface("Iron", 0x59636f);
  private static final Surface BRASS = surface("Brass", 0xe0b34a);
  private static final Surface RED = surface("Red paint", 0xd6453d);
  private static final Surface PAPER = surface("Paper", 0xf3ecd9);
  private static final Surface INK = surface("Ink", 0x22272e);

  /**
   * Each key's mark, as strokes between points of a grid two wide and four high. The last is the
   * cross that clears.
   */
  private static final List<String> MARKS =
      List.of(
          "00 20 24 04 00",
          "03 14 10",
          "04 24 22 02 00 20",
          "04 24 22 02 22 20 00",
          "04 02 22 24 20",
          "24 04 02 22 20 00",
          "24 04 00 20 22 02",
          "04 24 10",
          "02 04 24 20 00 02 22",
          "22 02 04 24 20 00",
          "01 23 12 03 21");

  private FittingShapes() {}

  static BlockOut chest() {
    Kit kit =
        new Kit(DARK_WOOD)
            .block(Vec3.ZERO, new Vec3(0.76, DRAWER_BASE - 0.01, 0.48))
            .block(new Vec3(0, DRAWER_BASE + 3 * DRAWER_PITCH, 0.01), new Vec3(0.86, 0.03, 0.54))
            .block(new Vec3(0, 0, -0.24), new Vec3(0.76, DRAWER_BASE + 3 * DRAWER_PITCH, 0.02));
    sides()
        .forEach(
            side ->
                kit.block(
                    new Vec3(0.39 * side, 0, 0),
                    new Vec3(0.02, DRAWER_BASE + 3 * DRAWER_PITCH, 0.5)));
    return kit.build();
  }

  static BlockOut drawer() {
    Kit kit =
        new Kit(WOOD)
            .block(Vec3.ZERO, new Vec3(0.68, 0.03, 0.44))
            .block(new Vec3(0, 0, 0.235), new Vec3(0.745, DRAWER_PITCH - 0.015, 0.03))
            .block(new Vec3(0, 0, -0.21), new Vec3(0.68, 0.2, 0.025));
    sides().forEach(side -> kit.block(new Vec3(0.353 * side, 0, 0), new Vec3(0.026, 0.2, 0.44)));
    kit.in(BRASS).trim().rod(new Vec3(-0.09, 0.14, 0.285), new Vec3(0.09, 0.14, 0.285), 0.009);
    sides()
        .forEach(
            side ->
                kit.rod(
                    new Vec3(0.07 * side, 0.14, 0.25), new Vec3(0.07 * side, 0.14, 0.285), 0.006));
    return kit.build();
  }

  static BlockOut doorFrame() {
    Kit kit =
        new Kit(DARK_WOOD)
            .block(new Vec3(0, DOOR.y() + 0.02, 0), new Vec3(DOOR.x() + 0.22, 0.1, 0.14));
    sides()
        .forEach(
            side ->
                kit.block(
                    new Vec3((DOOR.x() / 2 + 0.06) * side, 0, 0),
                    new Vec3(0.1, DOOR.y() + 0.02, 0.14)));
    return kit.build();
  }

  static BlockOut door() {
    Kit kit = new Kit(WOOD).block(new Vec3(DOOR.x() / 2, 0, 0), DOOR).trim().in(DARK_WOOD);
    Stream.of(0.18, 1.18)
        .forEach(
            y -> kit.block(new Vec3(DOOR.x() / 2, y, 0), new Vec3(0.58, 0.7, DOOR.z() + 0.008)));
    kit.in(BRASS).rod(new Vec3(0.82, 1.03, -0.075), new Vec3(0.82, 1.03, 0.075), 0.012);
    sides()
        .forEach(
            side ->
                kit.rod(
                    new Vec3(0.835, 1.03, 0.07 * side), new Vec3(0.7, 1.03, 0.07 * side), 0.011));
    return kit.build();
  }

  /** Its plate's front is at Z = 0, and is centred at {@link #WAIST}. */
  static BlockOut post() {
    return posted().build();
  }

  static BlockOut lever() {
    Vec3 way = new Vec3(0, 1, 0.6).unit();
    return new Kit(IRON)
        .rod(Vec3.ZERO, way.times(0.26), 0.013)
        .in(RED)
        .rod(way.times(0.26), way.times(0.38), 0.026)
        .in(BRASS)
        .trim()
        .rod(Vec3.RIGHT.times(-0.04), Vec3.RIGHT.times(0.04), 0.035)
        .build();
  }

  static BlockOut pipe() {
    return new Kit(IRON)
        .rod(Vec3.ZERO, Vec3.UP.times(1.8), 0.06)
        .trim()
        .rod(Vec3.ZERO, Vec3.UP.times(0.03), 0.12)
        .rod(Vec3.UP.times(WAIST - 0.1), Vec3.UP.times(WAIST + 0.1), 0.085)
        .in(BRASS)
        .rod(Vec3.UP.times(WAIST), new Vec3(0, WAIST, 0.16), 0.018)
        .build();
  }

  static BlockOut wheel() {
    Kit kit = new Kit(RED).hoop(Vec3.ZERO, 0.2, 0.04, 16).trim();
    IntStream.range(0, 5)
        .forEach(
            i ->
                kit.rod(
                    Vec3.ZERO, Quat.around(Vec3.BACK, 72 * i).turn(Vec3.UP.times(0.19)), 0.014));
    return kit.in(BRASS)
        .rod(Vec3.BACK.times(-0.02), Vec3.BACK.times(0.025), 0.04)
        .rod(Vec3.UP.times(0.2), new Vec3(0, 0.2, 0.06), 0.014)
        .build();
  }

  static BlockOut button() {
    return new Kit(RED).rod(Vec3.ZERO, Vec3.BACK.times(0.035), 0.05).build();
  }

  static BlockOut keypad() {
    return new Kit(IRON).block(new Vec3(0, -0.19, 0.01), new Vec3(0.24, 0.38, 0.02)).build();
  }

  /** From 0 to 9, and 10 for the key that clears. */
  static BlockOut key(int number) {
    Kit kit =
        new Kit(number > 9 ? RED : PAPER)
            .block(new Vec3(0, -0.026, 0.007), new Vec3(0.058, 0.052, 0.014))
            .trim()
            .in(INK);
    List<Vec3> points =
        Stream.of(MARKS.get(number).split(" ", -1))
            .map(
                point ->
                    new Vec3(
                        0.008 * (point.charAt(0) - '1'), 0.008 * (point.charAt(1) - '2'), 0.014))
            .toList();
    for (int i = 1; i < points.size(); i++) {
      Vec3 beyond = points.get(i).minus(points.get(i - 1)).unit().times(0.0015);
      kit.rod(points.get(i - 1).minus(beyond), points.get(i).plus(beyond), 0.002);
    }
    return kit.build();
  }

  /** A post with a keyhole in its plate, and a shelf. */
  static BlockOut lock() {
    return posted()
        .block(new Vec3(0, WAIST - 0.3, 0.06), new Vec3(0.3, 0.03, 0.24))
        .trim()
        .in(BRASS)
        .rod(Vec3.UP.times(WAIST), new Vec3(0, WAIST, 0.01), 0.05)
        .in(INK)
        .block(new Vec3(0, WAIST - 0.024, 0.008), new Vec3(0.012, 0.036, 0.008))
        .build();
  }

  /** Its tip is towards -X. */
  static BlockOut latchKey() {
    return new Kit(BRASS)
        .block(new Vec3(-0.02, -0.006, 0), new Vec3(0.1, 0.012, 0.012))
        .block(new Vec3(-0.055, -0.026, 0), new Vec3(0.024, 0.02, 0.012))
        .hoop(Vec3.RIGHT.times(0.052), 0.024, 0.014, 8)
        .build();
  }

  static BlockOut note() {
    Kit kit = new Kit(PAPER).block(Vec3.ZERO, new Vec3(0.21, 0.004, 0.3)).trim().in(INK);
    IntStream.range(0, 7)
        .forEach(
            line ->
                kit.block(
                    new Vec3(line == 6 ? -0.04 : 0, 0.004, 0.033 * (line - 3)),
                    new Vec3(line == 6 ? 0.08 : 0.16, 0.001, 0.004)));
    return kit.build();
  }

  static BlockOut crate() {
    Kit kit = new Kit(WOOD).block(Vec3.ZERO, Vec3.ONE.times(0.3)).trim().in(DARK_WOOD);
    Stream.of(0.03, 0.23).forEach(y -> kit.block(Vec3.UP.times(y), new Vec3(0.308, 0.04, 0.308)));
    return kit.build();
  }

  private static Kit posted() {
    return new Kit(IRON)
        .block(new Vec3(0, 0, -0.06), new Vec3(0.3, 0.03, 0.3))
        .block(new Vec3(0, 0, -0.06), new Vec3(0.08, WAIST, 0.06))
        .block(new Vec3(0, WAIST - 0.12, -0.03), new Vec3(0.2, 0.24, 0.06));
  }

  private static Stream<Integer> sides() {
    return Stream.of(-1, 1);
  }

  private static Surface surface(String name, int colour) {
    return Surface.plain(name, new Colour(colour));
  }
}
