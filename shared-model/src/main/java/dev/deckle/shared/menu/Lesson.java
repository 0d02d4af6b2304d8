package dev.deckle.shared.menu;

import dev.deckle.shared.component.hand.Interactive;
import dev.deckle.shared.component.tool.Tool;
import dev.deckle.shared.schema.Words;

/**
 * Something that a prompt teaches. How often the player has done it is kept with their settings, so
 * a new game does not teach it again.
 */
public record Lesson(String name) {
  public static final Lesson DISTANCE = new Lesson("distance");
  public static final Lesson INSPECT = new Lesson("inspect");
  public static final Lesson NEXT_TOOL = new Lesson("next-tool");

  public static final Lesson ROAMING = new Lesson("roaming");

  public static final Lesson PLACE = new Lesson("place");
  public static final Lesson TAKE_BACK = new Lesson("take-back");
  public static final Lesson ROTATE = new Lesson("rotate");
  public static final Lesson CHOOSE = new Lesson("choose");
  public static final Lesson LAUNCH = new Lesson("launch");
  public static final Lesson STEER = new Lesson("steer");
  public static final Lesson BOOST = new Lesson("boost");

  /** The same in a headset, where what was learned at a screen is no help. */
  public Lesson worn() {
    return new Lesson("vr-" + name);
  }

  public static Lesson of(Interactive.Manner manner) {
    return new Lesson(Words.key(manner));
  }

  public static Lesson of(Tool tool) {
    return new Lesson(Words.key(tool.getClass()));
  }

  public PlayerSettings practised(PlayerSettings settings) {
    return settings.with(entry(), times(settings) + 1);
  }

  double times(PlayerSettings settings) {
    return settings.values().get(entry()) instanceof Double times ? times : 0;
  }

  private String entry() {
    return "learned." + name;
  }
}
