package dev.deckle.shared.material;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Words;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What the renderer does with an extra texture, which its name decides. */
public enum TextureUse {
  @Doc("The top cover's grass, moss or snow, projected in the world from three sides.")
  COVER,
  @Doc("Shapes the top cover's patches and edge: it grows first where this is white.")
  COVER_MASK,
  @Doc("Multiplies the light that comes through: dark for veins and twigs.")
  TRANSLUCENCY,
  @Doc("Bumps that catch the light. Green is up, as in glTF and Blender.")
  NORMAL,
  @Doc("Light that the surface gives off, even in the dark.")
  GLOW,
  @Doc("Darkens the sky's light in creases, by its red.")
  OCCLUSION;

  /** Whatever its capitals and the spaces round it. Empty for a texture that is only kept. */
  public static Optional<TextureUse> named(String name) {
    return Stream.of(values()).filter(use -> use.word().equalsIgnoreCase(name.strip())).findFirst();
  }

  /** The name that a texture has for this use. */
  public String word() {
    return Words.label(this).toLowerCase(Locale.ROOT);
  }

  /** Whether it lies where the surface's main texture does. */
  public boolean followsUvs() {
    return this != COVER && this != COVER_MASK;
  }
}
