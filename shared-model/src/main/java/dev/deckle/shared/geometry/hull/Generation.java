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
        @Range(min = 1, max = MOST_HULLS)
        int budget,
    @Doc("The most vertices that one hull may have. Fewer cost less in play, and fit less closely.")
        @Label("Corners each")
        @Range(min = FEWEST_CORNERS, max = MOST_CORNERS)
        int mostCorners,
    @Doc("How thick the hulls of an open sheet are made. 0 takes 0.4% of the model's diagonal.")
        @Label("Sheets")
        @Unit("mm")
        @Range(min = 0, max = 100_000)
        double sheetThickness) {
  public static final int DEFAULT_BUDGET = 30;
  public static final int MOST_HULLS = 500;
  public static final int FEWEST_CORNERS = 8;
  public static final int MOST_CORNERS = 256;

  /** What makes the hulls. */
  public enum Method {
    @Doc("Splits the model by planes.")
    DECKLE,
    @Doc("Approximates the model by voxels.")
    @Label("V-HACD")
    V_HACD
  }

  public Generation() {
    this(Method.DECKLE, 0, DEFAULT_BUDGET, MOST_CORNERS, 0);
  }
}
