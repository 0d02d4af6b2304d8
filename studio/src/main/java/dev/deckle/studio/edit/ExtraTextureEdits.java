package dev.deckle.studio.edit;

import dev.deckle.shared.material.Cover;
import dev.deckle.shared.material.ExtraTexture;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.material.TextureUse;
import dev.deckle.shared.material.Translucency;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Ref;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Changes a material's extra textures. */
public final class ExtraTextureEdits {
  private ExtraTextureEdits() {}

  public static Material add(Material material, String name) {
    return with(material, Lists.plus(material.extraTextures(), new ExtraTexture(name, null)));
  }

  public static Material remove(Material material, int index) {
    return with(material, Lists.without(material.extraTextures(), index));
  }

  public static Material rename(Material material, int index, String name) {
    return with(
        material,
        Lists.with(
            material.extraTextures(),
            index,
            new ExtraTexture(name.strip(), material.extraTextures().get(index).texture())));
  }

  /**
   * A first picture for the cover or the translucency turns that on, so that it is seen at once.
   */
  public static Material choose(Material material, int index, @Nullable Ref<Texture> texture) {
    ExtraTexture old = material.extraTextures().get(index);
    Material changed =
        with(
            material,
            Lists.with(material.extraTextures(), index, new ExtraTexture(old.name(), texture)));
    TextureUse use =
        old.texture() == null && texture != null ? TextureUse.named(old.name()).orElse(null) : null;
    if (use == TextureUse.COVER) {
      Cover cover = material.cover();
      return Descriptor.with(
          changed,
          "cover",
          cover.shows() ? Descriptor.with(cover, "colour", Colour.WHITE) : cover.grown());
    }
    return use == TextureUse.TRANSLUCENCY && !material.translucency().shows()
        ? Descriptor.with(
            changed, "translucency", new Translucency(1, material.translucency().colour()))
        : changed;
  }

  private static Material with(Material material, List<ExtraTexture> extras) {
    return Descriptor.with(material, "extraTextures", extras);
  }
}
