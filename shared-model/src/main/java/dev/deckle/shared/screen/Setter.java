package dev.deckle.shared.screen;

import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.schema.Ref;
import org.jspecify.annotations.Nullable;

/** A kind of widget that shows a variable, and lets the player set it. */
public interface Setter extends WidgetKind {
  @Nullable Ref<Variable> variable();

  /** What that variable must hold. */
  Variable.Holds needs();
}
