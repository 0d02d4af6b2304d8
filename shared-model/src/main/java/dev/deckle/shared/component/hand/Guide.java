package dev.deckle.shared.component.hand;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.handling.Spring;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Label;
import java.util.List;
import java.util.OptionalDouble;

/**
 * A slider or a hinge: what lets an object move in one way only. Its value is 0 where it is placed.
 */
@Label("Slider or Hinge")
public interface Guide extends Interactive {
  /** In the object's own space, at any length. */
  Vec3 axis();

  double least();

  double most();

  Spring spring();

  double friction();

  int detents();

  double snap();

  boolean springsBack();

  boolean locked();

  /** The object's pose at a value, from its pose as placed. */
  Pose displaced(double value, Vec3 scale);

  /** In metres or degrees a second. */
  double fastest();

  /**
   * Its spring with some kilograms on it. Friction makes it heavy in the hand, but never stops it
   * short.
   */
  default Spring carrying(double mass) {
    return new Spring(
        spring().carrying(mass).frequency(), spring().damping() + 2 * friction() * friction());
  }

  /** Of length 1, even where the axis has none. */
  default Vec3 direction() {
    return axis().length() == 0 ? Vec3.UP : axis().unit();
  }

  /** The two ends, and any detents between. */
  default int stops() {
    return Math.max(2, detents());
  }

  default double stop(int number) {
    return least() + (most() - least()) * number / (stops() - 1);
  }

  default int stopNearest(double value) {
    return (int) Math.rint(share(value) * (stops() - 1));
  }

  /** From 0 at the least value to 1 at the most. */
  default double share(double value) {
    return most() > least() ? Numbers.clamp((value - least()) / (most() - least()), 0, 1) : 0;
  }

  default double limited(double value) {
    return Numbers.clamp(value, least(), most());
  }

  /** The detent that draws a value in, if one is near enough. */
  default OptionalDouble detentFor(double value) {
    double nearest = stop(stopNearest(value));
    return detents() > 1 && Math.abs(value - nearest) <= snap() * (stop(1) - stop(0)) / 2 + 1e-9
        ? OptionalDouble.of(nearest)
        : OptionalDouble.empty();
  }

  @Override
  default List<Class<? extends Component>> needs() {
    return List.of(Body.class);
  }
}
