package dev.deckle.runtime.sim;

import static java.util.Objects.requireNonNull;

import dev.deckle.runtime.physics.Collider;
import dev.deckle.runtime.physics.PhysicsWorld;
import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Event;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The entities of a running level, and the services that mechanics share. */
public final class World {
  /** Below this mass in kilograms, Bullet throws a piece about. */
  private static final double LIGHTEST_PIECE = 0.02;

  /** How far under the lowest object something counts as lost, in metres. */
  private static final double ABYSS = 60;

  /** A cut that a tool would make now. The plane is in the world. */
  public record CutAim(Entity target, Plane plane) {}

  private final Project project;
  private final Family family;
  private final PhysicsWorld physics = new PhysicsWorld();
  private final List<Entity> entities = new ArrayList<>();
  private final Map<Entity, Double> masses = new HashMap<>();
  private final Consumer<SimEvent> listener;
  private final Entity player;
  private final double bottom;
  private @Nullable CutAim cutAim;
  private boolean playerGrounded;

  World(Project project, Level level, Meshes meshes, Consumer<SimEvent> listener) {
    this.project = project;
    this.listener = listener;
    family = new Family(level);
    for (SceneObject object : family.flattened().objects()) {
      Entity entity =
          new Entity(
              object,
              project.modelOf(object).map(model -> Shape.of(object, model, meshes)).orElse(null),
              object.placement().pose());
      entities.add(entity);
      object
          .component(Body.class)
          .ifPresent(
              body -> {
                masses.put(entity, body.mass());
                setMotion(entity, body.motion());
              });
    }
    player = with(Player.class).get(0);
    bottom =
        entities.stream().mapToDouble(entity -> entity.middle().y()).min().orElseThrow() - ABYSS;
  }

  public Project project() {
    return project;
  }

  public PhysicsWorld physics() {
    return physics;
  }

  /** In the level's order, with pieces where their whole was. */
  public List<Entity> entities() {
    return Collections.unmodifiableList(entities);
  }

  public List<Entity> with(Class<? extends Component> kind) {
    return entities.stream().filter(entity -> entity.source().has(kind)).toList();
  }

  /** An object, or the pieces that it is in; none once it is removed. */
  public List<Entity> piecesOf(Ref<Thing> object) {
    return entities.stream().filter(entity -> entity.source().id().equals(object.id())).toList();
  }

  /** The tool that the player carries. */
  public Optional<Entity> inHand() {
    return entities.stream().filter(Entity::isInHand).findFirst();
  }

  public Entity player() {
    return player;
  }

  /** From the player's feet to their eyes, which input poses are measured from. */
  public Vec3 eyeOffset() {
    return Vec3.UP.times(player.source().component(Player.class).orElseThrow().eyeHeight());
  }

  public boolean isPlayerGrounded() {
    return playerGrounded;
  }

  public void setPlayerGrounded(boolean grounded) {
    playerGrounded = grounded;
  }

  public Vec3 eyes() {
    return player.pose().position().plus(eyeOffset());
  }

  public boolean hasFallenOut(Entity entity) {
    return entity.middle().y() < bottom;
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

  public void announce(Event event) {
    emit(new SimEvent.Happened(event));
  }

  /** The nearest drawn entity along a ray, within a distance. */
  public Optional<Entity> pick(Ray ray, double reach) {
    Entity nearest = null;
    double distance = reach;
    for (Entity entity : entities) {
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
    Body settings = entity.source().component(Body.class).orElseThrow();
    Shape shape = entity.shape().orElseThrow();
    double mass = requireNonNull(masses.get(entity));
    boolean wholeBall = settings.shape() == Body.Shape.BALL && mass == settings.mass();
    setBody(
        entity,
        physics.add(
            wholeBall ? shape.ball() : new Collider.Hulls(shape.hulls()),
            entity.pose(),
            settings,
            motion,
            Math.max(mass, LIGHTEST_PIECE)));
  }

  public void setBody(Entity entity, @Nullable RigidBody body) {
    entity.body().ifPresent(physics::remove);
    entity.setBody(body);
  }

  /**
   * Cuts a cuttable entity along a plane in the world. Returns the pieces below and above it, if it
   * hits.
   */
  public List<Entity> cut(Entity whole, Plane plane) {
    Plane local = whole.pose().toLocal(plane);
    List<Shape> shapes =
        whole
            .shape()
            .orElseThrow()
            .cut(local, whole.source().component(Cuttable.class).orElseThrow().inside());
    if (shapes.isEmpty()) {
      return List.of();
    }
    double density =
        requireNonNull(masses.get(whole)) / shapes.stream().mapToDouble(Shape::volume).sum();
    List<Entity> pieces = new ArrayList<>();
    for (Shape shape : shapes) {
      Entity piece = new Entity(whole.source(), shape, whole.pose());
      masses.put(piece, density * shape.volume());
      setMotion(piece, Body.Motion.DYNAMIC);
      piece.body().orElseThrow().inheritMotion(whole.body().orElseThrow());
      pieces.add(piece);
    }
    entities.addAll(entities.indexOf(whole), pieces);
    remove(whole);
    emit(new SimEvent.Split(whole, local, List.copyOf(pieces)));
    return pieces;
  }

  /** Removes an object, its pieces, and all that is under it. */
  public void removeAll(Ref<Thing> object) {
    entities.stream()
        .filter(
            entity ->
                entity.reference().equals(object)
                    || family
                        .ancestorsOf(entity.source())
                        .anyMatch(above -> above.id().equals(object.id())))
        .toList()
        .forEach(this::remove);
  }

  /**
   * Where something that is not loose belongs: with its parent, and moved by timelines. A cut
   * parent counts by its first piece.
   */
  Pose restingPose(Entity entity, Function<Id, Vec3> offsets) {
    if (entity.isLoose() || entity == player) {
      return entity.pose();
    }
    Pose authored = entity.source().placement().pose();
    return family
        .parentOf(entity.source())
        .flatMap(parent -> piecesOf(new Ref<>(parent.id())).stream().findFirst())
        .map(
            parent -> {
              Pose was = parent.source().placement().pose();
              Pose now = restingPose(parent, offsets);
              return now.equals(was) ? authored : now.toWorld(was.toLocal(authored));
            })
        .orElse(authored)
        .movedBy(offsets.apply(entity.source().id()));
  }

  public void remove(Entity entity) {
    setBody(entity, null);
    masses.remove(entity);
    entities.remove(entity);
  }
}
