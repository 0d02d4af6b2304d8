package dev.deckle.runtime.present.scene;

import com.jme3.material.MatParamOverride;
import com.jme3.math.Vector4f;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Fog;
import dev.deckle.shared.scene.Mist;
import dev.deckle.shared.scene.Sky;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * Hands a sky's still and drifting fog to every material under a node, packed as Fog.glsllib reads
 * them.
 */
final class Haze {
  /** In wisps a second: how fast drifting fog changes its shape. */
  private static final double CHURN = 0.04;

  private final Vector4f[] packed =
      Stream.generate(Vector4f::new).limit(6).toArray(Vector4f[]::new);
  private final MatParamOverride drifts =
      new MatParamOverride(com.jme3.shader.VarType.Boolean, "Mist", false);

  private final DrawnSpace root;

  Haze(DrawnSpace root) {
    this.root = root;
    root.addMatParamOverride(drifts);
    root.addMatParamOverride(
        new MatParamOverride(com.jme3.shader.VarType.Vector4Array, "Fog", packed));
    root.addMatParamOverride(
        new MatParamOverride(com.jme3.shader.VarType.Texture3D, "Noise", Noise.cube()));
  }

  /** {@code playPlane} is the Z at which a side-on level is played. */
  void show(Sky sky, double seconds, OptionalDouble playPlane) {
    Fog fog = sky.fog();
    Mist mist = sky.mist();
    drifts.setValue(mist.amount() > 0);
    pack(0, sky.fogColour(), 0);
    pack(
        1,
        fog.start(),
        positive(fog.distance()),
        fog.level(),
        fog.low() ? 1 / positive(fog.thinning()) : 0);
    pack(2, mist.colour(), Numbers.clamp(mist.amount(), 0, 1));
    pack(3, mist.start(), positive(mist.depth()), mist.level(), 1 / positive(mist.thinning()));
    pack(
        4,
        positive(mist.size()),
        Noise.lapped(seconds * mist.wind() / positive(mist.size())),
        Noise.lapped(seconds * CHURN),
        0);
    Vec3 origin = root.origin();
    pack(
        5,
        playPlane.isPresent() ? 1 : 0,
        playPlane.orElse(0) - origin.z(),
        Noise.lapped(origin.x() / positive(mist.size())),
        Noise.lapped(origin.z() / positive(mist.size())));
  }

  /** A timeline's easing may overshoot a field's range. */
  private static double positive(double length) {
    return Math.max(length, 0.01);
  }

  private void pack(int index, Colour colour, double fourth) {
    Vec3 light = colour.linear();
    pack(index, light.x(), light.y(), light.z(), fourth);
  }

  private void pack(int index, double x, double y, double z, double w) {
    packed[index].set((float) x, (float) y, (float) z, (float) w);
  }
}
