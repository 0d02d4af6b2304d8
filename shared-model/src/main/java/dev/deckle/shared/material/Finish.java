package dev.deckle.shared.material;

import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.schema.Ref;
import java.util.Optional;
import java.util.function.Function;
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
    double glow,
    Trimmings trimmings) {
  public Finish(
      Colour colour,
      @Nullable Picture texture,
      Laying laying,
      boolean painted,
      boolean cutOut,
      double shine,
      double glow) {
    this(colour, texture, laying, painted, cutOut, shine, glow, Trimmings.NONE);
  }

  /** As the artist made it. */
  public static Finish of(Surface surface) {
    return new Finish(
        surface.colour(),
        surface.texture(),
        Laying.AS_MODELLED,
        true,
        surface.cutOut(),
        0,
        0,
        Trimmings.of(surface));
  }

  /**
   * Numbers that are out of range are listed as problems, and drawn as the nearest that makes
   * sense.
   */
  public static Finish of(Material material, Function<Ref<Texture>, Optional<Picture>> pictures) {
    Optional<Picture> texture = Optional.ofNullable(material.texture()).flatMap(pictures);
    Trimmings trimmings = Trimmings.of(material, pictures);
    double width = Math.max(material.size(), 1e-3);
    Laying laying =
        texture
            .or(trimmings::laidPicture)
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
        texture.orElse(null),
        laying,
        false,
        material.cutOut(),
        Numbers.clamp(material.shine(), 0, 1),
        Numbers.clamp(material.glow(), 0, 1),
        trimmings);
  }

  /**
   * Added to what the artist made. A main texture of its own takes the place of all that lie on the
   * model's UVs.
   */
  public Finish over(Finish modelled) {
    boolean kept =
        texture == null
            && (modelled.texture != null || modelled.trimmings.laidPicture().isPresent());
    return new Finish(
        times(modelled.colour),
        kept ? modelled.texture : texture,
        kept ? modelled.laying : laying,
        true,
        cutOut || (kept && modelled.cutOut),
        shine,
        glow,
        trimmings.over(modelled.trimmings, use -> kept || !use.followsUvs()));
  }

  public Finish tinted(Colour tint) {
    return tint.equals(Colour.WHITE)
        ? this
        : new Finish(times(tint), texture, laying, painted, cutOut, shine, glow, trimmings);
  }

  public Finish trimmed(Trimmings others) {
    return new Finish(colour, texture, laying, painted, cutOut, shine, glow, others);
  }

  /** The exponent of its Phong highlight. */
  public double sharpness() {
    return 4 + 76 * shine * shine;
  }

  private Colour times(Colour other) {
    return Colour.ofLinear(colour.linear().times(other.linear()));
  }
}
