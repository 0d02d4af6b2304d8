package dev.deckle.runtime.sim;

import dev.deckle.runtime.physics.Movement;
import dev.deckle.runtime.physics.RigidBody;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.ComesLoose;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.cut.IsCut;
import dev.deckle.shared.component.hand.Holdable;
import dev.deckle.shared.component.logic.Tags;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.component.move.Mover;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Turns a cut that has been worked out into entities. The entity that was cut goes on as one of its
 * pieces, so all that refers to it follows that one. The others are offcuts.
 */
final class Pieces {
  /** All that an offcut inherits. */
  private static final Set<Class<?>> INHERITED =
      Set.of(Look.class, Body.class, Cuttable.class, Holdable.class, Tags.class);

  private static final int MOST_PUFFS = 24;

  private final World world;
  private final Roster roster;
  private final Deque<Puff> puffs = new ArrayDeque<>();

  /** How many there have ever been. */
  long offcuts;

  Pieces(World world, Roster roster) {
    this.world = world;
    this.roster = roster;
  }

  List<Puff> puffs() {
    return puffs.stream().filter(puff -> world.tick() - puff.tick() < Puff.TICKS).toList();
  }

  /** Returns the entities that it is in afterwards. */
  List<Entity> land(Entity entity, Severance cut, double partingSpeed) {
    if (cut.missed()) {
      return List.of(entity);
    }
    boolean frees = !entity.isLoose() && cut.parts().stream().anyMatch(part -> !part.stays());
    Entity object = world.exists(entity.whole().id()) ? entity.whole() : entity;
    cut.crumbs().forEach(crumb -> puff(entity, crumb, entity.settings(Cuttable.class).crumbSize()));
    List<Entity> made = List.of();
    if (cut.parts().isEmpty()) {
      takeAway(entity);
    } else {
      made = divide(entity, cut, partingSpeed);
      SimEvent.Split split = new SimEvent.Split(entity, cut, made);
      handOnChildren(split);
      world.emit(split);
    }
    world.announce(IsCut.class, object, null);
    if (frees) {
      world.announce(ComesLoose.class, object, null);
    }
    keepToBudget();
    return made;
  }

  private List<Entity> divide(Entity entity, Severance cut, double partingSpeed) {
    Severance.Part heir = heir(entity, cut.parts());
    List<Entity> made =
        cut.parts().stream().map(part -> part.equals(heir) ? entity : offcut(entity)).toList();
    double mass = entity.mass;
    Body.Motion held = entity.motion == Body.Motion.MOVED ? Body.Motion.MOVED : Body.Motion.FIXED;
    Optional<Movement> movement = entity.body().map(RigidBody::movement);
    List<Incision> earlier = entity.incisions;
    Vec3 parting = entity.pose().rotation().turn(cut.plane().normal()).times(partingSpeed);
    for (int i = 0; i < made.size(); i++) {
      Entity piece = made.get(i);
      Severance.Part part = cut.parts().get(i);
      Body.Motion motion = part.stays() ? held : Body.Motion.DYNAMIC;
      piece.reshape(part.shape());
      piece.incisions = Lists.plus(earlier, new Incision(cut.plane(), i));
      piece.mass = mass * part.outcome().share();
      // So that it goes back to this if a rule attaches it and lets it go.
      world.change(piece, Descriptor.with(piece.settings(Body.class), "motion", motion));
      if (piece != entity) {
        roster.add(piece);
      }
      if (part.stays() && movement.isEmpty()) {
        // The player carries it, so it collides with nothing.
        piece.motion = motion;
      } else {
        world.bodies().setMotion(piece, motion);
      }
      if (!part.stays()) {
        world.carrying().drop(piece);
        piece
            .body()
            .orElseThrow()
            .move(movement.orElse(Movement.NONE).plus(parting.times(part.outcome().side())));
      }
    }
    return made;
  }

  /** The heaviest, but a mover would rather have one that it can still move. */
  private static Severance.Part heir(Entity entity, List<Severance.Part> parts) {
    return parts.stream()
        .filter(part -> part.stays() && entity.source().has(Mover.class))
        .findFirst()
        .orElse(parts.get(0));
  }

  private Entity offcut(Entity of) {
    // No stored id has a tilde, and counting keeps two runs alike.
    return of.offcut(inherited(new Id("~cut" + ++offcuts), of.source()));
  }

  static SceneObject inherited(Id id, SceneObject source) {
    return new SceneObject(
        id,
        source.name(),
        source.placement(),
        source.components().stream()
            .filter(component -> INHERITED.contains(component.getClass()))
            .toList());
  }

  private void handOnChildren(SimEvent.Split split) {
    Entity whole = split.whole();
    for (List<Entity> entities : List.of(world.entities(), world.hidden())) {
      for (Entity child : entities) {
        if (whole.id().equals(child.carrier) && !child.isLoose()) {
          Entity piece = split.pieceAt(child.base.toLocal(child.middle()));
          child.carrier = piece.id();
          piece.spare();
        }
      }
    }
  }

  /** Offcuts are in the roster by age. */
  private void keepToBudget() {
    List<Entity> loose =
        world.entities().stream().filter(entity -> entity.isOffcut() && entity.isLoose()).toList();
    int excess = loose.size() - world.project().settings().mostLoosePieces();
    if (excess > 0) {
      for (Entity piece :
          loose.stream().sorted(Comparator.comparing(Entity::isSpared)).limit(excess).toList()) {
        puff(piece, piece.bounds().centre(), piece.bounds().diagonal() / 2);
        takeAway(piece);
      }
    }
  }

  private void takeAway(Entity piece) {
    world.carrying().withDescendants(piece.id()).stream()
        .filter(each -> each == piece || !each.isLoose())
        .forEach(world::remove);
  }

  private void puff(Entity entity, Vec3 local, double size) {
    Puff puff =
        new Puff(
            entity.pose().toWorld(local),
            size,
            entity.settings(Cuttable.class).inside(),
            world.tick());

    puffs.add(puff);
    if (puffs.size() > MOST_PUFFS) {
      puffs.pop();
    }
  }
}
