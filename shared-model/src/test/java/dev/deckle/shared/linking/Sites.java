package dev.deckle.shared.linking;

import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Id;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Shapes and short cuts for the tests of linking. */
public final class Sites {
  public static final double REACH = 0.25;
  static final Lane LANE = new Lane(0, 1);

  private Sites() {}

  /** Corners from x, y, x, y. */
  public static List<Vec3> corners(double... numbers) {
    return IntStream.range(0, numbers.length / 2)
        .mapToObj(i -> new Vec3(numbers[2 * i], numbers[2 * i + 1], 0))
        .toList();
  }

  static CharacterOutline outline(double... numbers) {
    return CharacterOutline.of(corners(numbers)).orElseThrow();
  }

  static CharacterOutline box(double width, double height) {
    return outline(
        -width / 2,
        -height / 2,
        width / 2,
        -height / 2,
        width / 2,
        height / 2,
        -width / 2,
        height / 2);
  }

  static Blocker solid(String name, Blocker.Kind kind, Bounds... hulls) {
    List<List<Vec3>> corners = Stream.of(hulls).map(Bounds::corners).toList();
    return new Blocker(
        new Id(name),
        kind,
        Bounds.around(corners.stream().flatMap(List::stream).toList()),
        () -> Footprint.ofHulls(corners, LANE));
  }

  static Bounds block(double left, double bottom, double right, double top) {
    return new Bounds(new Vec3(left, bottom, -1), new Vec3(right, top, 1));
  }

  static Mount mount(String name, double x, double y) {
    return new Mount(new Id(name), new Perch(x, y, 0), 0.4);
  }

  static Prospect prospect(
      Site site, CharacterOutline outline, double x, double y, double degrees) {
    return site.prospect(new Id("aimed"), outline, new Perch(x, y, degrees), REACH);
  }

  /** Places a square that is 0.9 m wide. */
  static Id place(Site site, String name, double x, double y) {
    site.place(site.prospect(new Id(name), box(0.9, 0.9), new Perch(x, y, 0), REACH), 6);
    return new Id(name);
  }
}
