package dev.deckle.shared.rule;

import dev.deckle.shared.expression.Tag;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import org.jspecify.annotations.Nullable;

@Doc("Gives objects a tag, or takes it away.")
@Label("Add or remove a tag")
@Says("make {object} {change} the tag {tag}")
public record SetTag(
    @Doc("The objects to change.") Target object,
    @Doc("Which way.") Change change,
    @Doc("The tag.") @Nullable Ref<Tag> tag)
    implements Action {
  /** Which way a tag goes. */
  public enum Change {
    @Label("gain")
    ADD,
    @Label("lose")
    REMOVE
  }

  public SetTag() {
    this(new Target(), Change.ADD, null);
  }
}
