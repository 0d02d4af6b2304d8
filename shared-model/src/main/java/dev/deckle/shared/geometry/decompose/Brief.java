package dev.deckle.shared.geometry.decompose;

import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.geometry.hull.Generation;
import dev.deckle.shared.geometry.mesh.Mesh;
import java.util.List;

/**
 * What a hull set should be like. Lengths are in metres.
 *
 * @param budget the most hulls, the locked ones included
 * @param tolerance how far a hull may stand off the model and be left as it is
 * @param mostVertices for each hull; under {@link Generation#FEWEST_CORNERS} counts as that
 * @param locked hulls that stay, and whose insides need no others
 */
public record Brief(
    int budget,
    double tolerance,
    int mostVertices,
    double sheetThickness,
    List<Convex> locked,
    List<Clearance> clearances) {

  /** Of the model's diagonal. */
  public static final double DEFAULT_TOLERANCE = 0.001;

  /** Of the model's diagonal. */
  public static final double DEFAULT_THICKNESS = 0.004;

  public Brief {
    locked = List.copyOf(locked);
    clearances = List.copyOf(clearances);
  }

  /** The defaults for a mesh. */
  public static Brief of(Mesh mesh, int budget) {
    double size = mesh.bounds().diagonal();
    return new Brief(
        budget,
        DEFAULT_TOLERANCE * size,
        Generation.MOST_CORNERS,
        DEFAULT_THICKNESS * size,
        List.of(),
        List.of());
  }
}
