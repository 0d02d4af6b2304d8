package dev.deckle.shared.timeline;

import dev.deckle.shared.schema.Doc;

/** How a clip's progress follows its time. */
public enum Easing {
  @Doc("An even pace.")
  LINEAR,
  @Doc("Starts slowly.")
  EASE_IN,
  @Doc("Ends slowly.")
  EASE_OUT,
  @Doc("Starts and ends slowly.")
  EASE_IN_AND_OUT;

  public double apply(double share) {
    return switch (this) {
      case LINEAR -> share;
      case EASE_IN -> share * share;
      case EASE_OUT -> share * (2 - share);
      case EASE_IN_AND_OUT -> share * share * (3 - 2 * share);
    };
  }
}
