package dev.deckle.runtime.sim;

import dev.deckle.runtime.physics.PhysicsWorld;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Scissors;
import dev.deckle.shared.component.logic.Tags;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.schema.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The entities of a running level, and the services that mechanics share. */
public final class World {

  /** A cut that a tool would make now. The plane is in the world. */
  public record CutAim(Entity target, Plane plane) {}

  private final PhysicsWorld physics = new PhysicsWorld();
  private final Roster roster = new Roster();
  private final Spawns spawns = new Spawns(this);
  private final Bodies bodies = new Bodies(this);
  private final Moulds moulds;
  private final Pieces pieces = new Pieces(this, roster);
  private final Cuts cuts = new Cuts(this, pieces);
  private final Carrying carrying = new Carrying(this);
  private final Readouts readouts = new Readouts(this);
  private final Spectacle spectacle = new Spectacle(this);
  private final Ambience ambience = new Ambience();
  private final Consumer<SimEvent> listener;
  private final Random random;
  private final Entity player;
  private Supplier<List<Tether>> tethers = List::of;
  private Project project;
  private List<Rule> awaited = List.of();
  private Set<Class<?>> awaitedKinds = Set.of();
  private long tick;
  private Quat look;
  private @Nullable CutAim cutAim;
  private Bearing bearing;
  private Poise poise;
  private Poise poiseBefore;

  World(Project project, Level level, Meshes meshes, Random random, Consumer<SimEvent> listener) {
    this.project = project;

    this.random = random;
    this.listener = listener;
    moulds = new Moulds(meshes);
    moulds.prepare(project);
    add(level);
    player = roster.with(Player.class).get(0);
    look = Quat.facing(player.pose().ahead().direction());
    bearing = Bearing.standing(player.settings(Player.class), player.pose().ahead().direction());
    poise = Poise.of(bearing);
    poiseBefore = poise;
    physics.setFlat(view() == Player.View.SIDE_ON);
  }

  /** With its prefabs expanded. It is another value after a live edit. */
  public Project project() {
    return project;
  }

  public Cuts cuts() {
    return cuts;
  }

  /** Where pieces have just vanished. */
  public List<Puff> puffs() {
    return pieces.puffs();
  }

  public Spectacle spectacle() {
    return spectacle;
  }

  public PhysicsWorld physics() {
    return physics;
  }

  public Spawns spawns() {
    return spawns;
  }

  public Bodies bodies() {
    return bodies;
  }

  public Carrying carrying() {
    return carrying;
  }

  public Ambience ambience() {
    return ambience;
  }

  public Readouts readouts() {
    return readouts;
  }

  /** The only source of chance, so that a seed repeats a run. */
  public Random random() {
    return random;
  }

  /**
   * Those in play, in the level's order, and then as they came. These lists do not change
   * afterwards.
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

  /**
   * An object, unless it is removed or hidden. Once it is cut, this is the one piece that it goes
   * on as.
   */
  public Optional<Entity> inPlay(Id object) {
    return roster.inPlay(object);
  }

  /** What is in play of an object: itself first, and then its offcuts. */
  public List<Entity> piecesOf(Id object) {
    return roster.piecesOf(object);
  }

  public List<Entity> piecesOf(Ref<Thing> object) {
    return piecesOf(object.id());
  }

  /** Whether an object is in play or only hidden. */
  public boolean exists(Id object) {
    return find(object).isPresent();
  }

  /** An object, even if it is hidden. */
  public Optional<Entity> find(Id object) {
    return roster.find(object);
  }

  /** The tool that the player carries. */
  public Optional<Entity> inHand() {
    return with(Scissors.class).stream().filter(Entity::isInHand).findFirst();
  }

  public Entity player() {
    return player;
  }

  public Player.View view() {
    return player.settings(Player.class).view();
  }

  /** How the player is drawn between the last tick, at 0, and this one, at 1. */
  public Poise poiseAt(double share) {
    return poiseBefore.towards(poise, share);
  }

  Poise poise() {
    return poise;
  }

  public Vec3 eyes() {
    return player.pose().position().plus(poise.eyeOffset(player.settings(Player.class)));
  }

  /**
   * Where the hand's aim is taken from. A follow camera looks through it, so that what is in the
   * middle of the picture is what is aimed at.
   */
  public Vec3 sights() {
    return view() == Player.View.FOLLOW
        ? seenFromPlayer(eyes().plus(Vec3.UP.times(player.settings(Player.class).cameraHeight())))
        : eyes();
  }

  /** As far towards a point as a camera can get from the player's middle. */
  public Vec3 seenFromPlayer(Vec3 point) {
    return cameraWay(player.pose().position().plus(Vec3.UP.times(bearing.height() / 2)), point);
  }

  /**
   * As far from one point to another as a camera can get, before something that would stop the
   * player. Loose things do not count.
   */
  public Vec3 cameraWay(Vec3 from, Vec3 to) {
    return physics.roll(
        player.body().orElseThrow(), player.settings(Player.class).radius() / 2, from, to);
  }

  /**
   * Which way the player looked in the last tick. In a side-on level, that is the way that they
   * face.
   */
  public Quat look() {
    return view() == Player.View.SIDE_ON ? Quat.facing(bearing.facing()) : look;
  }

  public boolean isPlayerGrounded() {
    return bearing.grounded();
  }

  public Bearing bearing() {
    return bearing;
  }

  public void setBearing(Bearing changed) {
    bearing = changed;
    poise = poiseBefore.after(changed, view());
  }

  /** The ropes and springs that are to be drawn. */
  public List<Tether> tethers() {
    return tethers.get();
  }

  public void setTethers(Supplier<List<Tether>> source) {
    tethers = source;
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

  /** Zero for an object that is not in play. */
  public double read(Id object, Readout readout) {
    return readouts.read(object, readout);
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
                                + Words.quoted(named.name())
                                + inPrefab(id))
                    .orElse("something that was deleted"))
        .collect(Collectors.joining(" and "));
  }

  private String inPrefab(Id id) {
    return project
        .locate(id)
        .map(found -> project.part(found.file()))
        .map(
            part ->
                part instanceof Prefab prefab && !prefab.id().equals(id)
                    ? " of the prefab " + Words.quoted(prefab.name())
                    : "")
        .orElse("");
  }

  /** The nearest drawn entity along a ray, within a distance. */
  public Optional<Entity> pick(Ray ray, double reach) {
    Entity nearest = null;
    double distance = reach;
    for (Entity entity : entities()) {
      if (entity != player
          && !entity.isInHand()
          && entity.shape().isPresent()
          && mayBeHit(entity, ray, distance)) {
        double along =
            entity.shape().get().patches().distanceAlong(entity.pose().toLocal(ray), distance);
        if (along <= distance) {
          nearest = entity;
          distance = along;
        }
      }
    }
    return Optional.ofNullable(nearest);
  }

  /** Goes by a ball round it first, which rules out nearly everything for next to nothing. */
  private static boolean mayBeHit(Entity entity, Ray ray, double reach) {
    Vec3 towards = entity.middle().minus(ray.origin());
    Vec3 nearest = ray.direction().times(Numbers.clamp(towards.dot(ray.direction()), 0, reach));
    return nearest.distance(towards) <= entity.bounds().diagonal() / 2 + 1e-6
        && entity.bounds().isHitBy(entity.pose().toLocal(ray));
  }

  /** Gives an entity another value of one of its components, or a new component. */
  public void change(Entity entity, Component component) {
    entity.change(entity.source().with(component));
    if (component instanceof Tags) {
      roster.changed();
    }
  }

  /** Puts an entity somewhere at once. {@link #carrying} has the other ways of moving one. */
  public void teleport(Entity entity, Pose pose) {
    carrying.teleport(entity, pose);
  }

  public void remove(Entity entity) {
    bodies.setBody(entity, null);
    roster.remove(entity);
  }

  public void hide(Entity entity) {
    bodies.setBody(entity, null);
    roster.hide(entity);
  }

  public void show(Entity entity) {
    if (roster.show(entity) && entity.motion != null && !player.id().equals(entity.carrier)) {
      bodies.setMotion(entity, entity.motion);
    }
  }

  /** Shows an entity, even one that was removed. */
  public void bringBack(Entity entity) {
    if (!exists(entity.id())) {
      roster.hide(entity);
    }
    show(entity);
  }

  List<Entity> add(Arrangement arrangement) {
    Family family = new Family(arrangement);
    List<Entity> added = new ArrayList<>();
    for (SceneObject object : family.flattened().objects()) {
      Entity entity = new Entity(object, moulds.shapeOf(object, project).orElse(null));
      family
          .parentOf(object)
          .ifPresent(
              parent ->
                  Carrying.rest(entity, parent.id(), family.inWorld(parent).placement().pose()));
      entity.firstHome = entity.home;
      roster.add(entity);
      object.component(Body.class).ifPresent(body -> bodies.start(entity, body));
      added.add(entity);
    }
    return added;
  }

  void setProject(Project changed) {
    project = changed;
    ambience.clear();
  }

  void beginTick(Quat direction) {
    tick++;
    look = direction;
    poiseBefore = poise;
    physics.setFlat(view() == Player.View.SIDE_ON);
  }
}
