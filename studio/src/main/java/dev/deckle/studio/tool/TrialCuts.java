package dev.deckle.studio.tool;

import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.geometry.cut.Solid;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.piece.Piece;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Tries cuts on objects with the game's own code, and keeps what is slow to prepare. One thread
 * uses it at a time.
 */
public final class TrialCuts {
  private static final int MODELS_KEPT = 4;

  /** A cut to try. The plane is in the object's own space, at its final size. */
  public record Trial(Mesh mesh, Vec3 scale, Cuttable cuttable, Plane plane) {}

  /** A piece, with a place on it for its label. */
  public record Part(Mesh mesh, Piece.Fate fate, Vec3 place) {}

  private final Map<Mesh, Solid> solids = new LinkedHashMap<>(16, 0.75f, true);
  private List<?> uncutFrom = List.of();
  private @Nullable Piece uncut;

  /** The pieces, the heaviest first; none where the plane misses. */
  public List<Part> cut(Trial trial) {
    return uncut(trial).cut(trial.plane, trial.cuttable.cutting()).stream()
        .map(
            outcome ->
                new Part(
                    outcome.piece().solid().mesh(),
                    outcome.fate(),
                    placeOn(outcome.piece().solid())))
        .toList();
  }

  private Piece uncut(Trial trial) {
    List<?> from = List.of(trial.mesh, trial.scale, trial.cuttable);
    if (uncut == null || !from.equals(uncutFrom)) {
      uncut = trial.cuttable.uncut(solids.computeIfAbsent(trial.mesh, Solid::of), trial.scale);
      uncutFrom = from;
      if (solids.size() > MODELS_KEPT) {
        solids.remove(solids.keySet().iterator().next());
      }
    }
    return uncut;
  }

  /** The middle of a bent or hollow piece is not on it. */
  private static Vec3 placeOn(Solid solid) {
    Vec3 middle = solid.mesh().bounds().centre();
    Ray up = new Ray(middle, Vec3.UP);
    boolean inside =
        solid.mesh().triangles().filter(face -> Double.isFinite(face.distanceAlong(up))).count() % 2
            == 1;
    return inside
        ? middle
        : solid
            .mesh()
            .triangles()
            .map(face -> face.nearest(middle))
            .min(Comparator.comparingDouble(middle::distance))
            .orElse(middle);
  }
}
