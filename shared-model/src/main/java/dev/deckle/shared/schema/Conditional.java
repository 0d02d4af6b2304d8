package dev.deckle.shared.schema;

/**
 * A record in which some fields matter only for some values of the others. The rest are neither
 * shown nor checked.
 */
public interface Conditional {
  boolean uses(String field);

  static boolean uses(Object owner, Field field) {
    return !(owner instanceof Conditional conditional) || conditional.uses(field.name());
  }
}
