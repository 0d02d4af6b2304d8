package dev.deckle.studio.tool;

import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.geometry.mesh.Triangle;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Draws a small picture of a mesh. It needs no GPU, so any thread can do it. */
public final class Thumbnail {
  private static final Quat VIEW = Quat.ofDegrees(new Vec3(-25, 35, 0)).inverse();
  private static final Vec3 LIGHT = new Vec3(-0.4, 0.7, 0.6).unit();

  private final int size;
  private final BufferedImage picture;
  private final double[] nearest;
  private final Map<Picture, Optional<BufferedImage>> textures = new HashMap<>();

  private Thumbnail(int size) {
    this.size = size;
    picture = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
    nearest = new double[size * size];
    Arrays.fill(nearest, Double.NEGATIVE_INFINITY);
  }

  public static BufferedImage of(Mesh mesh, int size) {
    Mesh turned = mesh.transformed(Affine.of(new Pose(Vec3.ZERO, VIEW), Vec3.ONE));
    double scale = 0.96 * size / Math.max(turned.bounds().size().x(), turned.bounds().size().y());
    Vec3 shift = Vec3.ONE.times(size / 2.0).minus(turned.bounds().centre().times(scale));
    Thumbnail thumbnail = new Thumbnail(size);
    for (Section section :
        turned
            .transformed(Affine.of(Pose.ORIGIN.movedBy(shift), Vec3.ONE.times(scale)))
            .sections()) {
      IntStream.range(0, section.triangleCount())
          .forEach(triangle -> thumbnail.draw(section, triangle));
    }
    return thumbnail.picture;
  }

  private void draw(Section section, int index) {
    Triangle face = section.triangle(index);
    Bounds box = Bounds.around(List.of(face.a(), face.b(), face.c()));
    double area = face.b().minus(face.a()).cross(face.c().minus(face.a())).z();
    double shade = 0.35 + 0.75 * Math.max(0, face.normal().dot(LIGHT) * Math.signum(area));
    for (int y = Math.max(0, (int) Math.ceil(box.min().y()));
        y <= Math.min(size - 1, box.max().y());
        y++) {
      for (int x = Math.max(0, (int) Math.ceil(box.min().x()));
          x <= Math.min(size - 1, box.max().x());
          x++) {
        Vec3 from = new Vec3(x, y, 0).minus(face.a());
        double b = from.cross(face.c().minus(face.a())).z() / area;
        double c = face.b().minus(face.a()).cross(from).z() / area;
        IntToDoubleFunction blend =
            offset -> new Vec3(1 - b - c, b, c).dot(attribute(section, index, offset));
        if (b >= 0 && c >= 0 && b + c <= 1 && blend.applyAsDouble(2) > nearest[y * size + x]) {
          nearest[y * size + x] = blend.applyAsDouble(2);
          picture.setRGB(
              x,
              size - 1 - y,
              0xff000000 | Colour.ofLinear(colour(section.surface(), blend).times(shade)).rgb());
        }
      }
    }
  }

  /** One number of each of a triangle's three vertices. */
  private static Vec3 attribute(Section section, int triangle, int offset) {
    IntToDoubleFunction at =
        corner ->
            section.vertices()[section.indices()[3 * triangle + corner] * Section.STRIDE + offset];
    return new Vec3(at.applyAsDouble(0), at.applyAsDouble(1), at.applyAsDouble(2));
  }

  private Vec3 colour(Surface surface, IntToDoubleFunction blend) {
    Vec3 paint =
        surface
            .colour()
            .linear()
            .times(
                new Vec3(
                    blend.applyAsDouble(Section.COLOUR),
                    blend.applyAsDouble(Section.COLOUR + 1),
                    blend.applyAsDouble(Section.COLOUR + 2)));
    return Optional.ofNullable(surface.texture())
        .flatMap(texture -> textures.computeIfAbsent(texture, Picture::decode))
        .map(
            image ->
                paint.times(
                    new Colour(
                            image.getRGB(
                                wrap(blend.applyAsDouble(Section.UV), image.getWidth()),
                                wrap(blend.applyAsDouble(Section.UV + 1), image.getHeight())))
                        .linear()))
        .orElse(paint);
  }

  private static int wrap(double share, int pixels) {
    return Math.floorMod((int) Math.floor(share * pixels), pixels);
  }
}
