package dev.deckle.runtime.present.audio;

import dev.deckle.shared.menu.PlayerSettings;
import dev.deckle.shared.menu.Setting;
import dev.deckle.shared.sound.Buses;

/**
 * What a player has chosen about sound.
 *
 * @param volume of everything, from 0 to 1
 * @param headphones whether the output is binaural
 */
public record Hearing(double volume, Buses buses, boolean headphones, boolean subtitles) {
  public static final Hearing USUAL = of(PlayerSettings.NONE);

  public static Hearing of(PlayerSettings chosen) {
    return new Hearing(
        gain(chosen, Setting.VOLUME),
        new Buses(
            gain(chosen, Setting.EFFECTS),
            gain(chosen, Setting.MUSIC),
            gain(chosen, Setting.VOICES),
            gain(chosen, Setting.AMBIENCE)),
        chosen.isOn(Setting.HEADPHONES),
        chosen.isOn(Setting.SUBTITLES));
  }

  /** A headset's speakers are at the ears, whatever has been chosen for the screen. */
  public Hearing inHeadset() {
    return new Hearing(volume, buses, true, subtitles);
  }

  /** By the square, so that half way along a slider sounds about half as loud. */
  private static double gain(PlayerSettings chosen, Setting volume) {
    return Math.pow(chosen.share(volume), 2);
  }
}
