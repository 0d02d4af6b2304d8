package dev.deckle.shared.expression;

import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import java.util.Optional;

/** Finds what an id in an expression stands for. */
@FunctionalInterface
public interface Glossary {
  Optional<Named> named(Id id);
}
