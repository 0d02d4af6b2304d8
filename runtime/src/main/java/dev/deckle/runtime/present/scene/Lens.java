package dev.deckle.runtime.present.scene;

import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import java.util.List;

/**
 * How one eye of a headset sees. Its four edges are tangents from straight ahead, so the left and
 * the bottom are usually negative.
 *
 * @param hidden the corners of triangles that the eye cannot see, as shares of its picture from the
 *     bottom left
 */
public record Lens(
    Pose fromHead, double left, double right, double bottom, double top, List<Vec3> hidden) {}
