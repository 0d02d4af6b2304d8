package dev.deckle.shared.scene;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;

@Doc("The sky and the light of a level.")
public record Sky(
    @Doc("The sky straight up, which also lights what faces it.") @Live Colour top,
    @Doc("The sky at the horizon.") @Live Colour horizon,
    @Doc("How strongly the sky lights things, in sun and in shade.") @Range(min = 0, max = 20) @Live
        double skylight,
    @Doc(
            "Light that reaches everything from every side. It keeps a night readable, and black adds none.")
        @Label("Fill light")
        @Live
        Colour fill,
    @Doc("The colour of sunlight, or of moonlight.") @Live Colour sun,
    @Doc("How strong the sun's light is. At 0 there are no shadows.") @Range(min = 0, max = 5) @Live
        double sunlight,
    @Doc("How far above the horizon the sun stands.") @Unit("°") @Range(min = 1, max = 90) @Live
        double sunHeight,
    @Doc("Where the sun stands: 0 is towards +Z and 90 towards +X.")
        @Unit("°")
        @Range(min = -360, max = 360)
        @Live
        double sunBearing,
    @Doc("What is seen in the sky where the light comes from.") @Label("Sun or moon") SkyDisc disc,
    @Doc("Stars, behind the moon and the clouds.") Stars stars,
    @Doc("Clouds, which pass over and cast no shadow.") Clouds clouds,
    @Doc("Fog hides things more the further off they are.") Fog fog,
    @Doc("Banks of fog that drift by. In a side-on level they stay behind the player.")
        @Label("Drifting fog")
        Mist mist,
    @Doc(
            "Lowers things the further they are from the camera, so that the land curves away. The Scene view stays flat.")
        @Label("World bend")
        Bend bend) {
  public Sky() {
    this(new Colour(0x5a9be0), new Colour(0xdcebf2), new Colour(0xfff1d6), 48, 35);
  }

  /** A clear day. */
  public Sky(Colour top, Colour horizon, Colour sun, double sunHeight, double sunBearing) {
    this(
        top,
        horizon,
        1,
        Colour.BLACK,
        sun,
        1,
        sunHeight,
        sunBearing,
        new SkyDisc(),
        new Stars(),
        new Clouds(),
        new Fog(),
        new Mist(),
        new Bend());
  }

  /** The unit direction from the ground to the sun. */
  public Vec3 towardsSun() {
    return towards(sunHeight, sunBearing);
  }

  public Vec3 towardsDisc() {
    return disc.apart() ? towards(disc.height(), disc.bearing()) : towardsSun();
  }

  /** In linear light, what falls in the shade on a face that looks up. */
  public Vec3 lightFromAbove() {
    return ambient(top.linear().towards(horizon.linear(), 0.55).times(0.66));
  }

  /** The same for one that looks down, which is lit by what the ground sends back. */
  public Vec3 lightFromBelow() {
    return ambient(horizon.linear().times(sun.linear()).times(0.36));
  }

  private Vec3 ambient(Vec3 ofSky) {
    return ofSky.times(Math.max(0, skylight)).plus(fill.linear());
  }

  public Colour fogColour() {
    return fog.ownColour() ? fog.colour() : horizon;
  }

  private static Vec3 towards(double height, double bearing) {
    return Quat.ofDegrees(new Vec3(-height, bearing, 0)).turn(Vec3.BACK);
  }
}
