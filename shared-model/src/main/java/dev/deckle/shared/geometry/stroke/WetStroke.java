package dev.deckle.shared.geometry.stroke;

import dev.deckle.shared.geometry.piece.Patches;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A stroke that is being drawn. It gains a segment when the brush has gone far enough, or turns
 * sharply.
 */
public final class WetStroke {
  private static final double SHARP = StrictMath.cos(Math.toRadians(40));

  /** A move of less than this share of the spacing is a tremble, and no turn. */
  private static final double TREMBLE = 0.2;

  private final Patches surface;
  private final Colour colour;
  private final double width;
  private final double spacing;
  private final Ribbon.Builder ribbon = new Ribbon.Builder();
  private final List<List<Vec3>> lines = new ArrayList<>();
  private @Nullable Band band;

  /** Where the paint has got to. */
  private @Nullable Footing laid;

  /** Where the brush has got to since. */
  private @Nullable Footing tip;

  private @Nullable Stroke soFar;

  /** {@code spacing} is how many metres the brush goes for each segment. */
  public WetStroke(Patches surface, Colour colour, double width, double spacing) {
    this.surface = surface;
    this.colour = colour;
    this.width = width;
    this.spacing = spacing;
  }

  /**
   * Takes the brush to a point of the surface. Any other point is passed over.
   *
   * @param outwards from the surface towards the brush, which tells one side of a sheet from the
   *     other
   */
  public void moveTo(Vec3 point, Vec3 outwards) {
    Footing newest = tip == null ? laid : tip;
    if (newest == null || newest.point().distance(point) >= TREMBLE * spacing) {
      Footing.at(surface, point, outwards.unit()).ifPresent(this::moveTo);
    }
  }

  private void moveTo(Footing next) {
    if (laid != null
        && tip != null
        && tip.point().minus(laid.point()).unit().dot(next.point().minus(tip.point()).unit())
            < SHARP) {
      lay(tip);
    }
    tip = next;
    if (laid == null || laid.point().distance(next.point()) >= spacing) {
      lay(next);
    }
  }

  private void lay(Footing next) {
    List<Footing> way = laid == null ? List.of() : Crossing.between(surface, laid, next);
    if (band == null || way.isEmpty()) {
      if (band != null) {
        band.finish();
      }
      band = new Band(surface, width, next, ribbon);
      lines.add(new ArrayList<>(List.of(next.point())));
    } else {
      band.extend(way);
      way.forEach(footing -> lines.get(lines.size() - 1).add(footing.point()));
    }
    laid = next;
    tip = null;
    soFar = null;
  }

  public int daubCount() {
    return ribbon.daubCount();
  }

  /** It is the same value until paint is added. */
  public Stroke soFar() {
    if (soFar == null) {
      soFar = new Stroke(colour, width, lines, ribbon.build());
    }
    return soFar;
  }

  /** Paints up to where the brush is, and nothing between there and where it goes next. */
  public void skip() {
    if (tip != null) {
      lay(tip);
    }
    if (band != null) {
      band.finish();
    }
    band = null;
    laid = null;
    soFar = null;
  }

  /** Ends it where the brush is. Empty where that never touched the surface. */
  public Optional<Stroke> lift() {
    skip();
    return daubCount() == 0 ? Optional.empty() : Optional.of(soFar());
  }
}
