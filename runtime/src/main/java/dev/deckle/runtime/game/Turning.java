package dev.deckle.runtime.game;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.timeline.Animate;
import dev.deckle.shared.timeline.ClipRun;
import dev.deckle.shared.timeline.Tween;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A clip at work on one property. */
final class Turning implements ClipRun {
  private final Dial dial;
  private final Tween tween;

  /** What a clip that goes by an amount has added so far; null for any other. */
  private @Nullable Vec3 added;

  Turning(Dial dial, Animate effect, DoubleUnaryOperator pace, Cast cast) {
    this.dial = dial;
    tween =
        new Tween(
            effect,
            pace,
            cast::number,
            effect.way() == Animate.Way.ONWARDS ? dial.read().get() : Vec3.ZERO);
    added = effect.way() == Animate.Way.BY ? Vec3.ZERO : null;
  }

  @Override
  public void update(double share, double progress, boolean last) {
    Vec3 value = tween.at(share, progress);
    if (!Double.isFinite(value.dot(value))) {
      return;
    }
    if (added == null) {
      dial.write().accept(value);
    } else {
      dial.write().accept(dial.read().get().plus(value.minus(added)));
      added = value;
    }
  }
}
