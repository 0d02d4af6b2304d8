package dev.deckle.runtime.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.flight.Projectile;
import dev.deckle.shared.component.land.Landscape;
import dev.deckle.shared.component.water.Water;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Bend;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.scene.Sky;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.terrain.LandChunk;
import dev.deckle.shared.terrain.Scatter;
import dev.deckle.shared.terrain.Terrain;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class OverlookTest {
  private static final double FAR = 1_000_000;

  private final Yard yard = new Yard();
  private final Prefab tree = yard.prefab(yard.box("Tree", Vec3.ZERO, Vec3.ONE));
  private final Terrain terrain =
      yard.put(
          Yard.with(
              new Terrain(), "scatter", List.of(Yard.with(new Scatter(), "prefab", Ref.to(tree)))));
  private final SceneObject land =
      yard.add("Land", new Vec3(3, -8, 5), Yard.with(new Landscape(), "terrain", Ref.to(terrain)));

  @Test
  void thePreviewHasTheChunksAndTheScatterOfItsDistanceAndOnlyTheSkyAndTheSeaOfItsLevel() {
    yard.add("Sea", new Vec3(0, -7, 0), Yard.with(new Water(), "endless", true));
    yard.put(Yard.with(yard.level(), "sky", Yard.with(new Sky(), "bend", new Bend(3, 40))));
    Game game =
        new Overlook(yard.project, yard, terrain.id(), yard.level().id(), FAR, 50)
            .seenFrom(Pose.ORIGIN);
    World world = game.world();

    assertThat(world.expanse().chunks())
        .hasSize(25)
        .extracting(LandChunk::index)
        .contains(terrain.chunking().indexAt(FAR));
    assertThat(world.expanse().chunks().stream().flatMap(chunk -> chunk.plantings().stream()))
        .isNotEmpty()
        .allMatch(planting -> world.exists(planting.id()));
    assertThat(game.sky().bend()).isEqualTo(new Bend(3, 40));
    assertThat(world.with(Water.class))
        .singleElement()
        .extracting(sea -> sea.pose().position().y())
        .isEqualTo(1.0);
    assertThat(List.of(land, yard.ground)).noneMatch(object -> world.exists(object.id()));
  }

  @Test
  void aPlayFromFarOutStartsARiddenProjectileInFlightThere() {
    SceneObject bolt = yard.add("Bolt", Vec3.UP, new Projectile());
    Game game =
        new Game(
            yard.project,
            yard,
            new Start(
                yard.level().id(),
                "en",
                Progress.NONE,
                1,
                Pose.ORIGIN.movedBy(new Vec3(0, 80, -FAR))));
    for (int tick = 0; tick < 90; tick++) {
      game.step(InputFrame.untracked(Quat.NONE, 0, Vec3.ZERO, Set.of(), false));
    }
    Vec3 flown = game.world().find(bolt.id()).orElseThrow().pose().position();

    assertThat(flown.z() + FAR).isBetween(-46.0, -35.0);
    assertThat(game.world().player().pose().position().distance(flown)).isLessThan(3);
  }
}
