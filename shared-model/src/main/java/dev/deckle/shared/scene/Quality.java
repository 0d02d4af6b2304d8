package dev.deckle.shared.scene;

import dev.deckle.shared.schema.Doc;

/** How much work the picture is given. The game plays the same at each. */
public enum Quality {
  @Doc("For slow computers: no anti-aliasing, no bloom, and the simplest shadows and lights.")
  LOW,
  @Doc("Anti-aliasing with four samples, bloom, and sharp shadows.")
  MEDIUM,
  @Doc("Anti-aliasing with eight samples, and the finest shadows.")
  HIGH
}
