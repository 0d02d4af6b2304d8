package dev.deckle.shared.effect;

import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

@Doc("Where a layer's particles start, how many there are, and how they set off.")
public record Emission(
    @Doc("Where they start. It turns with the object that gives them off.") Source shape,
    @Doc("How far the shape reaches from its middle.") @Unit("m") @Range(min = 0, max = 500)
        double radius,
    @Doc("The box's width, height and depth.") @Unit("m") @Range(min = 0, max = 1000) Vec3 box,
    @Doc("How fast they set off.") @Unit("m/s") @Range(min = -200, max = 200) double speed,
    @Doc("How far they may stray from the shape's direction. At 180 they go every way.")
        @Unit("°")
        @Range(min = 0, max = 180)
        double spread,
    @Doc("How many are given off each second.") @Unit("/s") @Range(min = 0, max = 5000) double rate,
    @Doc("How many more are given off for each metre that the object moves.")
        @Unit("/m")
        @Range(min = 0, max = 500)
        double perMetre,
    @Doc("Many at once, at set times.") List<Burst> bursts)
    implements Conditional {
  private static final int ROUND = 32;

  /** The shapes that particles start in. */
  public enum Source {
    @Doc("From one spot, upwards.")
    POINT,
    @Doc("From a disc, fanning out upwards.")
    CONE,
    @Doc("From inside a ball, outwards.")
    SPHERE,
    @Doc("From the rim of a level circle, outwards.")
    RING,
    @Doc("From anywhere in a box, upwards.")
    BOX
  }

  public Emission {
    bursts = List.copyOf(bursts);
  }

  public Emission() {
    this(Source.CONE, 0.1, Vec3.ONE, 2, 25, 30, 0, List.of());
  }

  @Override
  public boolean uses(String field) {
    return switch (field) {
      case "radius" -> shape != Source.POINT && shape != Source.BOX;
      case "box" -> shape == Source.BOX;
      default -> true;
    };
  }

  /** Where one particle starts and which way it heads, in the space of what gives it off. */
  Ray launch(RandomGenerator chance) {
    Vec3 level = level(chance.nextDouble());
    Ray straight =
        switch (shape) {
          case POINT -> new Ray(Vec3.ZERO, Vec3.UP);
          case CONE -> new Ray(level.times(radius * Math.sqrt(chance.nextDouble())), Vec3.UP);
          case RING -> new Ray(level.times(radius), level);
          case SPHERE -> {
            Vec3 out = strayed(Vec3.UP, level, 180, chance);
            yield new Ray(out.times(radius * Math.cbrt(chance.nextDouble())), out);
          }
          case BOX ->
              new Ray(
                  box.times(
                      new Vec3(
                          chance.nextDouble(-0.5, 0.5),
                          chance.nextDouble(-0.5, 0.5),
                          chance.nextDouble(-0.5, 0.5))),
                  Vec3.UP);
        };
    Vec3 way = straight.direction();
    Vec3 aside =
        shape == Source.CONE
            ? level
            : Quat.around(way, chance.nextDouble(360)).turn(way.perpendicular());
    return new Ray(straight.origin(), strayed(way, aside, spread, chance));
  }

  /** Lines that show the shape to a designer. */
  public List<List<Vec3>> outline() {
    return switch (shape) {
      case POINT -> fan(0);
      case CONE -> Lists.plus(fan(radius), circle(radius, Quat.NONE));
      case RING -> List.of(circle(radius, Quat.NONE));
      case SPHERE ->
          Stream.of(Quat.NONE, Quat.around(Vec3.RIGHT, 90), Quat.around(Vec3.BACK, 90))
              .map(turn -> circle(radius, turn))
              .toList();
      case BOX -> {
        List<Vec3> corners = Bounds.centred(box).corners();
        yield IntStream.range(0, 8)
            .boxed()
            .flatMap(
                corner ->
                    Stream.of(1, 2, 4)
                        .filter(bit -> (corner & bit) == 0)
                        .map(bit -> List.of(corners.get(corner), corners.get(corner | bit))))
            .toList();
      }
    };
  }

  private List<List<Vec3>> fan(double base) {
    double angle = Math.toRadians(spread);
    return IntStream.range(0, 4)
        .mapToObj(quarter -> level(quarter / 4.0))
        .map(
            out ->
                List.of(
                    out.times(base),
                    out.times(base + Math.sin(angle) / 2).plus(Vec3.UP.times(Math.cos(angle) / 2))))
        .toList();
  }

  private static List<Vec3> circle(double radius, Quat turn) {
    return IntStream.rangeClosed(0, ROUND)
        .mapToObj(i -> turn.turn(level((double) i / ROUND).times(radius)))
        .toList();
  }

  private static Vec3 level(double turns) {
    return new Vec3(Math.cos(2 * Math.PI * turns), 0, Math.sin(2 * Math.PI * turns));
  }

  /** Choosing the cosine evenly covers the cone evenly; choosing the angle would crowd its axis. */
  private static Vec3 strayed(Vec3 way, Vec3 aside, double degrees, RandomGenerator chance) {
    double cosine = 1 - chance.nextDouble() * (1 - Math.cos(Math.toRadians(degrees)));
    return way.times(cosine).plus(aside.times(Math.sqrt(1 - cosine * cosine)));
  }
}
