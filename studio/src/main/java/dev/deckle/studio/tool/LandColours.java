package dev.deckle.studio.tool;

import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.terrain.Band;
import dev.deckle.shared.terrain.Bands;
import dev.deckle.shared.terrain.Land;
import java.awt.image.BufferedImage;

/**
 * A terrain's bands in one colour each, in linear light, for where there are no shaders of ours.
 */
public record LandColours(Bands bands, Vec3 sand, Vec3 grass, Vec3 rock) {
  private static final Vec3 SEA = new Colour(0x2f8fb0).linear();
  private static final Vec3 SUN = new Vec3(-0.6, 0.7, -0.4).unit();

  /** In degrees: the slopes over which a band gives way to cliff. */
  private static final double CLIFF_BLEND = 10;

  /** It may decode textures, and so belongs in the background. */
  public static LandColours of(Bands bands, Wardrobe wardrobe) {
    return new LandColours(
        bands,
        mean(bands.sand(), wardrobe),
        mean(bands.grass(), wardrobe),
        mean(bands.rock(), wardrobe));
  }

  public Vec3 at(double height, Vec3 normal) {
    double cliff =
        bands.cliffSlope() >= 90
            ? 0
            : past(
                Math.toDegrees(Math.acos(Math.min(1, normal.y()))),
                bands.cliffSlope(),
                CLIFF_BLEND);
    return sand.towards(grass, past(height, bands.grassFrom(), bands.blend()))
        .towards(rock, Math.max(cliff, past(height, bands.rockFrom(), bands.blend())));
  }

  /** As a map has it: shaded by its slope, or under the sea. */
  public int mapped(double height, Vec3 normal) {
    Vec3 shaded = at(height, normal).times(0.25 + 1.05 * Math.max(0, normal.dot(SUN)));
    return 0xff000000
        | Colour.ofLinear(
                height < 0 ? shaded.towards(SEA, Math.min(1, 0.65 - 0.12 * height)) : shaded)
            .rgb();
  }

  /** A map of the first stretch, as long as it is wide. */
  public BufferedImage square(Land land, int pixels) {
    BufferedImage map = new BufferedImage(pixels, pixels, BufferedImage.TYPE_INT_ARGB);
    double step = land.terrain().chunking().width() / pixels;
    for (int y = 0; y < pixels; y++) {
      for (int x = 0; x < pixels; x++) {
        Plane ground =
            land.facetAt(new Vec3((x + 0.5 - pixels / 2.0) * step, 0, (y - pixels) * step));
        map.setRGB(x, y, mapped(ground.point().y(), ground.normal()));
      }
    }
    return map;
  }

  private static double past(double value, double border, double width) {
    double share = Numbers.clamp((value - border) / width + 0.5, 0, 1);
    return share * share * (3 - 2 * share);
  }

  private static Vec3 mean(Band band, Wardrobe wardrobe) {
    return band.colour()
        .linear()
        .times(
            wardrobe
                .project()
                .find(band.texture(), Texture.class)
                .flatMap(wardrobe::picture)
                .map(Picture::meanLight)
                .orElse(Vec3.ONE));
  }
}
