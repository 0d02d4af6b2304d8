package dev.deckle.studio.tool;

import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.studio.edit.TypedNumber;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/**
 * The Scene view's camera: it looks at a target from a distance. Angles are in degrees.
 *
 * @param flat whether the view is orthographic
 */
public record Orbit(Vec3 target, double yaw, double pitch, double distance, boolean flat) {
  private static final double FIELD_OF_VIEW = 50;

  /** A flat view is a very long lens from very far away, so that one camera serves for both. */
  private static final double FLAT_FIELD_OF_VIEW = 0.1;

  private static final double DEGREES_PER_PIXEL = 0.3;

  public Orbit {
    pitch = Numbers.clamp(pitch, -90, 90);
    distance = Numbers.clamp(distance, 0.05, 5000);
  }

  /** Behind and above someone who stands at a pose. */
  public static Orbit behind(Pose viewer) {
    return new Orbit(
        viewer.ahead().at(7).withAxis(1, viewer.position().y()),
        viewer.rotation().degrees().y() + 20,
        -32,
        17,
        false);
  }

  /** From where a side-on level is played, whichever way its player faces. */
  public static Orbit beside(Vec3 player) {
    return new Orbit(player.plus(new Vec3(3, 1.5, 0)), 0, -12, 14, false);
  }

  /** Reads what {@link #toText} wrote. */
  public static Optional<Orbit> fromText(String text) {
    double[] numbers =
        Arrays.stream(text.split(" ", -1))
            .map(TypedNumber::parse)
            .flatMapToDouble(OptionalDouble::stream)
            .toArray();
    return numbers.length == 7
        ? Optional.of(
            new Orbit(
                new Vec3(numbers[0], numbers[1], numbers[2]),
                numbers[3],
                numbers[4],
                numbers[5],
                numbers[6] != 0))
        : Optional.empty();
  }

  public String toText() {
    return DoubleStream.of(target.x(), target.y(), target.z(), yaw, pitch, distance, flat ? 1 : 0)
        .mapToObj(Double::toString)
        .collect(Collectors.joining(" "));
  }

  /** From the top of the view to the bottom. */
  public double fieldOfView() {
    return flat ? FLAT_FIELD_OF_VIEW : FIELD_OF_VIEW;
  }

  /** How far the eye really is from the target. */
  public double eyeDistance() {
    return distance
        * Math.tan(Math.toRadians(FIELD_OF_VIEW / 2))
        / Math.tan(Math.toRadians(fieldOfView() / 2));
  }

  public Pose pose() {
    Quat rotation = Quat.ofDegrees(new Vec3(pitch, yaw, 0));
    return new Pose(target.plus(rotation.turn(Vec3.BACK).times(eyeDistance())), rotation);
  }

  public Orbit orbited(double pixelsRight, double pixelsDown) {
    return new Orbit(
        target,
        yaw - pixelsRight * DEGREES_PER_PIXEL,
        pitch - pixelsDown * DEGREES_PER_PIXEL,
        distance,
        flat);
  }

  /** Turns about the eye, as a head does. */
  public Orbit turned(double pixelsRight, double pixelsDown) {
    Orbit orbited = orbited(pixelsRight, pixelsDown);
    return flat
        ? orbited
        : orbited.at(target.plus(pose().position()).minus(orbited.pose().position()));
  }

  /** Moves along the camera's own axes. */
  public Orbit moved(Vec3 local) {
    return at(target.plus(pose().rotation().turn(local)));
  }

  public Orbit zoomed(double factor) {
    return new Orbit(target, yaw, pitch, distance * factor, flat);
  }

  public Orbit withFlat(boolean nowFlat) {
    return new Orbit(target, yaw, pitch, distance, nowFlat);
  }

  /** Looks at the target from one side. */
  public Orbit from(Vec3 side) {
    Vec3 angles = Quat.facing(side.negated()).degrees();
    return new Orbit(target, angles.y(), angles.x(), distance, flat);
  }

  public Orbit framing(Bounds bounds) {
    return new Orbit(
        bounds.centre(),
        yaw,
        pitch,
        Math.max(bounds.diagonal(), 0.3) * 0.6 / Math.sin(Math.toRadians(FIELD_OF_VIEW / 2)),
        flat);
  }

  private Orbit at(Vec3 newTarget) {
    return new Orbit(newTarget, yaw, pitch, distance, flat);
  }
}
