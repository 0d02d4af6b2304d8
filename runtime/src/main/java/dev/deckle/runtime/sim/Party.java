package dev.deckle.runtime.sim;

import dev.deckle.shared.expression.Tag;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Targetable;
import dev.deckle.shared.schema.Thing;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which objects a target in a rule's event could mean. With neither an object nor a tag, it could
 * be any.
 */
public record Party(@Nullable Id object, @Nullable Id tag) {
  private static final Party ANY = new Party(null, null);

  public static Party of(Entity entity) {
    return new Party(entity.id(), null);
  }

  public static Party of(@Nullable Target target, Rule rule, World world) {
    if (target == null) {
      return ANY;
    }
    Ref<Thing> owner = rule.owner();
    Ref<Targetable> which = target.which();
    if (target.kind() == Target.Kind.PLAYER) {
      return of(world.player());
    }
    if (target.kind() == Target.Kind.SELF && owner != null) {
      return new Party(owner.id(), null);
    }
    if (target.kind() != Target.Kind.CHOSEN || which == null) {
      return ANY;
    }
    Named chosen = world.project().named(which.id()).orElse(null);
    return chosen instanceof Variable
        ? ANY
        : chosen instanceof Tag ? new Party(null, which.id()) : new Party(which.id(), null);
  }

  public boolean isNamed() {
    return object != null || tag != null;
  }

  public boolean includes(Entity entity) {
    return object != null ? object.equals(entity.id()) : tag == null || entity.hasTag(tag);
  }

  public List<Entity> members(World world) {
    return object != null
        ? world.inPlay(object).stream().toList()
        : tag != null ? world.tagged(tag) : world.entities();
  }
}
