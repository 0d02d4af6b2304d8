package dev.deckle.runtime.present.scene;

import com.jme3.math.Vector4f;
import com.jme3.scene.Node;
import dev.deckle.runtime.physics.Jme;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Clouds;
import dev.deckle.shared.scene.Sky;
import dev.deckle.shared.scene.SkyDisc;
import dev.deckle.shared.scene.Stars;

/**
 * Draws what is in the sky: the sun or the moon, stars and clouds. What a sky goes without is left
 * out of its shader.
 */
final class Firmament {
  /** In metres, at a size of 1. */
  private static final double CLOUD_LENGTH = 600;

  private static final double CLOUD_HEIGHT = 1000;

  /** In clouds a second: how fast they change their shape. */
  private static final double CHURN = 0.01;

  /** In seconds: every star is then twinkling as it was at the start. */
  private static final double TWINKLE_ROUND = 10 * Math.PI;

  private final com.jme3.material.Material material;

  Firmament(Node root, Materials materials) {
    material = materials.create("Sky");
    root.attachChild(Daylight.dome(material));
  }

  /** {@code dip} is the slope down to the horizon. */
  void show(Sky sky, double seconds, double dip) {
    material.setFloat("Dip", (float) dip);
    SkyDisc disc = sky.disc();
    material.setVector4(
        "Disc",
        packed(
            sky.towardsDisc(),
            disc.shows() == SkyDisc.Shows.NOTHING ? 0 : Math.sin(Math.toRadians(disc.size() / 2))));
    material.setVector4(
        "DiscColour", packed(sky.sun().linear(), Numbers.clamp(disc.phase(), 0, 1)));
    material.setBoolean("Moon", disc.shows() == SkyDisc.Shows.MOON);
    Stars stars = sky.stars();
    setIf(
        stars.amount() > 0,
        "Stars",
        packed(
            new Vec3(stars.amount(), stars.brightness(), stars.twinkle()),
            seconds % TWINKLE_ROUND));
    Clouds clouds = sky.clouds();
    double length = CLOUD_LENGTH * clouds.size();
    setIf(
        clouds.cover() > 0,
        "Clouds",
        packed(
            new Vec3(
                clouds.cover(),
                CLOUD_HEIGHT / length,
                Noise.lapped(seconds * clouds.wind() / length)),
            Noise.lapped(seconds * CHURN)));
    material.setVector3("CloudColour", Jme.vector(clouds.colour().linear()));
  }

  private void setIf(boolean wanted, String name, Vector4f value) {
    if (wanted) {
      material.setVector4(name, value);
    } else {
      material.clearParam(name);
    }
  }

  private static Vector4f packed(Vec3 three, double fourth) {
    return new Vector4f((float) three.x(), (float) three.y(), (float) three.z(), (float) fourth);
  }
}
