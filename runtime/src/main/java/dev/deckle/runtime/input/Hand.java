package dev.deckle.runtime.input;

import dev.deckle.shared.math.Pose;

/**
 * One hand. Its poses are along the world's axes, from the standing player's eyes.
 *
 * @param pose where a held tool is drawn
 * @param aim what it points at; its up axis lies in the plane of a cut
 */
public record Hand(Pose pose, Pose aim, boolean trigger) {}
