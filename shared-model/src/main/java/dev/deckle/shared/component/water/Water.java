package dev.deckle.shared.component.water;

import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.geometry.mesh.SectionBuilder;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;
import java.util.List;
import java.util.stream.IntStream;

@Doc(
    "A pond, a stream or a sea, in which loose things float. Its surface is level, at the object's origin. The player wades through it.")
public record Water(
    @Doc("A sea with no banks and no bottom, which reaches to the horizon.") boolean endless,
    @Doc("Its width, depth and length. Let its edges run into the banks.")
        @Unit("m")
        @Range(min = 0.01, max = 100_000)
        Vec3 size,
    @Doc("Whether it is an oval that fits in that size.") boolean round,
    @Doc("Which things come up again.") Floats floats,
    @Doc("How quickly things that drift in it come to rest.")
        @Unit("1/s")
        @Range(min = 0.1, max = 20)
        @Live
        double drag,
    @Doc("How fast it flows, along the object's own axes.") @Unit("m/s") @Range(min = -50, max = 50)
        Vec3 current,
    @Doc("From trough to crest. At 0 it only ripples, and what floats lies still.")
        @Unit("m")
        @Range(min = 0, max = 20)
        @Live
        double waveHeight,
    @Doc("From crest to crest.") @Unit("m") @Range(min = 0.5, max = 500) double waveLength,
    @Doc("Its own colour, under the sky's reflection.") @Live Colour colour,
    @Doc("At 0 it hides what is in it, and at 1 it is as clear as glass.")
        @Range(min = 0, max = 1)
        @Live
        double clearness)
    implements Component, Conditional {
  /** Which things come up again. */
  public enum Floats {
    @Doc("Even a stone.")
    EVERYTHING,
    @Doc("What weighs less than a kilogram for each litre of its hulls. The rest sinks.")
    @Label("What is light enough")
    LIGHT_THINGS
  }

  /** In kilograms a cubic metre. */
  private static final double DENSITY = 1000;

  /**
   * The share of a thing that is under the surface, at the least and at the most. With less, paper
   * would skitter on top.
   */
  private static final double SHALLOWEST = 0.3;

  private static final double DEEPEST = 0.7;

  private static final int FINE_RINGS = 96;
  private static final int FINE_SPOKES = 192;

  public Water() {
    this(
        false,
        new Vec3(6, 1, 6),
        false,
        Floats.EVERYTHING,
        1.5,
        Vec3.ZERO,
        0,
        6,
        new Colour(0x2f8fb0),
        0.4);
  }

  @Override
  public boolean uses(String field) {
    return !endless || !(field.equals("size") || field.equals("round"));
  }

  /** In the object's own space, before its scale. */
  public Bounds box() {
    return new Bounds(
        new Vec3(-size.x() / 2, -size.y(), -size.z() / 2), new Vec3(size.x() / 2, 0, size.z() / 2));
  }

  /**
   * Whether a point in the object's own space, at its final size, is over the bottom and within the
   * banks.
   */
  public boolean covers(Vec3 point, Vec3 scale) {
    double across = Math.abs(2 * point.x() / (size.x() * scale.x()));
    double along = Math.abs(2 * point.z() / (size.z() * scale.z()));
    return endless
        || (point.y() >= -Math.abs(size.y() * scale.y())
            && (round ? across * across + along * along : Math.max(across, along)) <= 1);
  }

  /**
   * Its edge at the surface, in the object's own space before its scale. The first point is also
   * the last.
   */
  public List<Vec3> shore() {
    int corners = round ? 48 : 4;
    Vec3 half = size.times(round ? 0.5 : Math.sqrt(0.5));
    return IntStream.rangeClosed(0, corners)
        .mapToObj(i -> Quat.around(Vec3.UP, 45 + 360.0 * i / corners).turn(Vec3.RIGHT).times(half))
        .toList();
  }

  /**
   * At its final size: copies of the shore, one inside another.
   *
   * @param fine whether it needs the points for waves
   */
  public Section surface(Vec3 scale, boolean fine) {
    List<Vec3> corners = shore();
    int each = fine ? FINE_SPOKES / (corners.size() - 1) : 1;
    List<Vec3> edge =
        IntStream.range(0, each * (corners.size() - 1))
            .mapToObj(
                i ->
                    corners
                        .get(i / each)
                        .towards(corners.get(i / each + 1), (double) (i % each) / each)
                        .times(scale))
            .toList();
    int rings = fine ? FINE_RINGS : 1;
    SectionBuilder sheet = new SectionBuilder(Surface.plain("", colour));
    for (int ring = 0; ring <= rings; ring++) {
      for (int spoke = 0; spoke < edge.size(); spoke++) {
        int here = sheet.vertex(edge.get(spoke).times((double) ring / rings), Vec3.UP, 0, 0);
        int beside = ring * edge.size() + (spoke + 1) % edge.size();
        if (ring > 0) {
          sheet.triangle(here - edge.size(), here, beside);
          sheet.triangle(here - edge.size(), beside, beside - edge.size());
        }
      }
    }
    return sheet.build();
  }

  /** How much of a thing is under the surface when it rests. Above 1, it sinks. */
  public double draught(double mass, double volume) {
    return Numbers.clamp(
        mass / (DENSITY * volume),
        SHALLOWEST,
        floats == Floats.EVERYTHING ? DEEPEST : Double.MAX_VALUE);
  }

  public Waves waves() {
    return new Waves(waveHeight, waveLength);
  }
}
