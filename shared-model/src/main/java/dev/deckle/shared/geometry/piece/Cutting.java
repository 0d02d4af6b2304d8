package dev.deckle.shared.geometry.piece;

import dev.deckle.shared.geometry.mesh.Surface;
import org.jspecify.annotations.Nullable;

/**
 * How one object is cut. Lengths are in metres.
 *
 * @param cap the surface of the faces that close a cut; null leaves it open
 * @param sheetThickness what an open sheet's area is multiplied by, to weigh it against solids
 * @param crumbSize a piece whose longest side is shorter than this vanishes
 * @param kerf how far each piece's hulls are set back from the plane, so that a loose piece cannot
 *     jam between two held ones
 */
public record Cutting(
    @Nullable Surface cap, double sheetThickness, double crumbSize, double kerf) {}
