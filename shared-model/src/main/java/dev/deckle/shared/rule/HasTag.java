package dev.deckle.shared.rule;

import dev.deckle.shared.expression.Tag;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import org.jspecify.annotations.Nullable;

@Doc("An object has a tag.")
@Says("{object} has the tag {tag}")
public record HasTag(@Doc("The object.") Target object, @Doc("The tag.") @Nullable Ref<Tag> tag)
    implements Condition {
  public HasTag() {
    this(Target.OTHER, null);
  }
}
