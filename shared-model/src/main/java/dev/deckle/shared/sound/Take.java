package dev.deckle.shared.sound;

import dev.deckle.shared.schema.Ref;

/**
 * One playing of a sound event, with all that chance decides.
 *
 * @param rate 2 is an octave higher, and twice as fast
 */
public record Take(Ref<Sound> sound, double volume, double rate) {}
