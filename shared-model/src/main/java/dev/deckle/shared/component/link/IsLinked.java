package dev.deckle.shared.component.link;

import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Says;

@Doc(
    "A chain joins two things, each a placed character or a mount point. With a tag, any one of its objects will do.")
@Says("{object} is linked to {to} {how}")
public record IsLinked(
    @Doc("One of the two.") Target object,
    @Doc("The other.") @Label("Other object") Target to,
    @Doc("Whether characters may be between them.") Between how)
    implements Condition {
  /** What may be between the two. */
  public enum Between {
    @Doc("One link joins the two themselves.")
    @Label("directly")
    NOTHING,
    @Doc("Any number of characters may be between them. For two mount points, that is a bridge.")
    @Label("directly or not")
    CHARACTERS
  }

  public IsLinked() {
    this(new Target(), new Target(), Between.CHARACTERS);
  }
}
