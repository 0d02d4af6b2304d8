package dev.deckle.runtime.mechanic.land;

import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Expanse;
import dev.deckle.runtime.sim.Mechanic;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.land.Landscape;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.terrain.Land;
import dev.deckle.shared.terrain.LandChunk;
import dev.deckle.shared.terrain.Terrain;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps the level's land in step with its terrain and with whatever it follows. */
public final class Streaming implements Mechanic {
  private final World world;
  private final Expanse expanse;
  private final Plantation plantation;
  private final Surfacing surfacing;
  private @Nullable Conveyor conveyor;
  private @Nullable Project project;
  private @Nullable Landscape settings;

  public Streaming(World world) {
    this.world = world;
    expanse = world.expanse();
    plantation = new Plantation(world);
    surfacing = new Surfacing(world);
    world
        .readouts()
        .offer(Readout.DISTANCE, entity -> expanse.distanceOf(entity.pose().position()));
    world
        .readouts()
        .offer(
            Readout.ALTITUDE,
            entity -> {
              Vec3 at = entity.pose().position();
              return at.y() - expanse.groundAt(at).map(Plane::point).orElse(expanse.origin()).y();
            });
    follow();
  }

  @Override
  public void beforePhysics(InputFrame input) {
    follow();
  }

  @Override
  public void afterPhysics() {
    if (conveyor != null) {
      surfacing.keepAbove();
    }
  }

  private void follow() {
    Entity owner = world.with(Landscape.class).stream().findFirst().orElse(null);
    Landscape now = owner == null ? null : owner.settings(Landscape.class);
    Vec3 focus =
        Optional.ofNullable(now)
            .map(Landscape::follows)
            .flatMap(object -> world.inPlay(object.id()))
            .orElse(world.player())
            .pose()
            .position();
    world.physics().keepNear(focus);
    followEdits(owner, now);
    if (conveyor != null) {
      expanse.setFocus(expanse.distanceOf(focus));
      conveyor.follow(expanse.focus());
    }
  }

  @SuppressWarnings("ReferenceEquality") // Each is only replaced when it changes.
  private void followEdits(@Nullable Entity owner, @Nullable Landscape now) {
    if (project == world.project() && settings == now) {
      return;
    }
    Project newest = world.project();
    Land land =
        now == null
            ? null
            : newest
                .find(now.terrain(), Terrain.class)
                .map(terrain -> terrain.land(curve -> newest.find(curve, Curve.class)))
                .orElse(null);
    boolean same =
        land != null
            && Objects.equals(settings, now)
            && expanse.land().filter(land::matches).isPresent();
    project = newest;
    settings = now;
    List<LandChunk> chunks = expanse.chunks();
    expanse.setLand(owner, land);
    if (same) {
      expanse.setChunks(chunks);
      return;
    }
    if (conveyor != null) {
      conveyor.clear();
    }
    conveyor = owner == null || land == null ? null : new Conveyor(world, owner, land, plantation);
  }
}
