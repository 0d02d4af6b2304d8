package dev.deckle.shared;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.ButtonWidget;
import dev.deckle.shared.screen.Framing;
import dev.deckle.shared.screen.Legend;
import dev.deckle.shared.screen.PanelWidget;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Stacking;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.screen.WidgetKind;
import dev.deckle.shared.strings.StringKey;
import java.util.List;

/** Makes widgets and screens for tests. */
public final class Widgets {
  private Widgets() {}

  /** As a new one of its kind looks, with some fields changed: name, value, name, value. */
  public static Widget widget(String name, WidgetKind kind, Object... changes) {
    return Yard.with(Widget.of(kind).with("name", name), changes);
  }

  public static Legend saying(Ref<StringKey> string) {
    return new Legend().with("string", string);
  }

  public static Legend showing(Expression value) {
    return new Legend().with("shows", Legend.Shows.VALUE).with("value", value);
  }

  /** Its words are a number, so that it needs no string. */
  public static Widget button(String name, Action... actions) {
    return widget(name, new ButtonWidget(showing(Expression.of(123456)), List.of(actions)));
  }

  /** As large as what is in it. */
  public static Widget stack(Stacking.Way way, Widget... inside) {
    return new Widget(Id.random(), "Stack", new PanelWidget(), new Framing())
        .with("stacking", new Stacking(way, 10))
        .holding(List.of(inside));
  }

  public static Screen hud(Widget... widgets) {
    return Yard.with(
        new Screen(Id.random(), "HUD", Screen.Use.HUD, List.of(widgets)), "fromTheStart", true);
  }

  public static Screen menu(Widget... widgets) {
    return Yard.with(hud(widgets), "name", "Menu", "use", Screen.Use.MENU);
  }
}
