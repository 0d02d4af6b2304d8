package dev.deckle.shared.geometry.mesh;

import dev.deckle.shared.math.Colour;
import org.jspecify.annotations.Nullable;

/**
 * How a section of a mesh looks.
 *
 * @param cutOut whether the texture's see-through parts are holes
 * @param inside whether a cut laid it bare, so that no material covers it
 */
public record Surface(
    String name,
    Colour colour,
    @Nullable Picture texture,
    boolean twoSided,
    boolean cutOut,
    boolean inside) {
  public static Surface plain(String name, Colour colour) {
    return new Surface(name, colour, null, false, false, false);
  }

  public static Surface cap(Colour inside) {
    return new Surface("cap", inside, null, false, false, true);
  }
}
