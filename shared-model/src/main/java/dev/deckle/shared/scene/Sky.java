package dev.deckle.shared.scene;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;

@Doc("The sky and the light of a level.")
public record Sky(
    @Doc("The sky straight up, which also lights what faces it.") @Live Colour top,
    @Doc("The sky at the horizon, and the haze on distant things.") @Live Colour horizon,
    @Doc("The colour of sunlight.") @Live Colour sun,
    @Doc("How far above the horizon the sun stands.") @Unit("°") @Range(min = 1, max = 90) @Live
        double sunHeight,
    @Doc("Where the sun stands: 0 is towards +Z and 90 towards +X.")
        @Unit("°")
        @Range(min = -360, max = 360)
        @Live
        double sunBearing) {
  public Sky() {
    this(new Colour(0x5a9be0), new Colour(0xdcebf2), new Colour(0xfff1d6), 48, 35);
  }

  /** The unit direction from the ground to the sun. */
  public Vec3 towardsSun() {
    return Quat.ofDegrees(new Vec3(-sunHeight, sunBearing, 0)).turn(Vec3.BACK);
  }
}
