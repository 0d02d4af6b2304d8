package dev.deckle.studio.exchange;

import dev.deckle.shared.geometry.mesh.Measures;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;

/** How a model file's own numbers and axes become metres with Y up. */
public record Fit(Measure unit, Up up) {
  public static final Fit AS_IT_IS = new Fit(Measure.METRES, Up.Y);

  /** What one of the file's units is. */
  public enum Measure {
    METRES(1),
    CENTIMETRES(0.01),
    MILLIMETRES(0.001),
    INCHES(0.0254),
    FEET(0.3048);

    private final double metres;

    Measure(double metres) {
      this.metres = metres;
    }
  }

  /** The file's axis that points up. */
  public enum Up {
    Y,
    Z
  }

  double scale() {
    return unit.metres;
  }

  Quat rotation() {
    return up == Up.Z ? Quat.around(Vec3.RIGHT, -90) : Quat.NONE;
  }

  public Affine transform() {
    return Affine.of(new Pose(Vec3.ZERO, rotation()), Vec3.ONE.times(scale()));
  }

  public Measures apply(Measures raw) {
    Affine transform = transform();
    return new Measures(
        raw.triangles(),
        Bounds.around(raw.bounds().corners().stream().map(transform::point).toList()),
        raw.area() * scale() * scale(),
        raw.openEdges(),
        raw.volume() * scale() * scale() * scale());
  }
}
