package dev.deckle.modeller;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Scanner;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a recipe, a line at a time. */
final class Recipe {
  private static final int BLOB_POINTS = 26;
  private static final double GOLDEN_ANGLE = 137.508;

  private final Map<String, Surface> palette = new HashMap<>();
  private final List<Sculpture> sculptures = new ArrayList<>();
  private final Random random = new Random(0);

  static List<Sculpture> read(List<String> lines) {
    Recipe recipe = new Recipe();
    for (String line : lines) {
      if (!line.isBlank() && !line.startsWith("#")) {
        recipe.run(new Scanner(line).useLocale(Locale.ROOT), UnaryOperator.identity(), true);
      }
    }
    return recipe.sculptures;
  }

  private void run(Scanner words, UnaryOperator<Vec3> place, boolean solid) {
    String word = words.next();
    switch (word) {
      case "colour" -> {
        String name = words.next();
        palette.put(name, Surface.plain(name, Colour.parse(words.next()).orElseThrow()));
      }
      case "model" -> {
        String name = words.nextLine().strip();
        sculptures.add(new Sculpture(name));
        random.setSeed(name.hashCode());
      }
      case "ghost" -> run(words, place, false);
      case "at" -> {
        Pose pose = new Pose(vector(words), Quat.ofDegrees(vector(words)));
        run(words, point -> place.apply(pose.toWorld(point)), solid);
      }
      case "row" -> {
        int count = words.nextInt();
        Vec3 step = vector(words);
        repeat(count, words, place, solid, i -> step.times(i)::plus);
      }
      case "ring" -> {
        int count = words.nextInt();
        repeat(count, words, place, solid, i -> Quat.around(Vec3.UP, 360.0 * i / count)::turn);
      }
      case "scatter" -> scatter(words, place, solid);
      case "pipe" -> pipe(words, place, solid);
      case "hull" ->
          current()
              .add(
                  points(words.next(), words).stream().map(place).toList(),
                  true,
                  unseen -> Optional.empty());
      case "bough" -> bough(words, place, solid);
      case "leaves" ->
          new Foliage(current(), surface(words), place, random)
              .clump(vector(words), vector(words), words.nextInt(), words.nextDouble());
      case "frond" ->
          new Foliage(current(), surface(words), place, random)
              .frond(
                  vector(words), vector(words), vector(words), words.nextInt(), words.nextDouble());
      case "card", "rosette" -> {
        Surface face = surface(words);
        Surface rim = surface(words);
        (word.equals("card") ? card(words) : rosette(words))
            .addTo(current(), face, rim, place, solid);
      }
      default -> {
        Optional<Surface> surface = Optional.of(surface(words));
        current().add(points(word, words).stream().map(place).toList(), solid, face -> surface);
      }
    }
  }

  private void repeat(
      int count,
      Scanner words,
      UnaryOperator<Vec3> place,
      boolean solid,
      IntFunction<UnaryOperator<Vec3>> copy) {
    String rest = words.nextLine();
    for (int i = 0; i < count; i++) {
      UnaryOperator<Vec3> move = copy.apply(i);
      run(new Scanner(rest).useLocale(Locale.ROOT), point -> place.apply(move.apply(point)), solid);
    }
  }

  /** The same seed gives the same spots, so that several lines can build on each. */
  private void scatter(Scanner words, UnaryOperator<Vec3> place, boolean solid) {
    int count = words.nextInt();
    Random spots = new Random(words.nextLong());
    double nearest = words.nextDouble();
    double farthest = words.nextDouble();
    repeat(
        count,
        words,
        place,
        solid,
        i -> {
          Vec3 spot =
              spoke(spots.nextDouble(360))
                  .times(Math.sqrt(spots.nextDouble(nearest * nearest, farthest * farthest)));
          return Affine.of(
                  new Pose(spot, Quat.around(Vec3.UP, spots.nextDouble(360))),
                  Vec3.ONE.times(spots.nextDouble(0.7, 1.3)))
              ::point;
        });
  }

  private List<Vec3> points(String shape, Scanner words) {
    Vec3 start = vector(words);
    return switch (shape) {
      case "box" -> Bounds.centred(vector(words)).corners().stream().map(start::plus).toList();
      case "blob" -> blob(start, vector(words), words.nextDouble());
      case "rock" -> rock(start, vector(words), words.nextDouble());
      case "limb" ->
          limb(start, words.nextDouble(), vector(words), words.nextDouble(), words.nextInt());
      case "wrap" -> {
        List<Vec3> points = new ArrayList<>(List.of(start));
        while (words.hasNext()) {
          points.add(vector(words));
        }
        yield points;
      }
      default -> throw new IllegalArgumentException("A recipe has no word " + shape);
    };
  }

  private List<Vec3> blob(Vec3 centre, Vec3 radii, double roughness) {
    int count = roughness == 0 ? 4 * BLOB_POINTS : BLOB_POINTS;
    return IntStream.range(0, count)
        .mapToObj(
            i -> {
              double height = 1 - (2.0 * i + 1) / count;
              Vec3 direction =
                  spoke(i * GOLDEN_ANGLE).times(Math.sqrt(1 - height * height)).withAxis(1, height);
              return centre.plus(
                  direction.times(radii).times(1 + roughness * random.nextDouble(-1, 1)));
            })
        .toList();
  }

  /** A ball that is pushed out towards the corners of its box, and then chipped. */
  private List<Vec3> rock(Vec3 centre, Vec3 radii, double roughness) {
    return blob(Vec3.ZERO, Vec3.ONE, 0).stream()
        .map(
            point ->
                new Vec3(Math.cbrt(point.x()), Math.cbrt(point.y()), Math.cbrt(point.z()))
                    .times(1 - roughness * random.nextDouble()))
        .map(point -> centre.plus(point.times(radii)))
        .toList();
  }

  /** Limbs from each point to the next, which overlap so that a bend shows no gap. */
  private void bough(Scanner words, UnaryOperator<Vec3> place, boolean solid) {
    Optional<Surface> surface = Optional.of(surface(words));
    int sides = words.nextInt();
    Vec3 from = vector(words);
    double fromRadius = words.nextDouble();
    while (words.hasNext()) {
      Vec3 to = vector(words);
      double toRadius = words.nextDouble();
      Vec3 beyond = to.plus(to.minus(from).unit().times(toRadius / 2));
      current()
          .add(
              limb(from, fromRadius, beyond, toRadius, sides).stream().map(place).toList(),
              solid,
              face -> surface);
      from = to;
      fromRadius = toRadius;
    }
  }

  private static List<Vec3> limb(
      Vec3 from, double fromRadius, Vec3 to, double toRadius, int sides) {
    Vec3 axis = to.minus(from).unit();
    return IntStream.range(0, sides)
        .mapToObj(i -> Quat.around(axis, 360.0 * i / sides).turn(axis.perpendicular()))
        .flatMap(out -> Stream.of(from.plus(out.times(fromRadius)), to.plus(out.times(toRadius))))
        .toList();
  }

  /** Stands on the origin. Each stave is a hull; the faces between staves are not drawn. */
  private void pipe(Scanner words, UnaryOperator<Vec3> place, boolean solid) {
    Surface outside = surface(words);
    Surface inside = surface(words);
    double outer = words.nextDouble();
    double inner = words.nextDouble();
    Vec3 length = Vec3.UP.times(words.nextDouble());
    int sides = words.nextInt();
    for (int i = 0; i < sides; i++) {
      Vec3 left = spoke(360 * (i - 0.5) / sides);
      Vec3 right = spoke(360 * (i + 0.5) / sides);
      Vec3 origin = place.apply(Vec3.ZERO);
      Vec3 out = place.apply(left.plus(right)).minus(origin).unit();
      Vec3 sideways = place.apply(right.minus(left)).minus(origin).unit();
      current()
          .add(
              Stream.of(
                      left.times(outer), right.times(outer), left.times(inner), right.times(inner))
                  .flatMap(point -> Stream.of(point, point.plus(length)))
                  .map(place)
                  .toList(),
              solid,
              face ->
                  Math.abs(face.normal().dot(sideways)) > 0.5
                      ? Optional.empty()
                      : Optional.of(face.normal().dot(out) > 0.5 ? outside : inside));
    }
  }

  private static Card card(Scanner words) {
    double thickness = words.nextDouble();
    List<Vec3> outline = new ArrayList<>();
    while (words.hasNext()) {
      outline.add(new Vec3(words.nextDouble(), words.nextDouble(), 0));
    }
    return new Card(outline, thickness);
  }

  private static Card rosette(Scanner words) {
    return Card.rosette(
        words.nextDouble(),
        words.nextDouble(),
        words.nextDouble(),
        words.nextDouble(),
        words.nextInt(),
        words.nextInt());
  }

  private Sculpture current() {
    return sculptures.get(sculptures.size() - 1);
  }

  private Surface surface(Scanner words) {
    String name = words.next();
    return requireNonNull(palette.get(name), name);
  }

  private static Vec3 spoke(double degrees) {
    return Quat.around(Vec3.UP, degrees).turn(Vec3.BACK);
  }

  private static Vec3 vector(Scanner words) {
    return new Vec3(words.nextDouble(), words.nextDouble(), words.nextDouble());
  }
}
