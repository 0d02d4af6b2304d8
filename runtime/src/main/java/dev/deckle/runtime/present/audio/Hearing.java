package dev.deckle.runtime.present.audio;

import dev.deckle.shared.sound.Buses;

/**
 * What a player has chosen about sound.
 *
 * @param volume of everything, from 0 to 1
 * @param headphones whether the output is binaural
 */
public record Hearing(double volume, Buses buses, boolean headphones, boolean subtitles) {
  public static final Hearing USUAL = new Hearing(1, new Buses(), false, true);
}
