package dev.deckle.runtime.mechanic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Spawns;
import dev.deckle.shared.Puppet;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.animate.Animator;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.joint.Joint;
import dev.deckle.shared.component.move.Mover;
import dev.deckle.shared.component.spawn.HasSpawned;
import dev.deckle.shared.component.spawn.IsCleared;
import dev.deckle.shared.component.spawn.IsSpawning;
import dev.deckle.shared.component.spawn.Spawner;
import dev.deckle.shared.component.spawn.StartSpawner;
import dev.deckle.shared.component.spawn.StopSpawner;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.rule.Remove;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Ref;
import java.util.List;
import org.junit.jupiter.api.Test;

class SpawningTest {
  private static final Body LOOSE = Yard.with(new Body(), "motion", Body.Motion.DYNAMIC);

  private final Yard yard = new Yard();
  private final Prefab crate =
      yard.prefab(yard.box("Crate", Vec3.ZERO, Vec3.ONE.times(0.3), LOOSE));

  private SceneObject spawner(Prefab prefab, Object... changes) {
    return yard.add(
        "Nest",
        new Vec3(5, 2, 0),
        Yard.with(Yard.with(new Spawner(), "prefab", Ref.to(prefab), "interval", 0.5), changes));
  }

  private static List<Entity> named(Drive drive, String name) {
    return drive.game.world().entities().stream()
        .filter(entity -> entity.source().name().equals(name))
        .toList();
  }

  @Test
  void itKeepsToItsIntervalAndWaitsWhenFull() {
    SceneObject nest = spawner(crate, "mostAlive", 3, "launchSpeed", 4.0);
    yard.after(4, new Remove(Target.LAST_SPAWNED));
    Drive drive = new Drive(yard).idle(0.25);
    assertThat(named(drive, "Crate"))
        .singleElement()
        .satisfies(made -> assertThat(made.pose().position().z()).isCloseTo(-1, within(0.05)));
    assertThat(drive.idle(0.5).read(nest, Readout.SPAWNED)).isEqualTo(2);
    assertThat(drive.idle(3.5).read(nest, Readout.SPAWNED)).isEqualTo(2);
    assertThat(drive.idle(3).heard(HasSpawned.class)).hasSize(4);
  }

  @Test
  void aFullOneCanReplaceItsOldest() {
    spawner(crate, "mostAlive", 2, "whenFull", Spawner.WhenFull.REPLACE_OLDEST);
    Drive drive = new Drive(yard).idle(2.2);
    assertThat(drive.heard(HasSpawned.class)).hasSize(5);
    assertThat(named(drive, "Crate")).hasSize(2);
  }

  @Test
  void aWaveIsStartedRunsOutAndIsClearedOnce() {
    SceneObject nest = spawner(crate, "startsOn", false, "total", 3, "lifetime", 1.0);
    yard.after(1, new StartSpawner(Target.of(nest)));
    yard.after(5, new StartSpawner(Target.of(nest)));
    yard.after(5.75, new StopSpawner(Target.of(nest)));
    Drive drive = new Drive(yard).idle(1.7);
    assertThat(drive.game.check(new IsSpawning(Target.of(nest))).holds()).isTrue();
    assertThat(drive.idle(1.2).heard(IsCleared.class)).isEmpty();
    assertThat(drive.idle(2).heard(IsCleared.class)).hasSize(1);
    assertThat(drive.idle(3).heard(HasSpawned.class)).hasSize(5);
  }

  @Test
  void aSpawnerThatSpawnsItselfIsStoppedAndNamed() {
    SceneObject cell = yard.add("Cell", Vec3.ZERO);
    Prefab prefab = yard.prefab(cell);
    yard.put(cell.with(Yard.with(new Spawner(), "prefab", Ref.to(prefab), "interval", 0.02)));
    spawner(prefab, "total", 1);
    Drive drive = new Drive(yard).idle(1);
    assertThat(drive.game.faults())
        .singleElement()
        .asString()
        .contains("Spawning was stopped", "the object “Cell”");
    assertThat(named(drive, "Cell")).hasSize(Spawns.MOST);
  }

  @Test
  void spawnedThingsMoveHangAndAnimateAndTwoRunsAgree() {
    SceneObject cart = yard.model("Cart", Puppet.mesh(), Vec3.ZERO, new Mover(), new Animator());
    SceneObject load =
        yard.box(
                "Load",
                new Vec3(0, -1, 0),
                Vec3.ONE.times(0.3),
                LOOSE,
                Yard.with(new Joint(), "to", Yard.ref(cart)))
            .under(Yard.ref(cart));
    spawner(yard.prefab(cart, load), "spread", new Vec3(1, 0, 20), "total", 3);
    Drive drive = new Drive(yard).idle(2);
    for (int i = 0; i < 3; i++) {
      Entity made = named(drive, "Cart").get(i);
      assertThat(made.pose().position().x() - made.start().position().x()).isGreaterThan(1.5);
      assertThat(made.playhead().orElseThrow().time()).isGreaterThan(0.9);
      assertThat(named(drive, "Load").get(i).pose().position().distance(made.pose().position()))
          .isCloseTo(1, within(0.03));
    }
    assertThat(named(drive, "Cart").stream().map(made -> made.start().position().z()))
        .doesNotHaveDuplicates();
    assertThat(named(new Drive(yard).idle(2), "Load").stream().map(Entity::pose))
        .containsExactlyElementsOf(named(drive, "Load").stream().map(Entity::pose).toList());
  }
}
