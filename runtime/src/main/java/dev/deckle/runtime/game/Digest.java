package dev.deckle.runtime.game;

import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;

/** Folds values into one number, the same in every JVM. A change to any bit changes it. */
final class Digest {
  private long value;

  long value() {
    return value;
  }

  Digest add(long bits) {
    value = Long.rotateLeft((value ^ bits) * 0x9E3779B97F4A7C15L, 29);
    return this;
  }

  Digest add(String text) {
    return add(text.hashCode());
  }

  void add(Pose pose) {
    Vec3 at = pose.position();
    Quat turn = pose.rotation();
    for (double number :
        new double[] {at.x(), at.y(), at.z(), turn.x(), turn.y(), turn.z(), turn.w()}) {
      add(Double.doubleToLongBits(number));
    }
  }
}
