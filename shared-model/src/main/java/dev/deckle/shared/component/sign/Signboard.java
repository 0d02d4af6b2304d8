package dev.deckle.shared.component.sign;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Unit;
import dev.deckle.shared.screen.Screen;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@Doc(
    "Shows a screen on the object, facing along its +Z, as a sign or a keypad. The player aims at its widgets and clicks to use them.")
@Label("Screen")
public record Signboard(
    @Doc("The screen. In its expressions and actions, self is this object.")
        @Nullable Ref<Screen> screen,
    @Doc("Where its middle is, from the object's origin.")
        @Unit("m")
        @Range(min = -1000, max = 1000)
        Vec3 position,
    @Doc("How it is turned from the object.") @Unit("°") @Range(min = -360, max = 360)
        Vec3 rotation,
    @Doc("How wide it is. Its height follows from the screen's shape.")
        @Unit("m")
        @Range(min = 0.01, max = 1000)
        @Live
        double width,
    @Doc("At 0 it is lit as paint would be, and at 1 it shines like a display.")
        @Range(min = 0, max = 1)
        @Live
        double glow,
    @Doc("From how far away its widgets can be used.") @Unit("m") @Range(min = 0, max = 100) @Live
        double reach)
    implements Component {
  /** Where a screen hangs in the world, and how large it is there, in metres. */
  public record Face(Pose middle, double width, double height) {
    /** A point of it, by shares of its width from the left and of its height from the top. */
    public Vec3 at(double across, double down) {
      return middle.toWorld(new Vec3((across - 0.5) * width, (0.5 - down) * height, 0));
    }

    /** Where a ray meets its front: those two shares, and in Z the distance. */
    public Optional<Vec3> meet(Ray ray) {
      Ray own = middle.toLocal(ray);
      if (own.origin().z() <= 0 || own.direction().z() >= 0) {
        return Optional.empty();
      }
      double distance = -own.origin().z() / own.direction().z();
      Vec3 point = own.at(distance);
      return Optional.of(new Vec3(0.5 + point.x() / width, 0.5 - point.y() / height, distance))
          .filter(met -> Math.abs(met.x() - 0.5) <= 0.5 && Math.abs(met.y() - 0.5) <= 0.5);
    }
  }

  /**
   * The width of the picture that a screen is painted into. A small screen gets more pixels than it
   * has itself.
   */
  public static int pixelsAcross(Screen screen) {
    return (int) Math.max(1, Math.round(screen.width() * fineness(screen)));
  }

  public static int pixelsDown(Screen screen) {
    return (int) Math.max(1, Math.round(screen.height() * fineness(screen)));
  }

  private static double fineness(Screen screen) {
    double longest = Math.max(1, Math.max(screen.width(), screen.height()));
    return Numbers.clamp(2 * longest, 512, 1280) / longest;
  }

  public Signboard() {
    this(null, Vec3.ZERO, Vec3.ZERO, 1, 0, 2.5);
  }

  /** On an object that has some pose and scale. */
  public Face face(Screen shown, Pose object, Vec3 scale) {
    double wide = width * Math.abs(scale.x());
    return new Face(
        object.toWorld(new Pose(position.times(scale), Quat.ofDegrees(rotation))),
        wide,
        wide * shown.height() / Math.max(1, shown.width()));
  }
}
