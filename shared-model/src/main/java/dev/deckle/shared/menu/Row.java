package dev.deckle.shared.menu;

import dev.deckle.shared.screen.ButtonWidget;
import dev.deckle.shared.screen.Legend;
import dev.deckle.shared.screen.SliderWidget;
import dev.deckle.shared.screen.TextWidget;
import dev.deckle.shared.screen.ToggleWidget;
import dev.deckle.shared.screen.WidgetKind;

/**
 * One line of the settings screen.
 *
 * @param share where its slider stands; a toggle that is on has 1
 * @param marked whether it is the current one among options
 */
record Row(Subject subject, String name, String value, double share, boolean marked) {
  /** What a line is about. */
  sealed interface Subject {}

  /** A setting itself. */
  record Of(Setting setting) implements Subject {}

  /** One of the options that an open choice lists below itself. */
  record Pick(Setting setting, String option) implements Subject {}

  /** The key or the button of a control. */
  record Binding(Keymap.Device device, Control control) implements Subject {}

  /** Undoes every rebinding on a device. */
  record Reset(Keymap.Device device) implements Subject {}

  /**
   * Where a control is on the VR controllers. It cannot be changed, but it can have the focus, so
   * the list scrolls to it.
   */
  record Dealt() implements Subject {}

  /** Recentres a headset. */
  record Recentre() implements Subject {}

  /** Only words. */
  record Note() implements Subject {}

  Row(Subject subject, String name, String value) {
    this(subject, name, value, 0, false);
  }

  /** Whether one of the widgets that a list of settings repeats belongs on this line. */
  boolean has(WidgetKind kind) {
    Setting.Kind holds = subject instanceof Of of ? of.setting.kind : Setting.Kind.CHOICE;
    if (kind instanceof ButtonWidget) {
      return holds == Setting.Kind.CHOICE && !(subject instanceof Note);
    }
    if (kind instanceof ToggleWidget) {
      return holds == Setting.Kind.SWITCH;
    }
    boolean forNumbers =
        kind instanceof SliderWidget
            || (kind instanceof TextWidget text && text.legend().shows() == Legend.Shows.MENU);
    return !forNumbers || holds == Setting.Kind.SHARE;
  }
}
