package dev.deckle.shared.geometry.mesh;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The keys of one property of one node in an animation, as glTF defines them. */
public final class Keys {
  /** What the keys change. */
  public enum Part {
    POSITION,
    ROTATION,
    SCALE
  }

  /**
   * How it goes from key to key. A cubic key is three values: the slope in, the value and the slope
   * out.
   */
  public enum Between {
    STEP,
    LINEAR,
    CUBIC
  }

  private final int node;
  private final Part part;
  private final Between between;
  private final float[] times;
  private final float[] values;
  private final int width;

  /** Takes the arrays over, and refuses keys that are missing, out of order or not numbers. */
  public Keys(int node, Part part, Between between, float[] times, float[] values) {
    this.node = node;
    this.part = part;
    this.between = between;
    this.times = times;
    this.values = values;
    width = part == Part.ROTATION ? 4 : 3;
    if (times.length == 0
        || values.length != times.length * width * (between == Between.CUBIC ? 3 : 1)
        || IntStream.range(0, times.length)
            .anyMatch(i -> !Float.isFinite(times[i]) || (i > 0 && times[i] < times[i - 1]))
        || IntStream.range(0, values.length).anyMatch(i -> !Float.isFinite(values[i]))) {
      throw new IllegalArgumentException("The keys of an animation do not fit together");
    }
  }

  int node() {
    return node;
  }

  double end() {
    return times[times.length - 1];
  }

  NodePose apply(NodePose base, double time) {
    int found = Arrays.binarySearch(times, (float) time);
    int key = Math.max(0, found >= 0 ? found : -found - 2);
    int next = Math.min(key + 1, times.length - 1);
    double span = times[next] - times[key];
    double share =
        span == 0 || between == Between.STEP ? 0 : Numbers.clamp((time - times[key]) / span, 0, 1);
    if (part == Part.ROTATION && between != Between.CUBIC) {
      return new NodePose(
          base.position(),
          rotation(blend(key, key, 0, 0)).evenlyTowards(rotation(blend(next, next, 0, 0)), share),
          base.scale());
    }
    double[] value = blend(key, next, share, span);
    Vec3 vector = new Vec3(value[0], value[1], value[2]);
    return switch (part) {
      case POSITION -> new NodePose(vector, base.rotation(), base.scale());
      case ROTATION -> new NodePose(base.position(), rotation(value), base.scale());
      case SCALE -> new NodePose(base.position(), base.rotation(), vector);
    };
  }

  private double[] blend(int key, int next, double share, double span) {
    double[] value = new double[width];
    double rest = 1 - share;
    for (int i = 0; i < width; i++) {
      value[i] =
          between == Between.CUBIC
              ? rest
                      * rest
                      * ((1 + 2 * share) * values[(3 * key + 1) * width + i]
                          + share * span * values[(3 * key + 2) * width + i])
                  + share
                      * share
                      * ((1 + 2 * rest) * values[(3 * next + 1) * width + i]
                          - rest * span * values[3 * next * width + i])
              : rest * values[key * width + i] + share * values[next * width + i];
    }
    return value;
  }

  private static Quat rotation(double[] value) {
    return new Quat(value[0], value[1], value[2], value[3]).unit();
  }
}
