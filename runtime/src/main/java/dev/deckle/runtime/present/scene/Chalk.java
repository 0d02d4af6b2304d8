package dev.deckle.runtime.present.scene;

import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.BufferUtils;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Draws smooth lines on the plane of a side-on level, over everything. They have dark rims, so that
 * they show on any colour.
 */
final class Chalk {
  private static final Colour RIM = new Colour(0x14202c);

  /** In pixels. */
  private static final double RIM_WIDTH = 1.2;

  private static final double HATCH = 8;

  /** The width is in pixels. */
  record Ink(Colour colour, double width, double opacity) {
    Ink faded(double share) {
      return new Ink(colour, width, opacity * share);
    }
  }

  private record Line(Vec3 from, Vec3 to, Ink ink) {}

  private final DrawnSpace space;
  private final Geometry geometry = new Geometry("chalk", new com.jme3.scene.Mesh());
  private final List<Line> lines = new ArrayList<>();
  private final List<Line> rimmed = new ArrayList<>();
  private FloatBuffer places = BufferUtils.createFloatBuffer(0);
  private FloatBuffer shapes = BufferUtils.createFloatBuffer(0);
  private FloatBuffer colours = BufferUtils.createFloatBuffer(0);
  private double pixel;
  private double z;

  Chalk(DrawnSpace space, Materials materials) {
    this.space = space;
    geometry.setMaterial(materials.create("Chalk"));
    geometry.setCullHint(Spatial.CullHint.Always);
    space.attachChild(geometry);
  }

  /** Forgets the last frame's lines. A pixel is in metres. */
  void begin(double planeZ, double metresPerPixel) {
    lines.clear();
    z = planeZ;
    pixel = metresPerPixel;
  }

  double pixel() {
    return pixel;
  }

  /** What is drawn from now on covers what came before, rims and all. */
  void lift() {
    rimmed.forEach(
        line ->
            lines.add(
                new Line(
                    line.from,
                    line.to,
                    new Ink(RIM, line.ink.width + 2 * RIM_WIDTH, 0.8 * line.ink.opacity))));
    lines.addAll(rimmed);
    rimmed.clear();
  }

  void line(Vec3 from, Vec3 to, Ink ink) {
    rimmed.add(new Line(from, to, ink));
  }

  void dot(Vec3 at, Ink ink) {
    line(at, at, ink);
  }

  void loop(List<Vec3> corners, Ink ink) {
    for (int i = 0; i < corners.size(); i++) {
      line(corners.get(i), corners.get((i + 1) % corners.size()), ink);
    }
  }

  /** Each dash and each gap is so many pixels long. */
  void dashes(List<Vec3> corners, double length, Ink ink) {
    double dash = length * pixel;
    double gone = 0;
    for (int i = 0; i < corners.size(); i++) {
      Vec3 from = corners.get(i);
      Vec3 to = corners.get((i + 1) % corners.size());
      double edge = from.distance(to);
      for (double start = -(gone % (2 * dash)); start < edge; start += 2 * dash) {
        if (start + dash > 0) {
          line(
              from.towards(to, Math.max(0, start) / edge),
              from.towards(to, Math.min(edge, start + dash) / edge),
              ink);
        }
      }
      gone += edge;
    }
  }

  /** Fills a shape, which may be concave, with stripes at so many degrees. */
  void hatch(List<Vec3> corners, double degrees, Ink ink) {
    Vec3 along = Quat.around(Vec3.BACK, degrees).turn(Vec3.RIGHT);
    Vec3 across = Vec3.BACK.cross(along).times(1 / (HATCH * pixel));
    DoubleSummaryStatistics span = corners.stream().mapToDouble(across::dot).summaryStatistics();
    for (double stripe = Math.ceil(span.getMin()); stripe < span.getMax(); stripe++) {
      List<Vec3> crossings = new ArrayList<>();
      for (int i = 0; i < corners.size(); i++) {
        Vec3 from = corners.get(i);
        Vec3 to = corners.get((i + 1) % corners.size());
        if (across.dot(from) < stripe != across.dot(to) < stripe) {
          crossings.add(from.towards(to, (stripe - across.dot(from)) / across.dot(to.minus(from))));
        }
      }
      crossings.sort(Comparator.comparingDouble(along::dot));
      for (int i = 1; i < crossings.size(); i += 2) {
        line(crossings.get(i - 1), crossings.get(i), ink);
      }
    }
  }

  /** The corners of a circle. */
  List<Vec3> circle(Vec3 middle, double radius) {
    int count = (int) Numbers.clamp(6 * Math.sqrt(radius / pixel), 16, 160);
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                middle.plus(
                    Quat.around(Vec3.BACK, 360.0 * i / count).turn(Vec3.RIGHT.times(radius))))
        .toList();
  }

  /** Shows the lines since {@link #begin}, if there are any. */
  void end() {
    lift();
    geometry.setCullHint(lines.isEmpty() ? Spatial.CullHint.Always : Spatial.CullHint.Never);
    if (lines.isEmpty()) {
      return;
    }
    if (places.capacity() < lines.size() * 6 * 3) {
      places = BufferUtils.createFloatBuffer(2 * lines.size() * 6 * 3);
      shapes = BufferUtils.createFloatBuffer(2 * lines.size() * 6 * 4);
      colours = BufferUtils.createFloatBuffer(2 * lines.size() * 6 * 4);
    }
    List.of(places, shapes, colours).forEach(FloatBuffer::clear);
    lines.forEach(this::put);
    geometry.getMesh().setBuffer(VertexBuffer.Type.Position, 3, places.flip());
    geometry.getMesh().setBuffer(VertexBuffer.Type.TexCoord, 4, shapes.flip());
    geometry.getMesh().setBuffer(VertexBuffer.Type.Color, 4, colours.flip());
    geometry.getMesh().setStreamed();
  }

  /** A box round the line, from which the shader cuts its round ends. */
  private void put(Line line) {
    Vec3 way = line.to.minus(line.from).withAxis(2, 0);
    Vec3 along = way.length() > 1e-9 ? way.unit() : Vec3.RIGHT;
    double radius = line.ink.width * pixel / 2;
    double room = radius + 2 * pixel;
    for (int corner : new int[] {0, 1, 2, 2, 1, 3}) {
      double x = corner < 2 ? -room : way.length() + room;
      double y = corner % 2 == 0 ? -room : room;
      Vec3 place = line.from.plus(along.times(x)).plus(Vec3.BACK.cross(along).times(y));
      Colour colour = line.ink.colour;
      Vector3f drawn = space.drawn(place.withAxis(2, z));
      places.put(drawn.x).put(drawn.y).put(drawn.z);
      shapes.put((float) x).put((float) y).put((float) way.length()).put((float) radius);
      colours
          .put(colour.red() / 255f)
          .put(colour.green() / 255f)
          .put(colour.blue() / 255f)
          .put((float) line.ink.opacity);
    }
  }
}
