package dev.deckle.shared.rule;

import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Targetable;
import org.jspecify.annotations.Nullable;

@Doc("Which objects are meant.")
public record Target(
    @Doc("How they are found.") Kind kind,
    @Doc("An object, everything with a tag, or the object that a variable holds.")
        @Nullable Ref<Targetable> which)
    implements Conditional {
  public static final Target SELF = new Target(Kind.SELF, null);
  public static final Target OTHER = new Target(Kind.OTHER, null);
  public static final Target PLAYER = new Target(Kind.PLAYER, null);
  public static final Target LAST_SPAWNED = new Target(Kind.LAST_SPAWNED, null);
  public static final Target ANYTHING = new Target(Kind.ANYTHING, null);

  /** The ways of naming objects. */
  public enum Kind {
    @Doc("The rule's own object; in a level's rule, the one that the event is about.")
    @Label("self")
    SELF,
    @Doc("The other object in the event.")
    @Label("other")
    OTHER,
    @Doc("The player.")
    @Label("the player")
    PLAYER,
    @Doc("The object that was spawned last.")
    @Label("last spawned")
    LAST_SPAWNED,
    @Doc("Any object at all. Only an event can use it.")
    @Label("anything")
    ANYTHING,
    @Doc("One that is chosen.")
    CHOSEN
  }

  public Target() {
    this(Kind.CHOSEN, null);
  }

  public static Target of(Targetable chosen) {
    return new Target(Kind.CHOSEN, new Ref<>(chosen.id()));
  }

  @Override
  public boolean uses(String field) {
    return !field.equals("which") || kind == Kind.CHOSEN;
  }
}
