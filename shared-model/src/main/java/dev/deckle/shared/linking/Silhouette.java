package dev.deckle.shared.linking;

import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.simplify.TopologyPreservingSimplifier;

/** What a model or a picture covers as it is seen along -Z, as one shape without holes. */
public final class Silhouette {
  /** A tolerance that keeps ears and tails, and leaves few corners. */
  public static final double USUAL_TOLERANCE = 0.012;

  /** Along the longer side. */
  private static final int PIXELS = 512;

  /** A part that is apart from the rest is left out under this share of the largest one's area. */
  private static final double SPECK = 0.01;

  private final Polygon shape;

  private Silhouette(Polygon shape) {
    this.shape = shape;
  }

  /**
   * Empty where it has no area from the side. It is drawn and traced, so any soup of triangles will
   * do.
   */
  public static Optional<Silhouette> of(Mesh mesh) {
    Bounds box = mesh.bounds();
    Vec3 size = box.size();
    if (mesh.triangleCount() == 0 || Math.min(size.x(), size.y()) <= 0) {
      return Optional.empty();
    }
    double fine = PIXELS / Math.max(size.x(), size.y());
    BufferedImage image =
        new BufferedImage(
            (int) Math.ceil(size.x() * fine),
            (int) Math.ceil(size.y() * fine),
            BufferedImage.TYPE_INT_ARGB);
    java.awt.Graphics2D pen = image.createGraphics();
    pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    pen.scale(image.getWidth() / size.x(), -image.getHeight() / size.y());
    pen.translate(-box.min().x(), -box.max().y());
    mesh.triangles()
        .forEach(
            face -> {
              java.awt.geom.Path2D path = new java.awt.geom.Path2D.Double();
              path.moveTo(face.a().x(), face.a().y());
              path.lineTo(face.b().x(), face.b().y());
              path.lineTo(face.c().x(), face.c().y());
              pen.fill(path);
            });
    pen.dispose();
    return of(image, box);
  }

  /**
   * The pixels that are at least half solid, of a picture that fills a box. Empty where there are
   * none, or it is damaged.
   */
  public static Optional<Silhouette> of(Picture picture, Bounds box) {
    return picture.decode(PIXELS).flatMap(image -> of(image, box));
  }

  /** The same for pixels that are at hand. */
  public static Optional<Silhouette> of(BufferedImage image, Bounds box) {
    /* Pixels meet exactly in whole numbers, so it is put into the box last. */
    AffineTransformation intoBox =
        AffineTransformation.scaleInstance(
                box.size().x() / image.getWidth(), -box.size().y() / image.getHeight())
            .translate(box.min().x(), box.max().y());
    List<Polygon> runs = runs(image);
    return runs.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Silhouette(
                (Polygon)
                    intoBox.transform(
                        joined(
                            Flat.polygons(OverlayNGRobust.union(List.<Geometry>copyOf(runs)))))));
  }

  /**
   * Anticlockwise, to a tenth of a millimetre. The tolerance is how far they may stray, as a share
   * of its longer side. It is raised where there would be more than {@code most}.
   */
  public List<Vec3> corners(double tolerance, int most) {
    double size =
        Math.max(shape.getEnvelopeInternal().getWidth(), shape.getEnvelopeInternal().getHeight());
    for (double stray = Math.max(tolerance, 1.5 / PIXELS); ; stray *= 1.25) {
      List<Vec3> corners =
          Corners.of((Polygon) TopologyPreservingSimplifier.simplify(shape, stray * size));
      if (corners.size() <= most || stray > 1) {
        return corners;
      }
    }
  }

  /** A box for each stretch of solid pixels in a row. */
  private static List<Polygon> runs(BufferedImage image) {
    List<Polygon> runs = new ArrayList<>();
    for (int y = 0; y < image.getHeight(); y++) {
      int start = 0;
      for (int x = 0; x <= image.getWidth(); x++) {
        if (x == image.getWidth() || image.getRGB(x, y) >>> 24 < 128) {
          if (x > start) {
            runs.add((Polygon) Flat.SHAPES.toGeometry(new Envelope(start, x, y, y + 1)));
          }
          start = x + 1;
        }
      }
    }
    return runs;
  }

  /**
   * Parts that are apart, such as a floating head, are bridged across the narrowest gaps that will
   * do it.
   */
  private static Polygon joined(List<Polygon> parts) {
    double largest = parts.stream().mapToDouble(Polygon::getArea).max().orElseThrow();
    Geometry all =
        Flat.SHAPES.buildGeometry(
            parts.stream().filter(part -> part.getArea() >= SPECK * largest).toList());
    Geometry whole = all;
    for (double gap = 2; !(whole instanceof Polygon) && gap < PIXELS; gap *= 1.5) {
      whole = TopologyPreservingSimplifier.simplify(all, 1).buffer(gap).buffer(1 - gap);
    }
    return Flat.SHAPES.createPolygon(
        (whole instanceof Polygon one ? one : (Polygon) all.convexHull()).getExteriorRing());
  }
}
