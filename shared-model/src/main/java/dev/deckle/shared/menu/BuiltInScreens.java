package dev.deckle.shared.menu;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.project.GameMenus;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Quit;
import dev.deckle.shared.rule.Restart;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.Align;
import dev.deckle.shared.screen.ButtonWidget;
import dev.deckle.shared.screen.Framing;
import dev.deckle.shared.screen.Framing.Sizing;
import dev.deckle.shared.screen.Legend;
import dev.deckle.shared.screen.ListWidget;
import dev.deckle.shared.screen.PanelWidget;
import dev.deckle.shared.screen.Pin;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.SliderWidget;
import dev.deckle.shared.screen.Stacking;
import dev.deckle.shared.screen.TextWidget;
import dev.deckle.shared.screen.ToggleWidget;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.screen.WidgetKind;
import dev.deckle.shared.screen.WorkMenus;
import dev.deckle.shared.screen.WorkMenus.Command;
import java.util.List;
import java.util.function.Function;

/**
 * Lays the menus out, of the same widgets that a designer has.
 *
 * @param ids gives a widget its id, by its name
 */
record BuiltInScreens(GameMenus style, Function<String, Id> ids) {
  private static final double ROW_LETTERS = 22;
  private static final double CONTROL_WIDTH = 320;

  Screen of(MenuPage page) {
    List<Widget> widgets =
        switch (page) {
          case TITLE ->
              List.of(
                  backdrop(45),
                  column(
                      List.of(
                          heading(72, 3),
                          button("Continue", Command.CONTINUE),
                          button("New game", Command.NEW_GAME),
                          button("Settings", Command.SETTINGS),
                          button("Quit", new Quit()))),
                  version());
          case PAUSE ->
              List.of(
                  backdrop(75),
                  column(
                      List.of(
                          heading(52, 0),
                          button("Continue", Command.CONTINUE),
                          button("Restart", new Restart()),
                          button("Settings", Command.SETTINGS),
                          button("To the title", Command.TITLE),
                          button("Quit", new Quit()))));
          case NEW_GAME ->
              List.of(
                  backdrop(85),
                  column(
                      List.of(
                          heading(34, 0),
                          button("Back", Command.BACK),
                          button("Erase", Command.ERASE))));
          case SETTINGS -> List.of(backdrop(90), settings());
          case NOTE -> List.of(backdrop(55), paper());
        };
    return Descriptor.with(
        new Screen(ids.apply(""), Words.label(page), page.use(), widgets),
        "focusColour",
        style.letters());
  }

  private Widget paper() {
    Widget text =
        widget(
                "Text",
                new TextWidget(words(27).with("align", Align.START)),
                new Framing().wide(Sizing.FILL, 0).tall(Sizing.UP_TO, 470))
            .with("colour", new Colour(0x33291c));
    return widget(
            "Paper",
            new PanelWidget(),
            new Framing().at(Pin.CENTRE, 0, -20).wide(Sizing.FIXED, 620).padded(52, 56))
        .with("background", new Colour(0xf1e7cd))
        .with("solidity", 100.0)
        .with("corners", 4.0)
        .with("edge", 2.0)
        .with("edgeColour", new Colour(0xcdbd96))
        .holding(List.of(text));
  }

  private Widget settings() {
    Widget tab =
        pressed(
            "Tab",
            new WorkMenus(Command.CHOOSE),
            words(ROW_LETTERS).with("shows", Legend.Shows.ITEM),
            new Framing().wide(Sizing.FILL, 0).tall(Sizing.FIXED, 46));
    Widget tabs =
        widget("Tabs", list(ListWidget.Each.SETTINGS_TAB), new Framing().wide(Sizing.FILL, 0))
            .with("stacking", new Stacking(Stacking.Way.ROW, 8))
            .holding(List.of(tab));
    Widget lines =
        widget("Settings", list(ListWidget.Each.SETTING), new Framing().filling().padded(14, 10))
            .with(
                "stacking",
                new Stacking(Stacking.Way.COLUMN, 10, Align.CENTRE, Align.START, 0, true))
            .holding(List.of(line()));
    return widget(
            "Page",
            new PanelWidget(),
            new Framing().filling().wide(Sizing.FIXED, 960).padded(0, 24))
        .with("stacking", new Stacking(Stacking.Way.COLUMN, 14))
        .holding(
            List.of(
                heading(36, 0).with("framing", new Framing()),
                tabs,
                lines,
                button("Back", Command.BACK)));
  }

  /** Each line keeps only the control that suits its setting. */
  private Widget line() {
    Legend name = words(ROW_LETTERS).with("shows", Legend.Shows.ITEM).with("align", Align.START);
    return widget("Line", new PanelWidget(), new Framing().wide(Sizing.FILL, 0))
        .with("stacking", new Stacking(Stacking.Way.ROW, 12))
        .holding(
            List.of(
                widget("Name", new TextWidget(name), new Framing().wide(Sizing.FILL, 0)),
                widget(
                    "Value",
                    new TextWidget(words(ROW_LETTERS).with("align", Align.END)),
                    new Framing().fixed(90, 42)),
                widget(
                        "Slider",
                        new SliderWidget(),
                        new Framing().fixed(CONTROL_WIDTH, 42).padded(8, 8))
                    .with("colour", style.buttons())
                    .with("corners", 12.0),
                widget(
                        "Toggle",
                        new ToggleWidget(
                            null,
                            style.buttons(),
                            words(ROW_LETTERS + 4).with("shows", Legend.Shows.NOTHING)),
                        new Framing().fixed(CONTROL_WIDTH, 42).padded(8, 4))
                    .with("corners", 12.0),
                pressed(
                    "Choice",
                    new WorkMenus(Command.CHOOSE),
                    words(ROW_LETTERS),
                    new Framing().fixed(CONTROL_WIDTH, 42))));
  }

  private Widget version() {
    Legend words =
        words(18)
            .with("shows", Legend.Shows.VERSION)
            .with("rim", 2.0)
            .with("rimColour", style.backdrop());
    return widget("Version", new TextWidget(words), new Framing().at(Pin.BOTTOM_RIGHT, -16, -10));
  }

  private Widget backdrop(double solidity) {
    return widget("Backdrop", new PanelWidget(), new Framing().filling())
        .with("background", style.backdrop())
        .with("solidity", solidity);
  }

  private Widget column(List<Widget> inside) {
    return widget("Column", new PanelWidget(), new Framing().wide(Sizing.UP_TO, 1100))
        .with("stacking", new Stacking(Stacking.Way.COLUMN, 16))
        .holding(inside);
  }

  private Widget heading(double size, double rim) {
    return widget(
        "Heading",
        new TextWidget(words(size).with("rim", rim).with("rimColour", style.backdrop())),
        new Framing().padded(0, 24));
  }

  private Widget button(String name, Command command) {
    return button(name, new WorkMenus(command));
  }

  private Widget button(String name, Action action) {
    return pressed(name, action, words(26), new Framing().fixed(380, 54));
  }

  private Widget pressed(String name, Action action, Legend legend, Framing size) {
    return widget(name, new ButtonWidget(legend, List.of(action)), size.padded(14, 4))
        .with("background", style.buttons())
        .with("solidity", 100.0)
        .with("corners", 12.0);
  }

  private Widget widget(String name, WidgetKind kind, Framing framing) {
    return new Widget(ids.apply(name), name, kind, framing).with("colour", style.letters());
  }

  private static ListWidget list(ListWidget.Each each) {
    return Descriptor.with(new ListWidget(), "each", each);
  }

  private static Legend words(double size) {
    return new Legend().with("shows", Legend.Shows.MENU).with("size", size).with("shrinks", true);
  }
}
