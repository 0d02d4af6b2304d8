package dev.deckle.runtime.present.scene;

import dev.deckle.shared.scene.Quality;

/**
 * How much light and shadow is drawn.
 *
 * @param shadowPixels along each side of the shadow map
 * @param shadowTaps how many times each pixel looks into it, which softens the edges
 */
record Lighting(int shadowPixels, int shadowTaps, int lamps) {
  static Lighting of(Quality quality) {
    return switch (quality) {
      case LOW -> new Lighting(1024, 1, 6);
      case MEDIUM -> new Lighting(2048, 4, 12);
      case HIGH -> new Lighting(4096, 16, Lamps.MOST);
    };
  }
}
