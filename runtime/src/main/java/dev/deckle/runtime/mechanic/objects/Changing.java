package dev.deckle.runtime.mechanic.objects;

import static java.util.Objects.requireNonNull;

import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Mechanic;
import dev.deckle.runtime.sim.Orders;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.catalog.Property;
import dev.deckle.shared.component.logic.Tags;
import dev.deckle.shared.expression.Tag;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Hide;
import dev.deckle.shared.rule.Remove;
import dev.deckle.shared.rule.SetColour;
import dev.deckle.shared.rule.SetProperty;
import dev.deckle.shared.rule.SetTag;
import dev.deckle.shared.rule.Show;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Spawn;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Ref;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Spawns, removes, hides and changes objects for rules. */
public record Changing(World world) implements Mechanic {
  @Override
  public boolean obey(Action action, Orders orders) {
    if (action instanceof Spawn spawn) {
      for (Entity place : orders.places(spawn.place())) {
        Pose frame = world.carrying().frame(place);
        world
            .spawns()
            .spawn(
                requireNonNull(spawn.prefab()),
                new Pose(frame.toWorld(spawn.offset()), frame.rotation()),
                orders.cause());
      }
    } else if (action instanceof Remove remove) {
      families(remove.object(), orders).forEach(world::remove);
    } else if (action instanceof Hide hide) {
      families(hide.object(), orders).forEach(world::hide);
    } else if (action instanceof Show show) {
      families(show.object(), orders).forEach(world::show);
    } else if (action instanceof SetTag set) {
      orders.all(set.object()).forEach(entity -> tag(entity, set));
    } else if (action instanceof SetProperty set) {
      Property property = Property.at(set.property()).orElseThrow();
      set(
          property,
          orders.all(set.object()),
          Numbers.clamp(
              orders.number(set.value()), property.field().min(), property.field().max()));
    } else if (action instanceof SetColour set) {
      set(Property.at(set.property()).orElseThrow(), orders.all(set.object()), set.colour());
    } else {
      return false;
    }
    return true;
  }

  private List<Entity> families(Target target, Orders orders) {
    return orders.all(target).stream()
        .map(Entity::id)
        .distinct()
        .flatMap(id -> world.carrying().withDescendants(id).stream())
        .distinct()
        .toList();
  }

  private void tag(Entity entity, SetTag set) {
    Set<Ref<Tag>> tags =
        new LinkedHashSet<>(entity.source().component(Tags.class).orElseGet(Tags::new).tags());
    if (set.change() == SetTag.Change.ADD ? tags.add(set.tag()) : tags.remove(set.tag())) {
      world.change(entity, new Tags(List.copyOf(tags)));
    }
  }

  private void set(Property property, List<Entity> entities, Object value) {
    for (Entity entity : entities) {
      entity
          .source()
          .component(property.owner().asSubclass(Component.class))
          .ifPresent(
              component ->
                  world.change(entity, Descriptor.with(component, property.field().name(), value)));
    }
  }
}
