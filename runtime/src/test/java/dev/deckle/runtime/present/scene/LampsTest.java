package dev.deckle.runtime.present.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.material.MatParamOverride;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.renderer.Camera;
import dev.deckle.runtime.Drive;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.look.Light;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LampsTest {
  private final Yard yard = new Yard();
  private final DrawnSpace root = new DrawnSpace("level");
  private final Lamps lamps = new Lamps(root);

  private void lamp(double x, double z, double strength) {
    yard.add("Lamp", new Vec3(x, 1, z), new Light(Colour.WHITE, strength, 2));
  }

  /** The strength of each lamp that is drawn, by its X, for a camera that looks along -Z. */
  private Map<Integer, Float> drawn(Drive drive, double middleX, int room) {
    Camera camera = new Camera(160, 90);
    camera.setFrustumPerspective(90, 2, 0.1f, 100);
    View.aim(camera, Pose.ORIGIN);
    lamps.show(drive.game.world(), 1, new Vec3(middleX, 1, -10), List.of(camera), room);
    Map<String, Object> shared =
        root.getLocalMatParamOverrides().stream()
            .collect(Collectors.toMap(MatParamOverride::getName, MatParamOverride::getValue));
    return IntStream.range(0, (Integer) shared.get("LampCount"))
        .boxed()
        .collect(
            Collectors.toMap(
                i -> Math.round(((Vector4f[]) shared.get("LampPlaces"))[i].x),
                i -> ((Vector3f[]) shared.get("LampColours"))[i].x));
  }

  @Test
  void aLampThatIsDarkOrLightsNothingInViewTakesNoPlace() {
    lamp(0, 3, 9);
    lamp(1, -10, 0);
    lamp(2, -60, 1);
    lamp(21, -10, 1);
    assertThat(drawn(new Drive(yard), 0, 6)).containsOnly(Map.entry(2, 1f), Map.entry(21, 1f));
  }

  @Test
  void oneFadesOutBeforeAnotherFadesIn() {
    lamp(-5, -10, 1);
    lamp(5, -10, 1);
    Drive drive = new Drive(yard);
    Map<Integer, Float> before = drawn(drive, -5, 1);
    assertThat(before).containsOnly(Map.entry(-5, 1f));
    for (int frame = 0; frame < 30; frame++) {
      Map<Integer, Float> now = drawn(drive.idle(1 / 30.0), 5, 1);
      assertThat(now).hasSizeLessThan(2);
      for (int x : List.of(-5, 5)) {
        assertThat(now.getOrDefault(x, 0f)).isCloseTo(before.getOrDefault(x, 0f), within(0.2f));
      }
      before = now;
    }
    assertThat(before).containsOnly(Map.entry(5, 1f));
  }
}
