package dev.deckle.shared.material;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.geometry.hull.BlockOut;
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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Draws a small picture of a mesh, a material or a texture. It needs no GPU, so any thread can do
 * it.
 */
public final class Thumbnail {
  private static final Quat VIEW = Quat.ofDegrees(new Vec3(-25, 35, 0)).inverse();
  private static final Vec3 LIGHT = new Vec3(-0.4, 0.7, 0.6).unit();

  /** Half way between the light and the eye. */
  private static final Vec3 HIGHLIGHT = LIGHT.plus(Vec3.BACK).unit();

  private static final int LARGEST_TEXTURE = 512;

  /** The share of the picture that a mesh takes up. */
  private static final double FILLED = 0.96;

  private static final Mesh CUBE = BlockOut.box().mesh();
  private static final Mesh BALL = BlockOut.sphere().mesh();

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

  /** A texture shows best on a 1 m cube, and shine on a ball. */
  public static BufferedImage of(Finish finish, int size) {
    return of(finish.texture() == null ? BALL : CUBE, any -> finish, size);
  }

  /** Keeps its proportions. Empty where it is damaged. */
  public static Optional<BufferedImage> of(Picture texture, int size) {
    return texture
        .decode(LARGEST_TEXTURE)
        .map(
            whole -> {
              double scale = (double) size / Math.max(whole.getWidth(), whole.getHeight());
              int width = (int) Math.ceil(whole.getWidth() * scale);
              int height = (int) Math.ceil(whole.getHeight() * scale);
              BufferedImage small = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
              java.awt.Graphics2D pen = small.createGraphics();
              pen.drawImage(
                  whole.getScaledInstance(width, height, java.awt.Image.SCALE_AREA_AVERAGING),
                  (size - width) / 2,
                  (size - height) / 2,
                  null);
              pen.dispose();
              return small;
            });
  }

  public static BufferedImage of(Mesh mesh, Function<Surface, Finish> finishes, int size) {
    return of(mesh, finishes, VIEW, size);
  }

  /** Seen along -Z. It shows the square that {@link #frameOf} gives. */
  public static BufferedImage fromSide(Mesh mesh, Function<Surface, Finish> finishes, int size) {
    return of(mesh, finishes, Pose.ORIGIN.rotation(), size);
  }

  public static Bounds frameOf(Mesh mesh) {
    Vec3 half =
        new Vec3(1, 1, 0)
            .times(Math.max(mesh.bounds().size().x(), mesh.bounds().size().y()) / FILLED / 2);
    return new Bounds(mesh.bounds().centre().minus(half), mesh.bounds().centre().plus(half));
  }

  private static BufferedImage of(
      Mesh mesh, Function<Surface, Finish> finishes, Quat view, int size) {
    Map<Surface, Finish> worn = new HashMap<>();
    List<Section> parts = new ArrayList<>();
    for (Section section : mesh.sections()) {
      for (CoverSketch.Part part :
          CoverSketch.of(section, finishes.apply(section.surface()), Vec3.UP, Vec3.ONE)) {
        Surface own = Surface.plain(String.valueOf(parts.size()), Colour.WHITE);
        worn.put(own, part.finish());
        parts.add(new Section(own, part.section().vertices(), part.section().indices()));
      }
    }
    return drawn(new Mesh(parts), surface -> requireNonNull(worn.get(surface)), view, size);
  }

  private static BufferedImage drawn(
      Mesh mesh, Function<Surface, Finish> finishes, Quat view, int size) {
    Mesh laid =
        new Mesh(
            mesh.sections().stream()
                .map(section -> finishes.apply(section.surface()).laying().on(section, Vec3.ONE))
                .toList());
    Mesh turned = laid.transformed(Affine.of(new Pose(Vec3.ZERO, view), Vec3.ONE));
    double scale = FILLED * size / Math.max(turned.bounds().size().x(), turned.bounds().size().y());
    Vec3 shift = Vec3.ONE.times(size / 2.0).minus(turned.bounds().centre().times(scale));
    Thumbnail thumbnail = new Thumbnail(size);
    for (Section section :
        turned
            .transformed(Affine.of(Pose.ORIGIN.movedBy(shift), Vec3.ONE.times(scale)))
            .sections()) {
      Finish finish = finishes.apply(section.surface());
      IntStream.range(0, section.triangleCount())
          .forEach(triangle -> thumbnail.draw(section, triangle, finish));
    }
    return thumbnail.picture;
  }

  private void draw(Section section, int index, Finish finish) {
    Triangle face = section.triangle(index);
    Bounds box = Bounds.around(List.of(face.a(), face.b(), face.c()));
    double area = face.b().minus(face.a()).cross(face.c().minus(face.a())).z();
    Vec3 facing = face.normal().times(Math.signum(area));
    double shade = 0.35 + 0.75 * Math.max(0, facing.dot(LIGHT)) + finish.glow();
    // Measured from the half-way direction, a highlight needs four times the exponent.
    Vec3 highlight =
        Vec3.ONE.times(
            finish.shine() * Math.pow(Math.max(0, facing.dot(HIGHLIGHT)), 4 * finish.sharpness()));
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
          int texel = texel(finish, blend);
          if (!finish.cutOut() || texel >>> 24 >= 128) {
            nearest[y * size + x] = blend.applyAsDouble(2);
            Vec3 colour = paint(finish, blend).times(new Colour(texel).linear());
            picture.setRGB(
                x,
                size - 1 - y,
                0xff000000 | Colour.ofLinear(colour.times(shade).plus(highlight)).rgb());
          }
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

  private static Vec3 paint(Finish finish, IntToDoubleFunction blend) {
    return finish
        .colour()
        .linear()
        .times(
            finish.painted()
                ? new Vec3(
                    blend.applyAsDouble(Section.COLOUR),
                    blend.applyAsDouble(Section.COLOUR + 1),
                    blend.applyAsDouble(Section.COLOUR + 2))
                : Vec3.ONE);
  }

  /** As ARGB; white where there is no texture. */
  private int texel(Finish finish, IntToDoubleFunction blend) {
    return Optional.ofNullable(finish.texture())
        .flatMap(
            texture -> textures.computeIfAbsent(texture, same -> texture.decode(LARGEST_TEXTURE)))
        .map(
            image ->
                image.getRGB(
                    wrap(blend.applyAsDouble(Section.UV), image.getWidth()),
                    wrap(blend.applyAsDouble(Section.UV + 1), image.getHeight())))
        .orElse(0xffffffff);
  }

  private static int wrap(double share, int pixels) {
    return Math.floorMod((int) Math.floor(share * pixels), pixels);
  }
}
