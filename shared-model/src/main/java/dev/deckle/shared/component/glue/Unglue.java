package dev.deckle.shared.component.glue;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Says;

@Doc("Takes away every blob of glue that is on an object, or that holds it.")
@Says("take the glue off {object}")
public record Unglue(@Doc("The object.") Target object) implements Action {
  public Unglue() {
    this(new Target());
  }
}
