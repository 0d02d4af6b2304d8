package dev.deckle.runtime.mechanic.touch;

import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.World;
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
 * Which objects one side of a rule's touch could mean. With neither an object nor a tag, it could
 * be any.
 */
record Party(@Nullable Id object, @Nullable Id tag) {
  private static final Party ANY = new Party(null, null);

  static Party of(Target target, Rule rule, World world) {
    Ref<Thing> owner = rule.owner();
    Ref<Targetable> which = target.which();
    if (target.kind() == Target.Kind.PLAYER) {
      return new Party(world.player().id(), null);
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

  boolean isNamed() {
    return !equals(ANY);
  }

  boolean includes(Entity entity) {
    return object != null ? object.equals(entity.id()) : tag == null || entity.hasTag(tag);
  }

  List<Entity> members(World world) {
    return object != null
        ? world.piecesOf(object)
        : tag != null ? world.tagged(tag) : world.entities();
  }
}
