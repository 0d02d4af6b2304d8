package dev.deckle.shared.material;

import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.schema.Ref;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What a finish has beyond its colour and main texture.
 *
 * @param glow multiplies the glow texture
 */
public record Trimmings(
    Cover cover, Translucency translucency, Map<TextureUse, Picture> pictures, Colour glow) {
  public static final Trimmings NONE =
      new Trimmings(Cover.NONE, Translucency.NONE, Map.of(), Colour.WHITE);

  public Trimmings {
    pictures = Map.copyOf(pictures);
  }

  /**
   * As the artist made them. A cover or a translucency that has its texture is at full strength.
   */
  static Trimmings of(Surface surface) {
    if (surface.extraTextures().isEmpty()) {
      return NONE;
    }
    Map<TextureUse, Picture> used = new EnumMap<>(TextureUse.class);
    surface
        .extraTextures()
        .forEach(
            (name, picture) -> TextureUse.named(name).ifPresent(use -> used.put(use, picture)));
    return new Trimmings(
        used.containsKey(TextureUse.COVER) ? Cover.NONE.grown() : Cover.NONE,
        used.containsKey(TextureUse.TRANSLUCENCY)
            ? new Translucency(1, Colour.WHITE)
            : Translucency.NONE,
        used,
        surface.glow());
  }

  /** Of two textures with one name, the first counts. */
  static Trimmings of(Material material, Function<Ref<Texture>, Optional<Picture>> pictures) {
    Map<TextureUse, Picture> used = new EnumMap<>(TextureUse.class);
    for (ExtraTexture extra : material.extraTextures()) {
      TextureUse.named(extra.name())
          .ifPresent(
              use ->
                  Optional.ofNullable(extra.texture())
                      .flatMap(pictures)
                      .ifPresent(picture -> used.putIfAbsent(use, picture)));
    }
    return new Trimmings(material.cover(), material.translucency(), used, Colour.WHITE);
  }

  public Optional<Picture> picture(TextureUse use) {
    return Optional.ofNullable(pictures.get(use));
  }

  /** The first that needs UVs. */
  Optional<Picture> laidPicture() {
    return Stream.of(TextureUse.values())
        .filter(TextureUse::followsUvs)
        .flatMap(use -> picture(use).stream())
        .findFirst();
  }

  /** With those of another's pictures that it lacks. */
  Trimmings over(Trimmings below, Predicate<TextureUse> kept) {
    Map<TextureUse, Picture> both = new HashMap<>(below.pictures);
    both.keySet().removeIf(kept.negate());
    both.putAll(pictures);
    return new Trimmings(
        cover, translucency, both, pictures.containsKey(TextureUse.GLOW) ? glow : below.glow);
  }

  /** The top cover and its pictures, with nothing else. */
  public Trimmings coverAlone() {
    return new Trimmings(cover, Translucency.NONE, Map.of(), Colour.WHITE)
        .over(this, use -> !use.followsUvs());
  }
}
