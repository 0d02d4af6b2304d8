package dev.deckle.runtime.sim;

import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.logic.Tags;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.expression.Tag;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An object in a running level, or a piece that was cut from one. */
public final class Entity {
  private static final Bounds POINT = Bounds.centred(Vec3.ZERO);

  private final Map<Id, Object> memory = new HashMap<>();
  private final Map<Class<?>, Object> states = new HashMap<>();
  private final Pose start;
  private @Nullable Entity cutFrom;
  private @Nullable Shape shape;
  private boolean spared;
  @Nullable Flash flash;
  private SceneObject source;
  private @Nullable Playhead playhead;
  private Pose pose;
  private Pose previous;
  private Vec3 middle = Vec3.ZERO;
  private @Nullable Pose middleFor;
  private @Nullable Shape middleOf;
  private @Nullable RigidBody body;

  /** As it was placed or spawned, before any rule or cut. */
  final SceneObject placedAs;

  final @Nullable Shape firstShape;
  Body.@Nullable Motion firstMotion;
  @Nullable Id firstCarrier;

  /** The cuts that have made it what it is. */
  List<Incision> incisions = List.of();

  Toolbelt.Place toolPlace = Toolbelt.Place.LYING;

  boolean inPlay;

  boolean dormant;

  /**
   * The object that the designer made: itself, or for one that was spawned, the one in its prefab.
   */
  Id origin;

  /** Its first {@link #home}. */
  Pose firstHome = Pose.ORIGIN;

  /** In kilograms; zero where it has no Body. */
  double mass;

  /** How its body moves, or did before it was hidden. */
  Body.@Nullable Motion motion;

  /** What it moves with while it is not loose. */
  @Nullable Id carrier;

  /** Where it rests, from its carrier's pose. */
  Pose home;

  /** The carrier's pose and swell that its own pose was last worked out from. */
  Pose base = Pose.ORIGIN;

  Vec3 baseSwell = Vec3.ONE;

  /** How many times larger timelines have made it. */
  Vec3 swell = Vec3.ONE;

  Entity(SceneObject source, @Nullable Shape shape) {
    this.source = source;
    this.shape = shape;
    placedAs = source;
    firstShape = shape;
    start = source.placement().pose();
    origin = source.id();
    pose = start;
    previous = start;
    home = start;
  }

  /** A piece of it that is an entity of its own, in the same place and with no body yet. */
  Entity offcut(SceneObject inherited) {
    Entity piece = new Entity(inherited, shape);
    piece.cutFrom = whole();
    piece.origin = origin;
    piece.pose = pose;
    piece.previous = previous;
    piece.flash = flash;
    piece.swell = swell;
    Carrying.rest(piece, carrier, base);
    return piece;
  }

  /** A piece has no animations. */
  void reshape(Shape part) {
    shape = part;
    playhead = null;
  }

  /** Whether it was cut from an object, which went on as another piece. */
  public boolean isOffcut() {
    return cutFrom != null;
  }

  /** The object that an offcut came from, which may have gone; any other entity is its own. */
  public Entity whole() {
    return cutFrom == null ? this : cutFrom;
  }

  /** Something is fixed to it, so it is among the last to go when there are too many pieces. */
  public void spare() {
    spared = true;
  }

  boolean isSpared() {
    return spared;
  }

  /** The planes that have made it what it is, in its own space. */
  public List<Incision> incisions() {
    return incisions;
  }

  public Optional<Flash> flash() {
    return Optional.ofNullable(flash);
  }

  public static Entity of(RigidBody body) {
    return (Entity) body.owner();
  }

  public Id id() {
    return source.id();
  }

  /**
   * The object as its level declares it, in the world's space, with what rules have changed in its
   * components.
   */
  public SceneObject source() {
    return source;
  }

  /** One of its components, which it must have. */
  public <C extends Component> C settings(Class<C> kind) {
    return source.component(kind).orElseThrow();
  }

  public boolean hasTag(Id tag) {
    return source
        .component(Tags.class)
        .filter(own -> own.tags().contains(new Ref<Tag>(tag)))
        .isPresent();
  }

  /** What rules keep for the object, by the id of a variable or a rule. */
  public Map<Id, Object> memory() {
    return memory;
  }

  /** What a mechanic keeps for the object, made when it is first wanted. */
  public <T> T state(Class<T> kind, Supplier<T> first) {
    return kind.cast(states.computeIfAbsent(kind, none -> first.get()));
  }

  public void forget(Class<?> state) {
    states.remove(state);
  }

  /**
   * How many times larger than its shape it is drawn, through its own scale or a carrier's being
   * animated.
   */
  public Vec3 swell() {
    return baseSwell.equals(Vec3.ONE) ? swell : swell.times(baseSwell);
  }

  public Id origin() {
    return origin;
  }

  /** Whether it is part of an ability whose character is not placed. Its rules do not run. */
  public boolean isDormant() {
    return dormant;
  }

  /** Neither removed nor hidden. */
  public boolean isInPlay() {
    return inPlay;
  }

  /** Where it was placed or spawned, in the world. */
  public Pose start() {
    return start;
  }

  public Optional<Playhead> playhead() {
    return Optional.ofNullable(playhead);
  }

  public void setPlayhead(Playhead changed) {
    playhead = changed;
  }

  /** Whether it was placed under another, and still moves with that. */
  public boolean isChildOf(Entity other) {
    return other.id().equals(carrier) && Ref.<Thing>to(other.source).equals(source.parent());
  }

  /**
   * Whether the player, as far as they are crouched, comes within some metres of the box round its
   * model.
   */
  public boolean isReachedByPlayer(World world, double reach) {
    Player size = world.player().settings(Player.class);
    Vec3 feet = world.player().pose.position();
    // A rider can pass right through it within a tick.
    Vec3 from = world.presence().seat().isPresent() ? world.player().previous.position() : feet;
    double way = feet.distance(from);
    Bounds box = bounds();
    if (feet.distance(pose.position())
        > way + reach + size.height() + box.min().length() + box.max().length()) {
      return false;
    }
    Vec3 low = Vec3.UP.times(size.radius());
    Vec3 high = Vec3.UP.times(world.presence().bearing().height() - size.radius());
    int steps = Math.max(1, (int) Math.ceil(way / size.radius()));
    for (int step = 0; step < steps; step++) {
      Vec3 at = feet.towards(from, (double) step / steps);
      if (box.distance(pose.toLocal(at.plus(low)), pose.toLocal(at.plus(high)))
          <= reach + size.radius()) {
        return true;
      }
    }
    return false;
  }

  /** The scale that is built into its shape. */
  public Vec3 shapedAt() {
    return placedAs.placement().scale();
  }

  public Optional<Shape> shape() {
    return Optional.ofNullable(shape);
  }

  public Optional<RigidBody> body() {
    return Optional.ofNullable(body);
  }

  public Pose pose() {
    return pose;
  }

  /** Its pose between the last tick, at 0, and this one, at 1. */
  public Pose poseAt(double share) {
    return previous.towards(pose, share);
  }

  /** The middle of what is drawn or collides, in the world. */
  @SuppressWarnings("ReferenceEquality") // Every ray asks every entity, and most have not moved.
  public Vec3 middle() {
    if (shape != null) {
      if (middleFor != pose || middleOf != shape) {
        middleFor = pose;
        middleOf = shape;
        middle = pose.toWorld(shape.mesh().bounds().centre());
      }
      return middle;
    }
    return body == null ? pose.position() : body.centreOfMass();
  }

  /** The box round its model, in its own space; just its origin if it has none. */
  public Bounds bounds() {
    return shape == null ? POINT : shape.mesh().bounds();
  }

  /** Whether it has a body that something other than physics moves. */
  public boolean isMoved() {
    return body != null && motion == Body.Motion.MOVED;
  }

  /** In metres a second, over the last tick. */
  public double speed() {
    return pose.position().distance(previous.position()) / Simulation.TICK;
  }

  /** Whether it has moved or turned in this tick. */
  public boolean hasMoved() {
    return !pose.equals(previous);
  }

  public boolean isLoose() {
    return body != null && motion == Body.Motion.DYNAMIC;
  }

  /** Whether it is a tool that is drawn at a hand. */
  public boolean isInHand() {
    return toolPlace == Toolbelt.Place.IN_HAND;
  }

  /** Whether it is a tool that goes with the player, in a hand or stowed. */
  public boolean isCarried() {
    return isInHand() || toolPlace == Toolbelt.Place.STOWED;
  }

  /** It must be out of play. What rules keep for it stays. */
  void renew() {
    source = placedAs;
    shape = firstShape;
    incisions = List.of();
    states.clear();
    flash = null;
    playhead = null;
    motion = null;
    spared = false;
    swell = Vec3.ONE;
  }

  /**
   * For the one mechanic that decides where it is on every tick. The rest use {@link
   * Carrying#place}.
   */
  public void moveTo(Pose changed) {
    pose = changed;
    if (body != null) {
      body.place(changed);
    }
  }

  void change(SceneObject changed) {
    source = changed;
  }

  void setBody(@Nullable RigidBody changed) {
    body = changed;
    if (changed != null) {
      changed.setOwner(this);
    }
  }

  void beginTick() {
    previous = pose;
  }

  void followBody() {
    if (body != null && motion == Body.Motion.DYNAMIC && body.hasStirred()) {
      pose = body.pose();
    }
  }
}
