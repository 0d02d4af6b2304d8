package dev.deckle.studio.tool.screen;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.screen.Framing;
import dev.deckle.shared.screen.Pin;
import dev.deckle.shared.screen.layout.Rect;
import dev.deckle.studio.tool.Pixel;

/** One of a screen's two directions, so that what holds for both is written once. */
public enum Axis {
  ACROSS,
  DOWN;

  public double of(Pixel point) {
    return this == ACROSS ? point.x() : point.y();
  }

  /** The place at a share of the way through a box. */
  public double at(Rect box, double share) {
    return this == ACROSS ? box.x() + share * box.width() : box.y() + share * box.height();
  }

  public double length(Rect box) {
    return this == ACROSS ? box.width() : box.height();
  }

  public double lean(Pin pin) {
    return this == ACROSS ? pin.across() : pin.down();
  }

  public Framing.Sizing sizing(Framing framing) {
    return this == ACROSS ? framing.across() : framing.down();
  }

  public boolean fills(Framing framing) {
    return sizing(framing) == Framing.Sizing.FILL;
  }

  public double distance(Framing framing) {
    return this == ACROSS ? framing.x() : framing.y();
  }

  public Axis other() {
    return this == ACROSS ? DOWN : ACROSS;
  }

  Rect spanning(Rect box, double start, double length) {
    return this == ACROSS
        ? new Rect(start, box.y(), length, box.height())
        : new Rect(box.x(), start, box.width(), length);
  }

  Rect moved(Rect box, double by) {
    return spanning(box, at(box, 0) + by, length(box));
  }

  Framing sized(Framing framing, Framing.Sizing sizing, double length) {
    return this == ACROSS ? framing.wide(sizing, tidy(length)) : framing.tall(sizing, tidy(length));
  }

  public Framing distanced(Framing framing, double distance) {
    return this == ACROSS
        ? framing.at(framing.anchor(), tidy(distance), framing.y())
        : framing.at(framing.anchor(), framing.x(), tidy(distance));
  }

  /** Whole pixels, within what a length may be. */
  private static double tidy(double length) {
    Field limits = Descriptor.of(Framing.class).field("x");
    return Numbers.round(Numbers.clamp(length, limits.min(), limits.max()), 0);
  }
}
