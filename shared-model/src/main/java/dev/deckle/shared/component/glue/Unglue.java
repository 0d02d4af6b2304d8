package dev.deckle.shared.component.glue;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("Takes away every blob of glue that is on an object, or that holds it.")
@Says("take the glue off {object}")
public record Unglue(@Doc("The object.") @Needs(Body.class) Target object) implements Action {
  public Unglue() {
    this(new Target());
  }
}
