package dev.deckle.shared.menu;

import dev.deckle.shared.component.paint.Brush;
import dev.deckle.shared.component.tool.Tool;

/**
 * The caps of VR controllers. A thumb has a pad on some and a stick on others, so it is the thumb
 * that is named.
 */
record WandCaps(WandMap map, PlayerSettings settings, Phrases phrases) implements Caps {
  @Override
  public String of(Control control) {
    if (control.equals(Control.USE) || control.equals(Control.GRIP)) {
      return phrases.get(control.equals(Control.USE) ? "wand.trigger" : "wand.grip");
    }
    return map.slotOf(control).map(this::of).orElse("");
  }

  String of(WandMap.Slot slot) {
    String zone =
        switch (slot.zone()) {
          case UP -> "↑";
          case LEFT -> "←";
          case RIGHT -> "→";
          case DOWN -> "↓";
          case CENTRE -> "●";
        };
    String page =
        slot.page() == 0 ? "" : menu(1) + (slot.page() > 1 ? " ×" + slot.page() : "") + " + ";
    return page + thumb(slot.hand()) + " " + zone;
  }

  String thumb(int hand) {
    return phrases.get(isLeft(hand) ? "wand.left-thumb" : "wand.right-thumb");
  }

  String menu(int hand) {
    return phrases.get(isLeft(hand) ? "wand.left-menu" : "wand.right-menu");
  }

  @Override
  public String move() {
    return map.walksByStick() ? thumb(1) : of(WandMap.TELEPORT);
  }

  @Override
  public String view() {
    return phrases.get("wand.head");
  }

  @Override
  public String distance() {
    return "";
  }

  @Override
  public String look() {
    return "";
  }

  @Override
  public String wheel(Tool tool) {
    return of(tool instanceof Brush ? WandMap.COLOUR : Control.TURN_LEFT);
  }

  @Override
  public String mode() {
    return of(WandMap.WIDTH);
  }

  private boolean isLeft(int hand) {
    return (hand == 0) == settings.isOn(Setting.LEFT_HANDED);
  }
}
