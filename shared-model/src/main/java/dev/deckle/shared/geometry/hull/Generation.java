package dev.deckle.shared.geometry.hull;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;

@Doc("How a hull set is generated.")
public record Generation(
    @Doc(
            "Deckle's own is tighter, and keeps probes clear. V-HACD heeds only the budget and the corners.")
        Method method,
    @Doc(
            "How far a hull may stand off the model and be left as it is. 0 takes 0.1% of the model's diagonal.")
        @Unit("mm")
        @Range(min = 0, max = 100_000)
        double tolerance,
    @Doc(
            "The most hulls, the locked ones included. More follow the model more closely, and cost more in play.")
        @Range(min = 1, max = 500)
        int budget,
    @Doc("The most vertices that one hull may have. Fewer cost less in play, and fit less closely.")
        @Label("Corners each")
        @Range(min = 8, max = 256)
        int mostCorners,
    @Doc("How thick the hulls of an open sheet are made. 0 takes 0.4% of the model's diagonal.")
        @Label("Sheets")
        @Unit("mm")
        @Range(min = 0, max = 100_000)
        double sheetThickness) {
  /** What makes the hulls. */
  public enum Method {
    @Doc("Splits the model by planes.")
    DECKLE,
    @Doc("Approximates the model by voxels.")
    @Label("V-HACD")
    V_HACD
  }

  public Generation() {
    this(Method.DECKLE, 0, 30, 256, 0);
  }
}
