package dev.deckle.runtime.sim;

import static java.util.Objects.requireNonNullElse;

import dev.deckle.runtime.physics.Movement;
import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.shared.catalog.Property;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.geometry.piece.Piece;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Patch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a level's entities in a save, and puts them back. A piece is kept as the cuts that made it,
 * and never as a mesh.
 */
final class KeptEntities {
  /**
   * @param moulds a fingerprint of what each object's shape is made from, so that an update of the
   *     game is noticed
   * @param entities those that are not as they were placed
   */
  record Kept(
      Spawns.Kept spawns,
      long offcuts,
      SortedMap<String, Integer> moulds,
      List<Id> removed,
      List<Changed> entities) {}

  /**
   * @param whole for an offcut, the object that it came from
   * @param changes to its components, from that object's
   * @param solid false where it has no body for now, as in a socket
   */
  record Changed(
      Id id,
      @Nullable Id whole,
      List<Incision> cuts,
      Patch changes,
      boolean hidden,
      Pose pose,
      Vec3 swell,
      Body.@Nullable Motion motion,
      boolean solid,
      double mass,
      @Nullable Movement movement,
      @Nullable Id carrier,
      Pose base,
      Pose home,
      SortedMap<String, Object> memory) {}

  /** Comparing every property is slow, so it is done once for each change. */
  private static final class Compared {
    @Nullable SceneObject source;
    Patch changes = Patch.NONE;
    @Nullable Integer mould;
  }

  private final World world;
  private final Roster roster;
  private final Pieces pieces;
  private final List<Entity> reshaped = new ArrayList<>();

  KeptEntities(World world, Roster roster, Pieces pieces) {
    this.world = world;
    this.roster = roster;
    this.pieces = pieces;
  }

  Kept keep() {
    List<Entity> present =
        Stream.concat(world.entities().stream(), world.hidden().stream())
            .filter(entity -> entity != world.player())
            .toList();
    Set<Entity> there = new HashSet<>(present);
    List<Entity> objects =
        Stream.concat(world.placed().stream(), world.spawns().lasting(present).stream()).toList();
    SortedMap<String, Integer> moulds = new TreeMap<>();
    objects.stream()
        .filter(entity -> entity.firstShape != null)
        .forEach(entity -> moulds.put(entity.id().text(), mould(entity)));
    return new Kept(
        world.spawns().keep(present),
        pieces.offcuts,
        moulds,
        objects.stream()
            .filter(entity -> entity != world.player() && !there.contains(entity))
            .map(Entity::id)
            .toList(),
        Stream.concat(Stream.of(world.player()), present.stream())
            .filter(this::hasChanged)
            .map(this::keep)
            .toList());
  }

  void restore(Kept kept) {
    world.spawns().restore(kept.spawns);
    pieces.offcuts = kept.offcuts;
    Map<Id, Entity> objects = new HashMap<>();
    for (Entity entity : world.entities()) {
      objects.put(entity.id(), entity);
      if (entity.firstShape != null
          && kept.moulds.getOrDefault(entity.id().text(), mould(entity)) != mould(entity)) {
        reshaped.add(entity);
      }
    }
    Map<Cutting, Severance> cuts = new HashMap<>();
    for (Changed changed : kept.entities) {
      Entity object = objects.get(requireNonNullElse(changed.whole, changed.id));
      if (object == null) {
        continue;
      }
      Shape shape = reshaped.contains(object) ? null : shapeOf(object, changed.cuts, cuts);
      if (object == world.player()) {
        world.change(object, Property.apply(changed.changes, object.placedAs));
      } else if (shape != null || object.firstShape == null) {
        restore(changed, object, shape);
      } else if (changed.whole == null && changed.hidden) {
        world.hide(object);
      }
      if (changed.whole == null) {
        Keeping.fill(object.memory(), changed.memory);
      }
    }
    kept.removed.stream().map(objects::get).filter(Objects::nonNull).forEach(world::remove);
    for (Entity entity : world.entities()) {
      if (entity.carrier != null
          && reshaped.stream().anyMatch(object -> object.id().equals(entity.carrier))) {
        entity.base = world.inPlay(entity.carrier).map(Entity::pose).orElse(entity.base);
      }
    }
  }

  /** The objects that start afresh, because their model is no longer the one in the save. */
  List<Entity> reshaped() {
    return reshaped;
  }

  private boolean hasChanged(Entity entity) {
    return entity.isOffcut()
        || !entity.isInPlay()
        || !entity.incisions.isEmpty()
        || !entity.memory().isEmpty()
        || !changes(entity).isEmpty()
        || !entity.swell.equals(Vec3.ONE)
        || (!isPlacedElsewhere(entity)
            && (!entity.pose().equals(entity.start())
                || entity.motion != entity.firstMotion
                || !Objects.equals(entity.carrier, entity.firstCarrier)));
  }

  /** A tool's place is the toolbelt's to keep, and the player's is their own. */
  private boolean isPlacedElsewhere(Entity entity) {
    return entity.toolPlace != Toolbelt.Place.LYING || entity == world.player();
  }

  private Changed keep(Entity entity) {
    boolean elsewhere = isPlacedElsewhere(entity);
    return new Changed(
        entity.id(),
        entity.isOffcut() ? entity.whole().id() : null,
        entity.incisions,
        changes(entity),
        !entity.isInPlay(),
        elsewhere ? entity.start() : entity.pose(),
        entity.swell,
        elsewhere ? null : entity.motion,
        !elsewhere && entity.body().isPresent(),
        elsewhere ? 0 : entity.mass,
        entity
            .body()
            .filter(body -> body.isAwake() && !elsewhere)
            .map(RigidBody::movement)
            .filter(now -> now.velocity().length() + now.spin().length() > 0)
            .orElse(null),
        entity.carrier,
        entity.base,
        entity.home,
        Keeping.plain(entity.memory()));
  }

  private void restore(Changed changed, Entity object, @Nullable Shape shape) {
    Entity entity =
        changed.whole == null
            ? object
            : object.offcut(Pieces.inherited(changed.id, object.placedAs));
    if (entity != object) {
      roster.add(entity);
      Keeping.fill(entity.memory(), changed.memory);
    }
    world.bodies().setBody(entity, null);
    world.change(entity, Property.apply(changed.changes, entity.placedAs));
    if (shape != null && !changed.cuts.isEmpty()) {
      entity.reshape(shape);
    }
    entity.incisions = List.copyOf(changed.cuts);
    entity.moveTo(changed.pose);
    entity.beginTick();
    entity.swell = changed.swell;
    entity.carrier = changed.carrier;
    entity.base = changed.base;
    entity.home = changed.home;
    if (changed.hidden) {
      world.hide(entity);
    }
    Body body = entity.source().component(Body.class).orElse(null);
    if (body != null) {
      entity.mass = changed.cuts.isEmpty() ? body.mass() : changed.mass;
      entity.motion = requireNonNullElse(changed.motion, body.motion());
      if (changed.solid || changed.motion == null) {
        world.bodies().setMotion(entity, entity.motion);
      }
      if (changed.movement != null && entity.isLoose()) {
        entity.body().orElseThrow().move(changed.movement);
      }
    }
  }

  /** One cut of one shape. Pieces share their first cuts, which are worked out only once. */
  private record Cutting(Shape shape, Plane plane) {}

  /** Null where the cuts no longer give the piece. */
  private static @Nullable Shape shapeOf(
      Entity object, List<Incision> incisions, Map<Cutting, Severance> known) {
    Shape shape = object.firstShape;
    for (Incision incision : incisions) {
      Piece piece = shape == null ? null : shape.piece().orElse(null);
      if (shape == null || piece == null) {
        return null;
      }
      List<Severance.Part> parts =
          known
              .computeIfAbsent(
                  new Cutting(shape, incision.plane()),
                  cut ->
                      Severance.of(
                          piece,
                          cut.plane,
                          object.placedAs.component(Cuttable.class).orElseThrow().cutting()))
              .parts();
      shape = incision.part() < parts.size() ? parts.get(incision.part()).shape() : null;
    }
    return shape;
  }

  @SuppressWarnings("ReferenceEquality") // It is only replaced when it changes.
  private static Patch changes(Entity entity) {
    Compared compared = entity.state(Compared.class, Compared::new);
    if (compared.source != entity.source()) {
      compared.source = entity.source();
      SceneObject base =
          entity.isOffcut()
              ? Pieces.inherited(entity.id(), entity.whole().placedAs)
              : entity.placedAs;
      SceneObject now =
          entity.toolPlace == Toolbelt.Place.THROWN
              ? entity.source().without(Body.class)
              : entity.source();
      compared.changes = base == now ? Patch.NONE : Property.between(base, now);
    }
    return compared.changes;
  }

  private int mould(Entity object) {
    Compared compared = object.state(Compared.class, Compared::new);
    if (compared.mould == null) {
      Vec3 scale = object.placedAs.placement().scale();
      compared.mould =
          List.of(
                  world
                      .project()
                      .modelOf(object.placedAs)
                      .map(model -> model.file().hash())
                      .orElse(""),
                  List.of(scale.x(), scale.y(), scale.z()),
                  object
                      .placedAs
                      .component(Cuttable.class)
                      .map(
                          how ->
                              List.of(how.solid(), how.crumbSize(), how.sheetThickness())
                                  .hashCode())
                      .orElse(0))
              .hashCode();
    }
    return compared.mould;
  }
}
