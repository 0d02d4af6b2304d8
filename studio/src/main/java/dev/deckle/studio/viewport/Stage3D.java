package dev.deckle.studio.viewport;

import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Sky;
import dev.deckle.studio.tool.Orbit;
import dev.deckle.studio.ui.Theme;
import javafx.geometry.Point3D;
import javafx.scene.AmbientLight;
import javafx.scene.DirectionalLight;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.PerspectiveCamera;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;

/** A camera and daylight round some 3D content. */
final class Stage3D extends Pane {
  private static final Color SHADE = Color.gray(0.56);

  private final AmbientLight ambient = new AmbientLight(SHADE);
  private final PerspectiveCamera camera = new PerspectiveCamera(true);
  private final DirectionalLight sun = new DirectionalLight();
  private final DirectionalLight fill = new DirectionalLight(Color.gray(0.18));
  private final SubScene scene;

  Stage3D(Node content) {

    scene =
        new SubScene(
            new Group(content, sun, fill, ambient), 1, 1, true, SceneAntialiasing.BALANCED);
    scene.setCamera(camera);
    scene.setManaged(false);
    scene.widthProperty().bind(widthProperty());
    scene.heightProperty().bind(heightProperty());
    getChildren().add(scene);
    // Picking is done on the shared meshes, so JavaFX need not test every triangle under the
    // pointer.
    setMouseTransparent(true);
  }

  /**
   * Leaves the sky to be drawn behind it. A night is tinted, and hardly dimmed, so that it can be
   * edited.
   */
  void light(Sky sky) {
    light(sky, sky.towardsSun());
    scene.setFill(Color.TRANSPARENT);
    Vec3 shade = sky.lightFromAbove();
    double night = Numbers.clamp(1 - 2 * shade.length(), 0, 1);
    Color hue = Theme.colour(Colour.ofLinear(shade.plus(Vec3.ONE.times(1e-3)).unit()));
    ambient.setColor(
        SHADE.interpolate(
            Color.hsb(hue.getHue(), hue.getSaturation(), SHADE.getBrightness()), 0.7 * night));
  }

  void light(Sky sky, Vec3 towards) {
    scene.setFill(Theme.colour(sky.horizon()).interpolate(Theme.colour(sky.top()), 0.3));

    sun.setColor(
        Theme.colour(sky.sun()).deriveColor(0, 1, 0.55 * Numbers.clamp(sky.sunlight(), 0.6, 1), 1));
    sun.setDirection(new Point3D(-towards.x(), -towards.y(), -towards.z()));
    fill.setDirection(new Point3D(towards.z(), -0.3, -towards.x()));
  }

  void look(Orbit orbit) {
    double depth = Math.max(1000, orbit.distance() * 20);
    camera.setFieldOfView(orbit.fieldOfView());
    camera.setNearClip(
        orbit.flat()
            ? orbit.eyeDistance() - Math.min(depth, orbit.eyeDistance() / 2)
            : orbit.distance() / 60);
    camera.setFarClip(orbit.eyeDistance() + depth);
    // A JavaFX camera looks along +Z with Y down.
    camera.getTransforms().setAll(FxMeshes.transform(Affine.of(orbit.pose(), new Vec3(1, -1, -1))));
  }
}
