package dev.deckle.runtime.sim;

import dev.deckle.runtime.physics.PhysicsWorld;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.logic.Tags;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.model.Meshes;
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
  private final Hands hands = new Hands();
  private final Toolbelt tools = new Toolbelt(this);
  private final Keeping keeping = new Keeping(this);
  private final KeptEntities kept = new KeptEntities(this, roster, pieces);
  private final List<Entity> placed;
  private final Paintwork paintwork = new Paintwork();
  private final Dabs dabs = new Dabs();
  private final Expanse expanse = new Expanse();
  private final Building building = new Building(this);
  private final Ambience ambience = new Ambience();
  private final Consumer<SimEvent> listener;
  private final Random random;
  private final Entity player;
  private final Presence presence;
  private Supplier<List<Tether>> tethers = List::of;
  private Supplier<List<Act>> acts = List::of;
  private Project project;
  private List<Rule> awaited = List.of();
  private Set<Class<?>> awaitedKinds = Set.of();
  private long tick;

  private @Nullable CutAim cutAim;

  World(Project project, Level level, Meshes meshes, Random random, Consumer<SimEvent> listener) {
    this.project = project;

    this.random = random;
    this.listener = listener;
    moulds = new Moulds(meshes);
    moulds.prepare(project);
    Player.in(level).ifPresent(first -> physics.startNear(first.placement().position()));
    placed = List.copyOf(add(level));
    player = roster.with(Player.class).get(0);
    presence = new Presence(player, physics);
    keeping.offer("entities", KeptEntities.Kept.class, kept::keep, kept::restore);
    keeping.offer("ambience", Ambience.Kept.class, ambience::keep, ambience::restore);
  }

  /** With its prefabs expanded. It is another value after a live edit. */
  public Project project() {
    return project;
  }

  public Hands hands() {
    return hands;
  }

  public Toolbelt tools() {
    return tools;
  }

  /**
   * Once every part of a save is back, says which objects start afresh, so that nothing is left
   * hanging where they were.
   */
  public void finishRestoring() {
    kept.reshaped().forEach(entity -> emit(new SimEvent.Renewed(entity)));
  }

  public Keeping keeping() {
    return keeping;
  }

  /** The level's own objects, even those that have been removed. */
  List<Entity> placed() {
    return placed;
  }

  public Paintwork paintwork() {
    return paintwork;
  }

  public Building building() {
    return building;
  }

  public Expanse expanse() {
    return expanse;
  }

  public Dabs dabs() {
    return dabs;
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

  /** The tool in the hand that a mouse works. */
  public Optional<Entity> inHand() {
    return tools.inHand(0);
  }

  public Entity player() {
    return player;
  }

  public Presence presence() {
    return presence;
  }

  /** The ropes and springs that are to be drawn. */
  public List<Tether> tethers() {
    return tethers.get();
  }

  public void setTethers(Supplier<List<Tether>> source) {
    tethers = source;
  }

  /** The companions that are to be drawn. */
  public List<Act> acts() {
    return acts.get();
  }

  public void setActs(Supplier<List<Act>> source) {
    acts = source;
  }

  public Meshes meshes() {
    return moulds.meshes;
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

  /** Gives an entity another value of one of its components, or a new component. */
  public void change(Entity entity, Component component) {
    entity.change(entity.source().with(component));
    if (component instanceof Tags) {
      roster.changed();
    }
  }

  void change(Entity entity, SceneObject changed) {
    boolean sameKinds =
        entity.source().components().size() == changed.components().size()
            && entity.source().component(Tags.class).equals(changed.component(Tags.class));
    entity.change(changed);
    if (!sameKinds) {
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
      entity.firstMotion = entity.motion;
      entity.firstCarrier = entity.carrier;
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
    presence.beginTick(direction);
  }
}
