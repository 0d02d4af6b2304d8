package dev.deckle.shared.material;

import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Numbers;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that a renderer needs to draw one surface, with every reference followed.
 *
 * @param painted whether the mesh's vertex colours show
 */
public record Finish(
    Colour colour,
    @Nullable Picture texture,
    Laying laying,
    boolean painted,
    boolean cutOut,
    double shine,
    double glow) {
  /** As the artist made it. */
  public static Finish of(Surface surface) {
    return new Finish(
        surface.colour(), surface.texture(), Laying.AS_MODELLED, true, surface.cutOut(), 0, 0);
  }

  /**
   * Numbers that are out of range are listed as problems, and drawn as the nearest that makes
   * sense.
   */
  public static Finish of(Material material, @Nullable Picture texture) {
    double width = Math.max(material.size(), 1e-3);
    Laying laying =
        Optional.ofNullable(texture)
            .flatMap(Picture::header)
            .map(
                header ->
                    new Laying(
                        material.laid() == Material.Laid.BY_SIZE,
                        width,
                        width * header.height() / header.width(),
                        material.cutOut(),
                        material.repeat()))
            .orElse(Laying.AS_MODELLED);
    return new Finish(
        material.colour(),
        texture,
        laying,
        false,
        material.cutOut(),
        Numbers.clamp(material.shine(), 0, 1),
        Numbers.clamp(material.glow(), 0, 1));
  }

  public Finish tinted(Colour tint) {
    return tint.equals(Colour.WHITE)
        ? this
        : new Finish(
            Colour.ofLinear(colour.linear().times(tint.linear())),
            texture,
            laying,
            painted,
            cutOut,
            shine,
            glow);
  }

  /** The exponent of its Phong highlight. */
  public double sharpness() {
    return 4 + 76 * shine * shine;
  }
}
