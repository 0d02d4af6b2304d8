package dev.deckle.runtime.game;

import static java.util.Objects.requireNonNull;

import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Orders;
import dev.deckle.shared.expression.Facts;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.expression.Tag;
import dev.deckle.shared.expression.Type;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Targetable;
import dev.deckle.shared.screen.shown.ListItem;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The game as one firing of a rule sees it: who self and other are, and so what its targets and
 * expressions mean.
 */
final class Cast implements Facts, Orders {
  private final Stage stage;
  private final Id cause;
  final @Nullable Entity self;
  final @Nullable Entity other;

  private final ListItem item;

  /**
   * Whether it only looks on, as a screen does. Frames come at any rate, so it must not draw on the
   * game's chance.
   */
  private final boolean watching;

  Cast(Stage stage, Id cause, @Nullable Entity self, @Nullable Entity other) {
    this(
        stage,
        cause,
        self,
        other,
        new ListItem(stage.used.number(), "", Type.NOTHING, true),
        false);
  }

  /** As a widget sees it. */
  static Cast watching(Stage stage, @Nullable Entity self, ListItem item) {
    return new Cast(stage, Type.NOTHING, self, null, item, true);
  }

  private Cast(
      Stage stage,
      Id cause,
      @Nullable Entity self,
      @Nullable Entity other,
      ListItem item,
      boolean watching) {
    this.item = item;
    this.watching = watching;
    this.stage = stage;
    this.cause = cause;
    this.self = self;
    this.other = other;
  }

  Object value(Expression expression) {
    return stage.formula(expression).value(this);
  }

  /** Whether an event's party is one that a target means. */
  boolean means(Target target, @Nullable Entity party) {
    if (target.kind() == Target.Kind.ANYTHING || party == null) {
      return target.kind() == Target.Kind.ANYTHING;
    }
    Id tag = tag(target);
    return tag != null ? party.hasTag(tag) : party.id().equals(object(target));
  }

  /** The entities in play that a target means. */
  List<Entity> inPlay(Target target) {
    Id tag = tag(target);
    return tag != null ? stage.world.tagged(tag) : inPlay(object(target));
  }

  @Override
  public List<Entity> all(Target target) {
    List<Entity> hidden = stage.world.hidden();
    return hidden.isEmpty()
        ? inPlay(target)
        : Stream.concat(
                inPlay(target).stream(), hidden.stream().filter(entity -> means(target, entity)))
            .toList();
  }

  @Override
  public List<Entity> places(Target target) {
    if (tag(target) == null) {
      return Stream.ofNullable(entity(object(target))).toList();
    }
    return all(target);
  }

  @Override
  public double number(Expression expression) {
    return (Double) value(expression);
  }

  @Override
  public Id cause() {
    return cause;
  }

  @Override
  public Id self() {
    return self == null ? Type.NOTHING : self.id();
  }

  @Override
  public Id other() {
    return other == null ? Type.NOTHING : other.id();
  }

  @Override
  public Id player() {
    return stage.world.player().id();
  }

  @Override
  public Id lastSpawned() {
    return stage.world.spawns().last().map(Entity::id).orElse(Type.NOTHING);
  }

  @Override
  public Object value(Variable variable, Id object) {
    return stage.variables.get(
        variable, variable.scope() == Variable.Scope.OBJECT ? entity(object) : null, level());
  }

  @Override
  public int item() {
    return item.number();
  }

  @Override
  public boolean isWon() {
    return stage.variables.progress().won().contains(level());
  }

  @Override
  public boolean isUnlocked() {
    return item.unlocked();
  }

  private Id level() {
    return item.level().equals(Type.NOTHING) ? stage.variables.levelId() : item.level();
  }

  @Override
  public double read(Id object, Readout readout) {
    return stage.world.read(object, readout);
  }

  @Override
  public int count(Id tag) {
    int count = 0;
    for (Entity entity : stage.world.tagged(tag)) {
      count += entity.isOffcut() ? 0 : 1;
    }
    return count;
  }

  @Override
  public double distance(Id one, Id another) {
    return nearest(inPlay(one), inPlay(another));
  }

  @Override
  public boolean isHeld(Id input) {
    return stage.held.contains(input.text());
  }

  @Override
  public double random() {
    return (watching ? new SplittableRandom(31 * stage.tick + item.number()) : stage.world.random())
        .nextDouble();
  }

  @Override
  public double time() {
    return stage.time();
  }

  /** Between the middles of the nearest two that are not of one object. */
  static double nearest(List<Entity> some, List<Entity> others) {
    double nearest = Double.POSITIVE_INFINITY;
    for (Entity one : some) {
      for (Entity another : others) {
        if (!one.id().equals(another.id())) {
          nearest = Math.min(nearest, one.middle().distance(another.middle()));
        }
      }
    }
    return nearest;
  }

  private List<Entity> inPlay(Id object) {
    return stage.world.inPlay(object).map(List::of).orElse(List.of());
  }

  private @Nullable Entity entity(Id object) {
    Optional<Entity> found = stage.world.inPlay(object);
    if (found.isPresent()) {
      return found.get();
    }
    return Stream.concat(
            Stream.of(self, other).filter(Objects::nonNull), stage.world.hidden().stream())
        .filter(entity -> entity.id().equals(object))
        .findFirst()
        .orElse(null);
  }

  private @Nullable Id tag(Target target) {
    return chosen(target) instanceof Tag tag ? tag.id() : null;
  }

  private @Nullable Named chosen(Target target) {
    Ref<Targetable> which = target.which();
    return target.kind() == Target.Kind.CHOSEN && which != null
        ? stage.project().named(which.id()).orElse(null)
        : null;
  }

  private Id object(Target target) {
    return switch (target.kind()) {
      case SELF -> self();
      case OTHER -> other();
      case PLAYER -> player();
      case LAST_SPAWNED -> lastSpawned();
      case ANYTHING -> Type.NOTHING;
      case CHOSEN ->
          chosen(target) instanceof Variable variable && value(variable, self()) instanceof Id held
              ? held
              : requireNonNull(target.which()).id();
    };
  }
}
