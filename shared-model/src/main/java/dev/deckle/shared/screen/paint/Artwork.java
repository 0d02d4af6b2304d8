package dev.deckle.shared.screen.paint;

import dev.deckle.shared.material.Pictures;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.text.Typefaces;

/** The pictures, fonts and models that screens are drawn with. */
public interface Artwork extends Pictures, Typefaces, Meshes {}
