package dev.deckle.runtime.mechanic.link;

import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Building;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Finding;
import dev.deckle.runtime.sim.Mechanic;
import dev.deckle.runtime.sim.Orders;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.link.ChooseCharacter;
import dev.deckle.shared.component.link.GiveCharacter;
import dev.deckle.shared.component.link.IsLinked;
import dev.deckle.shared.component.link.JoinsParty;
import dev.deckle.shared.component.link.Linkable;
import dev.deckle.shared.component.link.Linker;
import dev.deckle.shared.component.link.MountPoint;
import dev.deckle.shared.component.link.TakeBack;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.linking.Sagging;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Condition;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Lets characters join the party, holds the placed ones in their chains, and answers rules about
 * both.
 */
public final class Linking implements Mechanic {
  private final World world;
  private final Building building;
  private final Survey survey;
  private final Burdens burdens;
  private final Sagging sagging;

  public Linking(World world) {
    this.world = world;
    building = world.building();
    survey = new Survey(world);
    burdens = new Burdens(world);
    sagging = new Sagging(building.site());
    world.readouts().offerYesOrNo(Readout.PLACED, building::isPlaced);
    world
        .readouts()
        .offerEvenHidden(Readout.RECRUITED, entity -> building.members().contains(entity) ? 1 : 0);
    world
        .readouts()
        .offer(Readout.PARTY, entity -> entity == world.player() ? building.members().size() : 0);
    world
        .readouts()
        .offer(
            Readout.SPARE,
            entity ->
                entity == world.player()
                    ? building.members().size() - building.placed().size()
                    : 0);
    world
        .readouts()
        .offer(
            Readout.LINKS,
            entity ->
                building.site().chains().links().stream()
                    .filter(link -> link.involves(entity.id()))
                    .count());
    world
        .readouts()
        .offerEvenHidden(
            Readout.CHOSEN, entity -> building.chosen().orElse(null) == entity ? 1 : 0);
    building.keepAfter(this::survey);
    world.with(Linkable.class).forEach(this::meet);
  }

  @Override
  public void beforePhysics(InputFrame input) {
    Linker settings = building.settings().orElse(null);
    if (settings == null) {
      return;
    }
    followRules();
    survey();
    List<Entity> placed = building.placed();
    if (!placed.isEmpty()) {
      sagging.step(
          Simulation.TICK,
          burdens.on(placed, settings.playerMass()),
          settings.suppleness(),
          world.physics().isUpsideDown());
    }
    for (Entity character : placed) {
      Pose pose = building.site().perchOf(character.id()).pose(building.lane().z());
      if (!pose.equals(character.pose())) {
        world.carrying().place(character, pose);
      }
    }
  }

  @Override
  public void afterPhysics() {
    if (building.settings().isEmpty()) {
      return;
    }
    for (Entity character : world.with(Linkable.class)) {
      double near = character.settings(Linkable.class).findDistance();
      if (near > 0 && !building.isPlaced(character) && character.isReachedByPlayer(world, near)) {
        give(character);
      }
    }
  }

  @Override
  public void hear(SimEvent event) {
    if (event instanceof SimEvent.Spawned spawned) {
      spawned.entities().stream()
          .filter(entity -> entity.source().has(Linkable.class))
          .forEach(this::meet);
    } else if (event instanceof SimEvent.Renewed renewed) {
      Entity entity = renewed.entity();
      if (entity.source().has(Linkable.class) || entity.source().has(MountPoint.class)) {
        building.takeBack(entity.id());
      }
      if (building.members().contains(entity)) {
        building.putAway(entity);
      } else if (entity.isDormant() && entity.isInPlay()) {
        world.hide(entity);
      }
    }
  }

  @Override
  public boolean obey(Action action, Orders orders) {
    if (action instanceof GiveCharacter give) {
      orders.all(give.character()).stream()
          .filter(entity -> entity.source().has(Linkable.class))
          .forEach(this::give);
    } else if (action instanceof ChooseCharacter choose) {
      orders.all(choose.character()).stream()
          .filter(building::isInParty)
          .findFirst()
          .ifPresent(building::choose);
    } else if (action instanceof TakeBack take) {
      orders.all(take.object()).stream()
          .flatMap(
              entity -> entity == world.player() ? building.placed().stream() : Stream.of(entity))
          .toList()
          .forEach(entity -> building.takeBack(entity.id()));
    } else {
      return false;
    }
    return true;
  }

  @Override
  public Optional<Finding> judge(Condition condition, Orders orders) {
    if (!(condition instanceof IsLinked is)) {
      return Optional.empty();
    }
    List<Entity> others = orders.all(is.to());
    return Finding.ofAny(
        orders.all(is.object()),
        one ->
            others.stream()
                .anyMatch(
                    other ->
                        building
                            .site()
                            .chains()
                            .joins(one.id(), other.id(), is.how() == IsLinked.Between.NOTHING)),
        "linked to " + (others.size() == 1 ? others.get(0).source().name() : "any of them"));
  }

  private void survey() {
    if (building.settings().isPresent()) {
      survey.update();
    }
  }

  /** One that starts in the party is there before any rule runs, and none hears of it. */
  private void meet(Entity character) {
    building.stopAbility(character);
    if (character.settings(Linkable.class).startsInParty()) {
      building.admit(character);
    }
  }

  private void give(Entity character) {
    if (building.admit(character)) {
      world.announce(JoinsParty.class, character, world.player());
    }
  }

  /**
   * A rule may have removed, hidden or shown a member. Hiding a placed one takes it back, and one
   * in the party stays unseen.
   */
  private void followRules() {
    for (Entity member : building.members()) {
      if (!world.exists(member.id())) {
        building.dismiss(member);
      } else if (building.isPlaced(member) && member.body().isEmpty()) {
        building.takeBack(member.id());
      } else if (!building.isPlaced(member) && member.isInPlay()) {
        building.putAway(member);
      }
    }
  }
}
