package dev.deckle.shared.figurine;

import dev.deckle.shared.geometry.mesh.Animation;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Rig;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.math.Vec3;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * One loop of a part's own animation, as still frames that every companion with that part shares.
 */
final class Reel {
  static final int FRAMES = 48;
  private final Mesh rest;
  private final @Nullable Mesh[] frames = new Mesh[FRAMES];

  Reel(Mesh rest) {
    this.rest = rest;
  }

  Mesh rest() {
    return rest;
  }

  Mesh frame(int frame) {
    if (rest.rig().animations().isEmpty()) {
      return rest;
    }
    Mesh posed = frames[frame];
    if (posed == null) {
      Animation animation = rest.rig().animations().get(0);
      posed =
          new Mesh(
              rest.rig()
                  .pose(null, new Rig.Moment(animation, animation.duration() * frame / FRAMES), 1));
      frames[frame] = posed;
    }
    return posed;
  }

  /**
   * Where a point is in each frame. It goes along with the vertex that is nearest to it at rest.
   */
  IntFunction<Vec3> track(Vec3 point) {
    IntFunction<Vec3> track = frame -> point;
    if (rest.rig().animations().isEmpty()) {
      return track;
    }
    double least = Double.POSITIVE_INFINITY;
    for (int index = 0; index < rest.sections().size(); index++) {
      float[] vertices = rest.sections().get(index).vertices();
      for (int start = 0; start < vertices.length; start += Section.STRIDE) {
        Vec3 offset = point.minus(Vec3.at(vertices, start));
        if (offset.length() < least) {
          least = offset.length();
          track = follow(index, start, offset);
        }
      }
    }
    return track;
  }

  private IntFunction<Vec3> follow(int section, int start, Vec3 offset) {
    return frame -> Vec3.at(frame(frame).sections().get(section).vertices(), start).plus(offset);
  }
}
