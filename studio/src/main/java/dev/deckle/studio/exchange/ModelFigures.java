package dev.deckle.studio.exchange;

import dev.deckle.shared.geometry.mesh.Measures;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Words;

/** A model's measures, in words. */
public final class ModelFigures {
  private ModelFigures() {}

  public static String size(Measures measures) {
    Vec3 size = measures.bounds().size();
    return Numbers.brief(size.x())
        + " × "
        + Numbers.brief(size.y())
        + " × "
        + Numbers.brief(size.z())
        + " m";
  }

  public static String of(Measures measures) {
    return size(measures)
        + ", "
        + Words.count(measures.triangles(), "triangle")
        + ", "
        + (measures.closed() ? "closed" : Words.count(measures.openEdges(), "open edge"));
  }
}
