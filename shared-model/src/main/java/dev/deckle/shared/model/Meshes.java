package dev.deckle.shared.model;

import dev.deckle.shared.geometry.mesh.Mesh;

/** Gives the triangles of models, which are kept outside the project value. */
@FunctionalInterface
public interface Meshes {
  /**
   * The same object for as long as the model's file is the same.
   *
   * @throws Refusal where the file is missing or damaged
   */
  Mesh of(Model model);
}
