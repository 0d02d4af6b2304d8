package dev.deckle.shared.material;

import dev.deckle.shared.geometry.mesh.Picture;

/** Gives the pictures of textures, which are kept outside the project value. */
@FunctionalInterface
public interface Pictures {
  /**
   * The same object for as long as the texture's file is the same.
   *
   * @throws Refusal where the file is missing, too large, or no picture
   */
  Picture pictureOf(Texture texture);
}
