package dev.deckle.shared.menu;

import dev.deckle.shared.schema.Label;

/**
 * What a player can choose, in the order of the settings screen. A new one needs a line here, its
 * words in {@code menus.properties}, and something that reads it.
 */
public enum Setting {
  LANGUAGE(Tab.GENERAL, Kind.CHOICE, 0),
  TEXT_SIZE(Tab.GENERAL, Kind.CHOICE, 0),
  SUBTITLES(Tab.GENERAL, Kind.SWITCH, 1),
  PROMPTS(Tab.GENERAL, Kind.SWITCH, 0),
  FULL_SCREEN(Tab.PICTURE, Kind.SWITCH, 0),
  SIZE(Tab.PICTURE, Kind.CHOICE, 0),
  VSYNC(Tab.PICTURE, Kind.SWITCH, 1),
  QUALITY(Tab.PICTURE, Kind.CHOICE, 0),
  FIELD_OF_VIEW(Tab.PICTURE, Kind.SHARE, 0.25),
  SHAKE(Tab.PICTURE, Kind.SHARE, 1),
  SHARPENING(Tab.PICTURE, Kind.SHARE, 1),
  BEND(Tab.PICTURE, Kind.SHARE, 1),
  CORRECTION(Tab.PICTURE, Kind.CHOICE, 0),
  CORRECTION_STRENGTH(Tab.PICTURE, Kind.SHARE, 0.8),
  VOLUME(Tab.SOUND, Kind.SHARE, 1),
  MUSIC(Tab.SOUND, Kind.SHARE, 1),
  EFFECTS(Tab.SOUND, Kind.SHARE, 1),
  VOICES(Tab.SOUND, Kind.SHARE, 1),
  AMBIENCE(Tab.SOUND, Kind.SHARE, 1),
  HEADPHONES(Tab.SOUND, Kind.SWITCH, 0),
  MOUSE_SPEED(Tab.KEYS, Kind.SHARE, 0.5),
  INVERT_MOUSE(Tab.KEYS, Kind.SWITCH, 0),
  STICK_SPEED(Tab.GAMEPAD, Kind.SHARE, 0.5),
  INVERT_STICK(Tab.GAMEPAD, Kind.SWITCH, 0),
  VR(Tab.VR, Kind.SWITCH, 0),
  LEFT_HANDED(Tab.VR, Kind.SWITCH, 0),
  SEATED(Tab.VR, Kind.SWITCH, 0),
  TOGGLE_GRIP(Tab.VR, Kind.SWITCH, 0),
  SMOOTH_MOVEMENT(Tab.VR, Kind.SWITCH, 0),
  VIGNETTE(Tab.VR, Kind.SHARE, 0.7),
  RIDE_JUMPS(Tab.VR, Kind.SWITCH, 0);

  /** The pages of the settings screen. */
  public enum Tab {
    GENERAL,
    PICTURE,
    SOUND,
    KEYS,
    GAMEPAD,
    @Label("VR")
    VR
  }

  /** What a setting holds: a number from 0 to 1, yes or no, or the text of an option. */
  enum Kind {
    SHARE,
    SWITCH,
    CHOICE
  }

  final Tab tab;
  final Kind kind;

  /** A switch that starts on has 1. */
  final double usual;

  Setting(Tab tab, Kind kind, double usual) {
    this.tab = tab;
    this.kind = kind;
    this.usual = usual;
  }
}
