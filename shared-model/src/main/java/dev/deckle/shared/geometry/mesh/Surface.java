package dev.deckle.shared.geometry.mesh;

import dev.deckle.shared.math.Colour;
import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * How a section of a mesh looks.
 *
 * @param cutOut whether the texture's see-through parts are holes
 * @param inside whether a cut laid it bare, so that no material covers it
 * @param extraTextures all but the main one, by name
 * @param glow multiplies the one that is named "glow"
 */
public record Surface(
    String name,
    Colour colour,
    @Nullable Picture texture,
    boolean twoSided,
    boolean cutOut,
    boolean inside,
    SortedMap<String, Picture> extraTextures,
    Colour glow) {
  public Surface {
    extraTextures = Collections.unmodifiableSortedMap(new TreeMap<>(extraTextures));
  }

  public static Surface plain(String name, Colour colour) {
    return new Surface(name, colour, null, false, false, false, new TreeMap<>(), Colour.WHITE);
  }

  public static Surface cap(Colour inside) {
    return new Surface("cap", inside, null, false, false, true, new TreeMap<>(), Colour.WHITE);
  }
}
