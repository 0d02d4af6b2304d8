package dev.deckle.modeller;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Scanner;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.AffineTransformation;

/** One cat of a recipe, seen from the side: the shape of its body, and the marks on it. */
final class Cat {
  private static final GeometryFactory SHAPES = new GeometryFactory();

  /** In metres: the room round it in its picture, and how round its hollows are. */
  private static final double MARGIN = 0.03;

  private static final double FILLET = 0.05;

  final String name;
  final boolean flat;
  private final Color coat;
  private final Color ink;
  private final List<Consumer<CatPicture>> marks = new ArrayList<>();
  private Geometry body = SHAPES.createPolygon();

  Cat(boolean flat, Scanner words) {
    this.flat = flat;
    name = words.next();
    coat = colour(words);
    ink = colour(words);
  }

  void read(String word, Scanner words) {
    switch (word) {
      case "lump" -> body = body.union(lump(words));
      case "curl" -> body = body.union(curl(words));
      case "wrap" -> {
        double radius = words.nextDouble();
        body = body.union(SHAPES.createLineString(points(words)).convexHull().buffer(radius));
      }
      case "fluff" -> {
        Geometry tuft = lump(words);
        int count = words.nextInt();
        for (int i = 0; i < count; i++) {
          body =
              body.union(
                  AffineTransformation.rotationInstance(2 * Math.PI * i / count).transform(tuft));
        }
      }
      case "patch" -> {
        Color colour = colour(words);
        Geometry patch = lump(words);
        marks.add(picture -> picture.fill(patch, colour));
      }
      case "limb" -> {
        Color colour = colour(words);
        Geometry limb = curl(words);
        marks.add(picture -> picture.inked(limb, colour));
      }
      case "stripes" -> {
        Color colour = colour(words);
        double length = words.nextDouble();
        while (words.hasNext()) {
          Coordinate top = top(words.nextDouble());
          marks.add(picture -> picture.fill(lump(top.x, top.y, 0.055, length, 1.7), colour));
        }
      }
      case "spots" -> {
        Color colour = colour(words);
        double radius = words.nextDouble();
        for (Coordinate spot : points(words)) {
          marks.add(
              picture -> picture.fill(lump(spot.x, spot.y, radius, 0.85 * radius, 2), colour));
        }
      }
      case "face" -> face(words);
      default -> throw new IllegalArgumentException("A cat has no word " + word);
    }
  }

  /** What its picture fills. It stands on the origin, as a flat character's card does. */
  Envelope frame() {
    Envelope box = body.getEnvelopeInternal();
    return new Envelope(
        -box.getWidth() / 2 - MARGIN, box.getWidth() / 2 + MARGIN, 0, box.getHeight() + 2 * MARGIN);
  }

  Polygon outline() {
    Envelope box = body.getEnvelopeInternal();
    return (Polygon)
        AffineTransformation.translationInstance(-box.centre().x, MARGIN - box.getMinY())
            .transform(filleted());
  }

  BufferedImage picture() {
    Envelope box = body.getEnvelopeInternal();
    box.expandBy(MARGIN);
    CatPicture picture = new CatPicture(box, filleted(), coat, ink);
    marks.forEach(mark -> mark.accept(picture));
    return picture.finished(flat);
  }

  private Geometry filleted() {
    return body.buffer(FILLET).buffer(-FILLET);
  }

  /** The ears stand wherever the body ends above it. */
  private void face(Scanner words) {
    Coordinate middle = new Coordinate(words.nextDouble(), words.nextDouble());
    double size = words.nextDouble();
    CatPicture.Mood mood = CatPicture.Mood.valueOf(words.next().toUpperCase(Locale.ROOT));
    Color eyes = colour(words);
    for (int side : new int[] {-1, 1}) {
      Coordinate root = top(middle.x + side * 0.62 * size);
      Geometry ear =
          SHAPES
              .createLineString(
                  new Coordinate[] {
                    new Coordinate(root.x - 0.13, root.y - 0.11),
                    new Coordinate(root.x + 0.13, root.y - 0.11),
                    new Coordinate(root.x + side * 0.04, root.y + 0.14)
                  })
              .convexHull();
      body = body.union(ear.buffer(0.035));
      marks.add(
          picture ->
              picture.fill(
                  AffineTransformation.scaleInstance(
                          0.45, 0.5, root.x + side * 0.025, root.y + 0.07)
                      .transform(ear.buffer(0.02)),
                  CatPicture.PINK));
    }
    marks.add(picture -> picture.face(middle, size, mood, eyes));
  }

  private Coordinate top(double x) {
    Geometry plumb =
        SHAPES.createLineString(new Coordinate[] {new Coordinate(x, -9), new Coordinate(x, 9)});
    return new Coordinate(x, body.intersection(plumb).getEnvelopeInternal().getMaxY());
  }

  private static Geometry lump(Scanner words) {
    return lump(
        words.nextDouble(),
        words.nextDouble(),
        words.nextDouble(),
        words.nextDouble(),
        words.nextDouble());
  }

  /** A squareness of 2 makes an ellipse, and more makes it a loaf. */
  private static Geometry lump(double x, double y, double width, double height, double squareness) {
    return SHAPES
        .createLineString(
            IntStream.range(0, 96)
                .mapToObj(
                    i -> {
                      double across = StrictMath.cos(i * Math.PI / 48);
                      double up = StrictMath.sin(i * Math.PI / 48);
                      double reach =
                          StrictMath.pow(
                              StrictMath.pow(Math.abs(across), squareness)
                                  + StrictMath.pow(Math.abs(up), squareness),
                              -1 / squareness);
                      return new Coordinate(x + width * reach * across, y + height * reach * up);
                    })
                .toArray(Coordinate[]::new))
        .convexHull();
  }

  /** A thick line, whose corners are cut until it is smooth. */
  private static Geometry curl(Scanner words) {
    double radius = words.nextDouble();
    List<Coordinate> line = List.of(points(words));
    for (int round = 0; round < 4; round++) {
      List<Coordinate> cut = new ArrayList<>(List.of(line.get(0)));
      for (int i = 1; i < line.size(); i++) {
        LineSegment piece = new LineSegment(line.get(i - 1), line.get(i));
        cut.addAll(List.of(piece.pointAlong(0.25), piece.pointAlong(0.75)));
      }
      cut.add(line.get(line.size() - 1));
      line = cut;
    }
    return SHAPES.createLineString(line.toArray(Coordinate[]::new)).buffer(radius, 12);
  }

  private static Coordinate[] points(Scanner words) {
    List<Coordinate> points = new ArrayList<>();
    while (words.hasNext()) {
      points.add(new Coordinate(words.nextDouble(), words.nextDouble()));
    }
    return points.toArray(Coordinate[]::new);
  }

  private static Color colour(Scanner words) {
    return Color.decode(words.next());
  }
}
