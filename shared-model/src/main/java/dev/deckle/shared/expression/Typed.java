package dev.deckle.shared.expression;

import java.util.Optional;

/** A record whose expressions are not all numbers that are worked out in play. */
public interface Typed {
  /** Empty where any value will do, or where it cannot be known yet. */
  Optional<Type> expects(String field, Glossary glossary);

  /**
   * Whether the field is worked out before play, and so may be left empty, but can read nothing
   * that changes.
   */
  default boolean isFixed(String field) {
    return false;
  }
}
