package dev.deckle.runtime.sim;

import dev.deckle.runtime.physics.Collider;
import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.link.IsPlaced;
import dev.deckle.shared.component.link.IsReturned;
import dev.deckle.shared.component.link.Linkable;
import dev.deckle.shared.component.link.Linker;
import dev.deckle.shared.linking.CharacterOutline;
import dev.deckle.shared.linking.Lane;
import dev.deckle.shared.linking.Prospect;
import dev.deckle.shared.linking.Site;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The player's party of characters, and the chains that are made of them. */
public final class Building {
  /** A character's outline, and what it was made from. */
  private static final class Shaped {
    List<Vec3> corners = List.of();
    @Nullable CharacterOutline outline;
  }

  /** The party in the order of joining, with those that are placed. */
  record Kept(List<Id> members, List<Site.Kept> placed) {}

  private final World world;
  private final Site site = new Site();
  private List<Entity> members = List.of();
  private @Nullable Entity chosen;
  private long refusedAt = Integer.MIN_VALUE;

  Building(World world) {
    this.world = world;
  }

  /** Empty where the player has no party. */
  public Optional<Linker> settings() {
    return world.player().source().component(Linker.class);
  }

  public Lane lane() {
    return new Lane(
        world.player().start().position().z(), settings().orElseGet(Linker::new).thickness());
  }

  /** To look at. It is changed through this class, which keeps the entities in step. */
  public Site site() {
    return site;
  }

  /**
   * All that have joined, in that order, whether or not they are placed. It is the same list until
   * it changes.
   */
  public List<Entity> members() {
    return members;
  }

  public boolean isPlaced(Entity character) {
    return site.chains().isPlaced(character.id());
  }

  /** Whether it has joined, and is free to be placed. */
  public boolean isInParty(Entity character) {
    return members.contains(character) && !isPlaced(character);
  }

  /** The one that the player would place next. It is never one that is placed. */
  public Optional<Entity> chosen() {
    return Optional.ofNullable(chosen).filter(this::isInParty);
  }

  /** Null chooses none. One that is not free to be placed changes nothing. */
  public void choose(@Nullable Entity character) {
    if (character == null || isInParty(character)) {
      chosen = character;
    }
  }

  public List<Entity> placed() {
    return members.stream().filter(this::isPlaced).toList();
  }

  public CharacterOutline outlineOf(Entity character) {
    Linkable settings = character.settings(Linkable.class);
    Shaped shaped = character.state(Shaped.class, Shaped::new);
    if (shaped.outline == null
        || (!isPlaced(character) && !shaped.corners.equals(settings.outline()))) {
      shaped.corners = settings.outline();
      shaped.outline =
          settings
              .outlineOf(
                  character.shapedAt(),
                  () ->
                      world.meshes().of(world.project().modelOf(character.placedAs).orElseThrow()))
              .orElseThrow();
    }
    return shaped.outline;
  }

  /** Where the player's range is measured from. */
  public Vec3 reachesFrom() {
    return world
        .player()
        .pose()
        .position()
        .plus(Vec3.UP.times(world.presence().bearing().height() / 2));
  }

  /** What placing a character would do, with its centre on a point and turned by some degrees. */
  public Prospect prospect(Entity character, Vec3 centre, double degrees) {
    Linker linker = settings().orElseThrow();
    CharacterOutline outline = outlineOf(character);
    return site.prospect(
            character.id(), outline, outline.centredOn(centre, degrees), linker.reach())
        .from(reachesFrom(), linker.range());
  }

  /** The prospect must be legal, and from this tick. */
  public void place(Prospect prospect) {
    Entity character = member(prospect.character());
    site.place(prospect, character.settings(Linkable.class).mass());
    bringOut(character);
    world.announce(IsPlaced.class, character, world.player());
  }

  /** The player has tried a place that is not legal. */
  public void refuse() {
    refusedAt = world.tick();
  }

  /** The tick of the last such try. */
  public long refusedAt() {
    return refusedAt;
  }

  /** Takes back a character, or what is linked to a mount, with all that hangs from it. */
  public void takeBack(Id id) {
    welcome(site.takeBack(id));
  }

  /** Puts away the characters that the site has let go of. */
  public void welcome(List<Id> returned) {
    List<Entity> characters = returned.stream().map(this::member).toList();
    characters.forEach(this::putAway);
    characters.stream()
        .filter(each -> world.exists(each.id()))
        .forEach(each -> world.announce(IsReturned.class, each, world.player()));
  }

  /** Adds one to the party, and says whether it is new there. */
  public boolean admit(Entity character) {
    if (members.contains(character)) {
      return false;
    }
    members = Lists.plus(members, character);
    world.carrying().detach(character);
    putAway(character);
    return true;
  }

  /** For one that a rule has removed. */
  public void dismiss(Entity character) {
    takeBack(character.id());
    members = members.stream().filter(each -> each != character).toList();
  }

  /** Hides a character with all that is under it. */
  public void putAway(Entity character) {
    world.carrying().withDescendants(character.id()).stream()
        .filter(Entity::isInPlay)
        .forEach(world::hide);
    stopAbility(character);
  }

  public void stopAbility(Entity character) {
    for (Entity part : ability(character)) {
      part.dormant = true;
      if (part.isInPlay()) {
        world.hide(part);
      }
    }
  }

  /** Offers the party to the save. The mounts must be known by the time that it is restored. */
  public void keepAfter(Runnable survey) {
    world
        .keeping()
        .offer(
            "party",
            Kept.class,
            () -> new Kept(members.stream().map(Entity::id).toList(), site.keep()),
            kept -> {
              survey.run();
              restore(kept);
            });
  }

  private void restore(Kept kept) {
    kept.members.stream()
        .flatMap(id -> world.find(id).stream())
        .filter(each -> each.source().has(Linkable.class))
        .forEach(this::admit);
    members.forEach(this::putAway);
    for (Site.Kept one : kept.placed) {
      members.stream()
          .filter(each -> each.id().equals(one.character()))
          .forEach(each -> site.add(one, outlineOf(each), each.settings(Linkable.class).mass()));
    }
    site.dropUnheld();
    placed().forEach(this::bringOut);
  }

  private void bringOut(Entity character) {
    Pose pose = site.perchOf(character.id()).pose(lane().z());
    List<Entity> family = world.carrying().withDescendants(character.id());
    world.teleport(character, pose);
    family.forEach(world::show);
    for (Entity part : family) {
      world.teleport(part, world.carrying().settle(part));
    }
    ability(character).forEach(part -> part.dormant = false);
    world
        .bodies()
        .setBody(
            character,
            world
                .physics()
                .add(
                    new Collider.Hulls(outlineOf(character).prisms(lane().width()), null),
                    pose,
                    new Body(),
                    Body.Motion.MOVED,
                    RigidBody.IMMOVABLE));
  }

  private List<Entity> ability(Entity character) {
    Ref<Thing> ability = character.settings(Linkable.class).ability();
    return ability == null || ability.id().equals(character.id())
        ? List.of()
        : world.carrying().withDescendants(ability.id());
  }

  private Entity member(Id id) {
    return members.stream().filter(each -> each.id().equals(id)).findFirst().orElseThrow();
  }
}
