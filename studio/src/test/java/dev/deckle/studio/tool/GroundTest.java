package dev.deckle.studio.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.Yard;
import dev.deckle.shared.component.flight.Course;
import dev.deckle.shared.component.flight.Projectile;
import dev.deckle.shared.component.land.Landscape;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.terrain.Land;
import dev.deckle.shared.terrain.Terrain;
import dev.deckle.studio.document.Document;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GroundTest {
  private static final double FAR = -1_000_000;

  @TempDir Path root;
  private final Yard yard = new Yard();
  private final Terrain terrain = yard.put(new Terrain());
  private final Land land = terrain.land(none -> Optional.empty());
  private final Vec3 origin = new Vec3(5, -8, 0);
  private final SceneObject owner =
      yard.add("Land", origin, Yard.with(new Landscape(), "terrain", Ref.to(terrain)));

  private Document document() throws IOException {
    return new Document(yard.saveTo(root));
  }

  private double heightAt(Vec3 point) {
    return origin.y() + land.heightAt(point.minus(origin));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aClickFarOutPicksTheLandWhereItIs(boolean flat) throws IOException {
    Vec3 spot = new Vec3(12, 0, FAR);
    Vec3 ground = spot.withAxis(1, heightAt(spot));
    Lens lens = new Lens(new Orbit(ground, 20, -50, 60, flat), 800, 600);
    Picking.Hit hit = new Picking(document()).nearest(lens.ray(lens.centre())).orElseThrow();
    assertThat(hit.object().id()).isEqualTo(owner.id());
    assertThat(hit.point().distance(ground)).isLessThan(0.01);
  }

  @Test
  void raysBesideTheLandAndAwayFromItMeetNothing() throws IOException {
    Picking picking = new Picking(document());
    assertThat(picking.nearest(new Ray(new Vec3(90, 50, -500), Vec3.UP.negated()))).isEmpty();
    assertThat(picking.nearest(new Ray(new Vec3(0, 50, -500), Vec3.UP))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(doubles = {80, -30})
  void aCrateIsDroppedOntoItOrLiftedOutOfIt(double from) throws IOException {
    SceneObject crate = yard.box("Crate", new Vec3(3, from, -700), Vec3.ONE.times(0.2));
    Vec3 rest = new Floor(document()).drop(crate, List.of(crate)).placement().position();
    assertThat(rest.y() - 0.1).isCloseTo(heightAt(rest), within(0.05));
  }

  @Test
  void aPlayFromACameraThatIsBuriedFarOutStartsOnTheGround() throws IOException {
    Vec3 feet =
        new Foothold(document())
            .under(new Orbit(new Vec3(0, -40, FAR), 0, -10, 10, false))
            .orElseThrow()
            .position();
    assertThat(feet.z()).isCloseTo(FAR, within(11.0));
    assertThat(feet.y() - heightAt(feet)).isBetween(0.0, 0.1);
  }

  @Test
  void aProjectileWithNoWingsAndNoDragIsDrawnOnAParabola() {
    Projectile stone = Yard.with(new Projectile(), "lift", 0.0, "drag", 0.0, "radius", 0.01);
    Pose start = new Pose(Vec3.ZERO, new Course(0, 45).rotation());
    for (double charge : List.of(0.0, 1.0)) {
      double speed = stone.launchSpeed(charge);
      assertThat(-Lists.last(FlightPath.of(start, stone, charge, point -> 0)).z())
          .isCloseTo(speed * speed / 9.81, within(0.6));
    }
  }
}
