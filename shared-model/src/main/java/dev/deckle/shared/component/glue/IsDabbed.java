package dev.deckle.shared.component.glue;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Needs;
import dev.deckle.shared.schema.Says;

@Doc("The player has left a blob of glue on something.")
@Label("Gets a blob of glue")
@Says("{object} gets a blob of glue")
public record IsDabbed(@Doc("What the blob is on.") @Needs(Body.class) Target object)
    implements Event {
  public IsDabbed() {
    this(Target.ANYTHING);
  }

  @Override
  public Target subject() {
    return object;
  }
}
