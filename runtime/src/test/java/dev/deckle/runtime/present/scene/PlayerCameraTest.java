package dev.deckle.runtime.present.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.component.player.SetGravity;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlayerCameraTest {
  private final Yard yard = new Yard();
  private final PlayerCamera camera = new PlayerCamera();

  private Drive playing(Player.View view) {
    yard.put(
        yard.player.with(
            Yard.with(
                yard.player.component(Player.class).orElseThrow(),
                "view",
                view,
                "followDistance",
                4.0,
                "sideDistance",
                8.0)));
    return new Drive(yard);
  }

  /** Where the camera is after each tick. */
  private List<Vec3> film(Drive drive, int ticks, Vec3 move) {
    World world = drive.game.world();
    List<Vec3> places = new ArrayList<>();
    for (int i = 0; i < ticks; i++) {
      drive.hold(0, move);
      places.add(camera.follow(world, 1, world.presence().eyes(), Pose.ORIGIN).position());
    }
    return places;
  }

  private static double longestStep(List<Vec3> places) {
    return IntStream.range(1, places.size())
        .mapToDouble(i -> places.get(i).distance(places.get(i - 1)))
        .max()
        .orElseThrow();
  }

  @Test
  void aFollowCameraStaysThisSideOfAWallAndBacksOutGently() {
    yard.box("Wall", new Vec3(0, 2, 6.5), new Vec3(20, 4, 1), new Body());
    Drive drive = playing(Player.View.FOLLOW);
    assertThat(
            film(drive, 1, Vec3.ZERO)
                .get(0)
                .distance(drive.game.world().presence().sights().plus(Vec3.BACK.times(4))))
        .isLessThan(1e-6);
    assertThat(film(drive, 200, Vec3.BACK)).allMatch(place -> place.z() < 5.9);
    List<Vec3> away = film(drive, 400, Vec3.FORWARD);
    assertThat(longestStep(away)).isLessThan(0.06);
    assertThat(away.get(399).z() - drive.feet().z()).isBetween(4.0, 4.6);
  }

  @Test
  void aSideOnCameraLooksAheadOfWhereThePlayerFaces() {
    Drive drive = playing(Player.View.SIDE_ON);
    List<Vec3> places = new ArrayList<>(film(drive, 90, Vec3.RIGHT.negated()));
    places.addAll(film(drive, 400, Vec3.ZERO));
    assertThat(places.get(489).minus(drive.feet()).horizontal().distance(new Vec3(-1.5, 0, 8)))
        .isLessThan(0.01);
    assertThat(longestStep(places)).isLessThan(0.1);
  }

  @Test
  void aSideOnCameraIsAsFarUnderACeilingAsItWasOverTheFloor() {
    yard.box("Ceiling", new Vec3(0, 5.5, 0), new Vec3(9, 1, 9), new Body());
    yard.after(0.2, new SetGravity());
    List<Vec3> places = film(playing(Player.View.SIDE_ON), 450, Vec3.ZERO);
    assertThat(5 - places.get(449).y()).isCloseTo(places.get(0).y(), within(0.03));
    assertThat(places).allMatch(place -> place.y() > 1.8 && place.y() < 4.5);
    assertThat(longestStep(places)).isLessThan(0.1);
  }

  @Test
  void theEyesGlideWhenGravityFlips() {
    yard.box("Ceiling", new Vec3(0, 3.5, 0), new Vec3(9, 1, 9), new Body());
    yard.after(0.2, new SetGravity());
    List<Vec3> places = film(playing(Player.View.FIRST_PERSON), 180, Vec3.ZERO);
    assertThat(longestStep(places)).isLessThan(0.08);
    assertThat(places.get(179).y()).isCloseTo(3 - new Player().eyeHeight(), within(0.03));
  }
}
