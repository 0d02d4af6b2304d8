package dev.deckle.studio.viewport;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Sky;
import dev.deckle.shared.scene.SkyDisc;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Orbit;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.ui.Theme;
import java.util.Random;
import java.util.stream.IntStream;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.RadialGradient;
import javafx.scene.paint.Stop;

/**
 * Suggests a level's sky behind the Scene view: its colours, its sun or moon in the right place,
 * and stars and clouds that stand still.
 */
final class SkyBackdrop extends Pane {
  private static final int BANDS = 24;
  private static final int MOST_STARS = 900;
  private static final int MOST_CLOUDS = 160;

  /** In metres: so far off that moving the eye does not shift it. */
  private static final double FAR = 1e7;

  private final Canvas canvas = new Canvas();
  private Sky sky = new Sky();
  private Orbit orbit = Orbit.behind(Pose.ORIGIN);

  SkyBackdrop() {
    canvas.setManaged(false);
    canvas.widthProperty().bind(widthProperty());
    canvas.heightProperty().bind(heightProperty());
    getChildren().add(canvas);
    setMouseTransparent(true);
  }

  /** Not as the canvas's size changes, since it would still cut the picture to the old one. */
  @Override
  protected void layoutChildren() {
    paint();
  }

  void show(Sky next, Orbit from) {
    // Only the way of looking counts, and a flat view would show a single speck of the sky.
    Orbit turned = new Orbit(Vec3.ZERO, from.yaw(), from.pitch(), 1, false);
    if (!next.equals(sky) || !turned.equals(orbit)) {
      sky = next;
      orbit = turned;
      paint();
    }
  }

  private void paint() {
    GraphicsContext pen = canvas.getGraphicsContext2D();
    Lens lens = new Lens(orbit, canvas.getWidth(), canvas.getHeight());
    pen.clearRect(0, 0, lens.width(), lens.height());
    pen.setFill(
        new LinearGradient(
            0,
            0,
            0,
            1,
            true,
            CycleMethod.NO_CYCLE,
            IntStream.rangeClosed(0, BANDS)
                .mapToObj(
                    band ->
                        new Stop(
                            (double) band / BANDS,
                            colourAt(
                                lens.ray(new Pixel(lens.width() / 2, lens.height() * band / BANDS))
                                    .direction()
                                    .y())))
                .toList()));
    pen.fillRect(0, 0, lens.width(), lens.height());
    paintStars(pen, lens);
    paintDisc(pen, lens);
    paintClouds(pen, lens);
  }

  private Color colourAt(double up) {
    Vec3 light =
        sky.top().linear().towards(sky.horizon().linear(), Math.pow(1 - Math.max(up, 0), 4));
    return Theme.colour(
        Colour.ofLinear(light.towards(sky.fogColour().linear(), Numbers.clamp(1 - 10 * up, 0, 1))));
  }

  private void paintStars(GraphicsContext pen, Lens lens) {
    Random chance = new Random(1);
    for (int i = 0; i < MOST_STARS * Math.min(sky.stars().amount(), 1); i++) {
      double size = 1 + 1.6 * Math.pow(chance.nextDouble(), 3);
      pen.setFill(Color.gray(1, Numbers.clamp(sky.stars().brightness() * size / 2.6, 0, 1)));
      lens.project(overhead(chance).times(FAR))
          .ifPresent(at -> pen.fillOval(at.x(), at.y(), size, size));
    }
  }

  private void paintDisc(GraphicsContext pen, Lens lens) {
    if (sky.disc().shows() != SkyDisc.Shows.NOTHING) {
      Vec3 place = sky.towardsDisc().times(FAR);
      Color colour = Theme.colour(sky.sun());
      double radius =
          FAR * Math.tan(Math.toRadians(sky.disc().size() / 2)) / lens.metresPerPixel(place);
      lens.project(place)
          .ifPresent(
              at -> {
                blot(pen, at, 3 * radius, 3 * radius, colour, 0.3, 0);
                blot(pen, at, radius, radius, colour.interpolate(Color.WHITE, 0.5), 1, 0.92);
              });
    }
  }

  private void paintClouds(GraphicsContext pen, Lens lens) {
    Random chance = new Random(2);
    Color colour =
        Theme.colour(
            Colour.ofLinear(
                sky.clouds().colour().linear().times(sky.horizon().linear()).times(1.3)));
    for (int i = 0; i < MOST_CLOUDS * Math.min(sky.clouds().cover(), 1); i++) {
      Vec3 way = overhead(chance);
      double width = lens.height() * sky.clouds().size() * (0.08 + 0.25 * way.y());
      lens.project(way.times(FAR))
          .ifPresent(at -> blot(pen, at, width, width * (0.15 + 0.5 * way.y()), colour, 0.7, 0.35));
    }
  }

  private static Vec3 overhead(Random chance) {
    double up = chance.nextDouble(0.06, 1);
    return Quat.around(Vec3.UP, chance.nextDouble(360))
        .turn(new Vec3(Math.sqrt(1 - up * up), up, 0));
  }

  /** An oval that fades out from a share of the way to its edge. */
  private static void blot(
      GraphicsContext pen,
      Pixel at,
      double across,
      double down,
      Color colour,
      double opacity,
      double solid) {
    pen.setFill(
        new RadialGradient(
            0,
            0,
            0.5,
            0.5,
            0.5,
            true,
            CycleMethod.NO_CYCLE,
            new Stop(solid, colour.deriveColor(0, 1, 1, opacity)),
            new Stop(1, colour.deriveColor(0, 1, 1, 0))));
    pen.fillOval(at.x() - across, at.y() - down, 2 * across, 2 * down);
  }
}
