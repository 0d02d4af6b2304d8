package dev.deckle.runtime.sim;

import dev.deckle.runtime.physics.Collider;
import dev.deckle.runtime.physics.PhysicsWorld;
import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.cut.IsCut;
import dev.deckle.shared.component.cut.Scissors;
import dev.deckle.shared.component.logic.Tags;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.geometry.hull.HullSet;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.schema.Words;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The entities of a running level, and the services that mechanics share. */
public final class World {
  /** Below this mass in kilograms, Bullet throws a piece about. */
  private static final double LIGHTEST_PIECE = 0.02;

  /** How far under the lowest object something counts as lost, in metres. */
  private static final double ABYSS = 60;

  /** A cut that a tool would make now. The plane is in the world. */
  public record CutAim(Entity target, Plane plane) {}

  /** All that a shape is made from, so that alike objects share one. */
  private record Mould(Id model, Vec3 scale, boolean solid, Optional<Ref<HullSet>> hullSet) {}

  private final Meshes meshes;
  private final PhysicsWorld physics = new PhysicsWorld();
  private final Roster roster = new Roster();
  private final Spawns spawns = new Spawns(this);
  private final Map<Mould, Shape> shapes = new HashMap<>();
  private final Map<Readout, ToDoubleFunction<Entity>> readouts = new EnumMap<>(Readout.class);
  private final Consumer<SimEvent> listener;
  private final Random random;
  private final Entity player;
  private final double bottom;
  private Project project;
  private List<Rule> awaited = List.of();
  private Set<Class<?>> awaitedKinds = Set.of();
  private long tick;
  private Quat look;
  private @Nullable CutAim cutAim;
  private boolean playerGrounded;

  World(Project project, Level level, Meshes meshes, Random random, Consumer<SimEvent> listener) {
    this.project = project;
    this.meshes = meshes;
    this.random = random;
    this.listener = listener;
    add(level);
    player = roster.with(Player.class).get(0);
    look = Quat.facing(player.pose().ahead().direction());
    bottom =
        roster.all().stream().mapToDouble(entity -> entity.middle().y()).min().orElseThrow()
            - ABYSS;
  }

  /** With its prefabs expanded. It is another value after a live edit. */
  public Project project() {
    return project;
  }

  public Meshes meshes() {
    return meshes;
  }

  public PhysicsWorld physics() {
    return physics;
  }

  public Spawns spawns() {
    return spawns;
  }

  /** The only source of chance, so that a seed repeats a run. */
  public Random random() {
    return random;
  }

  /**
   * Those in play, in the level's order, with pieces where their whole was. These lists do not
   * change afterwards.
   */
  public List<Entity> entities() {
    return roster.all();
  }

  public List<Entity> with(Class<? extends Component> kind) {
    return roster.with(kind);
  }

  public List<Entity> tagged(Id tag) {
    return roster.tagged(tag);
  }

  public List<Entity> hidden() {
    return roster.hidden();
  }

  /** An object, or the pieces that it is in; none once it is removed or hidden. */
  public List<Entity> piecesOf(Id object) {
    return roster.piecesOf(object);
  }

  public List<Entity> piecesOf(Ref<Thing> object) {
    return piecesOf(object.id());
  }

  /** Whether an object is in play or only hidden. */
  public boolean exists(Id object) {
    return !piecesOf(object).isEmpty()
        || hidden().stream().anyMatch(entity -> entity.id().equals(object));
  }

  /** The tool that the player carries. */
  public Optional<Entity> inHand() {
    return with(Scissors.class).stream().filter(Entity::isInHand).findFirst();
  }

  public Entity player() {
    return player;
  }

  /** From the player's feet to their eyes, which input poses are measured from. */
  public Vec3 eyeOffset() {
    return Vec3.UP.times(player.settings(Player.class).eyeHeight());
  }

  public Vec3 eyes() {
    return player.pose().position().plus(eyeOffset());
  }

  /** Which way the player looked in the last tick. */
  public Quat look() {
    return look;
  }

  public boolean isPlayerGrounded() {
    return playerGrounded;
  }

  public void setPlayerGrounded(boolean grounded) {
    playerGrounded = grounded;
  }

  public boolean hasFallenOut(Entity entity) {
    return entity.pose().position().y() < bottom + ABYSS / 2 && entity.middle().y() < bottom;
  }

  public Optional<CutAim> cutAim() {
    return Optional.ofNullable(cutAim);
  }

  public void setCutAim(@Nullable CutAim aim) {
    cutAim = aim;
  }

  public void emit(SimEvent event) {
    listener.accept(event);
  }

  public void announce(Class<? extends Event> kind, Entity subject, @Nullable Entity other) {
    emit(new SimEvent.Happened(kind, null, subject, other));
  }

  /**
   * Whether any rule waits for a kind of event. One that is costly to notice can be left out if
   * none does.
   */
  public boolean isAwaited(Class<? extends Event> kind) {
    return awaitedKinds.contains(kind);
  }

  /** The rules that are running. It is the same list until they change. */
  public List<Rule> awaited() {
    return awaited;
  }

  public void setAwaited(List<Rule> rules) {
    awaited = rules;
    awaitedKinds =
        rules.stream().<Class<?>>map(rule -> rule.when().getClass()).collect(Collectors.toSet());
  }

  /** How many ticks have begun. */
  public long tick() {
    return tick;
  }

  /** Whether the player comes within some metres of the box round an entity's model. */
  public boolean isPlayerWithin(double reach, Entity entity) {
    Player size = player.settings(Player.class);
    Vec3 feet = player.pose().position();
    Bounds box = entity.bounds();
    if (feet.distance(entity.pose().position())
        > reach + size.height() + box.min().length() + box.max().length()) {
      return false;
    }
    return box.distance(
            entity.pose().toLocal(feet.plus(Vec3.UP.times(size.radius()))),
            entity.pose().toLocal(feet.plus(Vec3.UP.times(size.height() - size.radius()))))
        <= reach + size.radius();
  }

  /** Lets expressions read a mechanic's state. Yes is 1 and no is 0. */
  public void offer(Readout readout, ToDoubleFunction<Entity> answer) {
    readouts.put(readout, answer);
  }

  /** Zero for an object that is not in play. */
  public double read(Id object, Readout readout) {
    List<Entity> pieces = piecesOf(object);
    if (pieces.isEmpty()) {
      return 0;
    }
    Entity first = pieces.get(0);
    return switch (readout) {
      case X -> first.pose().position().x();
      case Y -> first.pose().position().y();
      case Z -> first.pose().position().z();
      case SPEED -> first.speed();
      case EXISTS -> 1;
      case PIECES -> pieces.size();
      case LOOSE -> pieces.stream().anyMatch(Entity::isLoose) ? 1 : 0;
      case HELD -> first.isInHand() ? 1 : 0;
      case GROUNDED -> first == player && playerGrounded ? 1 : 0;
      default -> readouts.getOrDefault(readout, entity -> 0).applyAsDouble(first);
    };
  }

  /** Rules or objects by name, for a message. */
  public String names(List<Id> ids) {
    return ids.stream()
        .map(
            id ->
                project
                    .named(id)
                    .map(
                        named ->
                            "the "
                                + Words.noun(named.getClass())
                                + " "
                                + Words.quoted(named.name()))
                    .orElse("something that was deleted"))
        .collect(Collectors.joining(" and "));
  }

  /** The nearest drawn entity along a ray, within a distance. */
  public Optional<Entity> pick(Ray ray, double reach) {
    Entity nearest = null;
    double distance = reach;
    for (Entity entity : entities()) {
      if (entity != player && !entity.isInHand() && entity.shape().isPresent()) {
        double along = entity.shape().get().mesh().distanceAlong(entity.pose().toLocal(ray));
        if (along <= distance) {
          nearest = entity;
          distance = along;
        }
      }
    }
    return Optional.ofNullable(nearest);
  }

  /** Makes an entity that has a Body component fixed, moved or dynamic. */
  public void setMotion(Entity entity, Body.Motion motion) {
    Body settings = entity.settings(Body.class);
    Shape shape = entity.shape().orElseThrow();
    boolean wholeBall = settings.shape() == Body.Shape.BALL && entity.mass == settings.mass();
    if (entity.isLoose()) {
      entity.home = entity.base.toLocal(entity.pose().movedBy(entity.offset.negated()));
    }
    entity.motion = motion;
    setBody(
        entity,
        physics.add(
            wholeBall ? shape.ball() : new Collider.Hulls(shape.hulls()),
            entity.pose(),
            settings,
            motion,
            Math.max(entity.mass, LIGHTEST_PIECE)));
  }

  public void setBody(Entity entity, @Nullable RigidBody body) {
    entity.body().ifPresent(physics::remove);
    entity.setBody(body);
  }

  /** Gives an entity another value of one of its components, or a new component. */
  public void change(Entity entity, Component component) {
    entity.change(entity.source().with(component));
    if (component instanceof Tags) {
      roster.changed();
    }
  }

  /**
   * Moves an entity as one tick of a motion. A fixed body becomes a moved one, and a loose one is
   * stopped.
   */
  public void place(Entity entity, Pose pose) {
    if (entity == player) {
      emit(new SimEvent.PlayerPlaced(pose));
      return;
    }
    entity.home = entity.base.toLocal(pose.movedBy(entity.offset.negated()));
    slide(entity, pose);
    entity.body().ifPresent(RigidBody::stop);
  }

  /** As {@link #place}, but it is not seen or felt on the way. */
  public void teleport(Entity entity, Pose pose) {
    place(entity, pose);
    entity.beginTick();
    if (entity != player && entity.body().isPresent() && entity.motion == Body.Motion.MOVED) {
      setMotion(entity, Body.Motion.MOVED);
    }
  }

  /**
   * Makes an entity move with another from now on. What the player carries collides with nothing.
   */
  public void attach(Entity entity, Entity carrier) {
    if (entity == player || carrier.id().equals(entity.id()) || isUnder(carrier, entity.id())) {
      return;
    }
    if (entity.body().isPresent()) {
      setMotion(entity, Body.Motion.MOVED);
    }
    if (carrier == player) {
      setBody(entity, null);
    }
    rest(entity, carrier.id(), frame(carrier));
  }

  public void detach(Entity entity) {
    if (entity != player && entity.carrier != null && !entity.isLoose()) {
      rest(entity, null, Pose.ORIGIN);
      entity
          .source()
          .component(Body.class)
          .filter(body -> piecesOf(entity.id()).contains(entity))
          .ifPresent(body -> setMotion(entity, body.motion()));
    }
  }

  /** An entity's pose. The player's is turned as they look. */
  public Pose frame(Entity entity) {
    return entity == player
        ? new Pose(player.pose().position(), Quat.facing(Vec3.UP.cross(look.turn(Vec3.RIGHT))))
        : entity.pose();
  }

  /**
   * Cuts a cuttable entity along a plane in the world. Returns the pieces below and above it, if it
   * hits.
   */
  public List<Entity> cut(Entity whole, Plane plane) {
    Plane local = whole.pose().toLocal(plane);
    List<Shape> halves =
        whole.shape().orElseThrow().cut(local, whole.settings(Cuttable.class).inside());
    if (halves.isEmpty()) {
      return List.of();
    }
    double density = whole.mass / halves.stream().mapToDouble(Shape::volume).sum();
    List<Entity> pieces = new ArrayList<>();
    for (Shape shape : halves) {
      Entity piece = whole.piece(shape);
      piece.mass = density * shape.volume();
      setMotion(piece, Body.Motion.DYNAMIC);
      whole.body().ifPresent(piece.body().orElseThrow()::inheritMotion);
      roster.addBefore(whole, piece);
      pieces.add(piece);
    }
    remove(whole);
    announce(IsCut.class, whole, null);
    emit(new SimEvent.Split(whole, local, List.copyOf(pieces)));
    return pieces;
  }

  /** An object's pieces and all that is under it, hidden or not, but never the player. */
  public List<Entity> withDescendants(Id object) {
    return Stream.concat(entities().stream(), hidden().stream())
        .filter(
            entity -> entity != player && (entity.id().equals(object) || isUnder(entity, object)))
        .toList();
  }

  public void remove(Entity entity) {
    setBody(entity, null);
    roster.remove(entity);
  }

  public void hide(Entity entity) {
    setBody(entity, null);
    roster.hide(entity);
  }

  public void show(Entity entity) {
    if (roster.show(entity) && entity.motion != null && !player.id().equals(entity.carrier)) {
      setMotion(entity, entity.motion);
    }
  }

  List<Entity> add(Arrangement arrangement) {
    Family family = new Family(arrangement);
    List<Entity> added = new ArrayList<>();
    for (SceneObject object : family.flattened().objects()) {
      Entity entity =
          new Entity(
              object, project.modelOf(object).map(model -> shapeOf(object, model)).orElse(null));
      family
          .parentOf(object)
          .ifPresent(
              parent -> rest(entity, parent.id(), family.inWorld(parent).placement().pose()));
      roster.add(entity);
      object
          .component(Body.class)
          .ifPresent(
              body -> {
                entity.mass = body.mass();
                setMotion(entity, body.motion());
              });
      added.add(entity);
    }
    return added;
  }

  void setProject(Project changed) {
    project = changed;
  }

  void beginTick(Quat direction) {
    tick++;
    look = direction;
  }

  /**
   * Brings something that is not loose to where it belongs: with its carrier, and moved by
   * timelines. A cut carrier counts by its first piece.
   */
  Pose settle(Entity entity, Function<Id, Vec3> offsets) {
    if (entity.isLoose() || entity == player) {
      return frame(entity);
    }
    List<Entity> carriers = entity.carrier == null ? List.of() : piecesOf(entity.carrier);
    Pose base = carriers.isEmpty() ? entity.base : settle(carriers.get(0), offsets);
    Vec3 offset = offsets.apply(entity.id());
    if (!base.equals(entity.base) || !offset.equals(entity.offset)) {
      entity.base = base;
      entity.offset = offset;
      slide(entity, base.toWorld(entity.home).movedBy(offset));
    }
    return entity.pose();
  }

  private void slide(Entity entity, Pose pose) {
    if (entity.motion == Body.Motion.FIXED && entity.body().isPresent()) {
      setMotion(entity, Body.Motion.MOVED);
    }
    entity.moveTo(pose);
  }

  private static void rest(Entity entity, @Nullable Id carrier, Pose base) {
    entity.carrier = carrier;
    entity.base = base;
    entity.home = base.toLocal(entity.pose().movedBy(entity.offset.negated()));
  }

  private boolean isUnder(Entity entity, Id above) {
    Id carrier = entity.carrier;
    return carrier != null
        && (carrier.equals(above)
            || Stream.concat(
                    piecesOf(carrier).stream(),
                    hidden().stream().filter(each -> each.id().equals(carrier)))
                .findFirst()
                .filter(next -> isUnder(next, above))
                .isPresent());
  }

  private Shape shapeOf(SceneObject object, Model model) {
    Mould mould =
        new Mould(
            model.id(),
            object.placement().scale(),
            object.has(Body.class),
            object.component(Body.class).map(Body::hullSet));
    return shapes.computeIfAbsent(mould, same -> Shape.of(object, model, meshes));
  }
}
