package dev.deckle.shared.menu;

import dev.deckle.shared.component.link.ChooseCharacter;
import dev.deckle.shared.expression.Builtin;
import dev.deckle.shared.expression.Comparison;
import dev.deckle.shared.project.GameMenus;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Compare;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.screen.Align;
import dev.deckle.shared.screen.ButtonWidget;
import dev.deckle.shared.screen.Framing;
import dev.deckle.shared.screen.Legend;
import dev.deckle.shared.screen.ListWidget;
import dev.deckle.shared.screen.PanelWidget;
import dev.deckle.shared.screen.Pin;
import dev.deckle.shared.screen.PortraitWidget;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Stacking;
import dev.deckle.shared.screen.TextWidget;
import dev.deckle.shared.screen.Widget;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** The bar that shows the party, made of the same widgets that a designer has. */
public final class PartyBar {
  public static final String NAME = "Party bar";
  private static final int IN_EACH_ROW = 16;

  private PartyBar() {}

  /**
   * The first of a project's screens that lists the party. With one, the built-in bar is never
   * shown.
   */
  public static Optional<Screen> own(Project project) {
    return project.all(Screen.class).stream().filter(Screen::listsParty).findFirst();
  }

  /** In the colours of the project's menus. */
  public static Screen builtIn(Project project) {
    return screen(
        project, name -> new Id("party" + name.toLowerCase(Locale.ROOT).replace(" ", "")));
  }

  /** The built-in screen, with ids of its own. */
  public static Screen copy(Project project) {
    return screen(project, name -> Id.random());
  }

  private static Screen screen(Project project, Function<String, Id> ids) {
    GameMenus style = project.settings().menus();
    /* A character's place narrows as the party grows. */
    Widget place =
        new Widget(
                ids.apply("Character"),
                "Character",
                new ButtonWidget(
                    new Legend().with("shows", Legend.Shows.NOTHING),
                    List.of(new ChooseCharacter())),
                new Framing().wide(Framing.Sizing.UP_TO, 104).tall(Framing.Sizing.FIXED, 88))
            .with("background", style.backdrop())
            .with("solidity", 72.0)
            .with("corners", 12.0)
            .holding(
                List.of(
                    frame(style, ids),
                    new Widget(
                        ids.apply("Portrait"),
                        "Portrait",
                        new PortraitWidget(),
                        new Framing()
                            .wide(Framing.Sizing.FILL, 0)
                            .tall(Framing.Sizing.FIXED, 58)
                            .at(Pin.TOP, 5, 4)),
                    new Widget(
                            ids.apply("Name"),
                            "Name",
                            new TextWidget(
                                new Legend()
                                    .with("shows", Legend.Shows.ITEM)
                                    .with("size", 17.0)
                                    .with("shrinks", true)),
                            new Framing()
                                .wide(Framing.Sizing.FILL, 0)
                                .tall(Framing.Sizing.FIXED, 24)
                                .at(Pin.BOTTOM, 2, -3))
                        .with("colour", style.letters())));
    Widget list =
        new Widget(
                ids.apply(NAME),
                NAME,
                Descriptor.with(new ListWidget(), "each", ListWidget.Each.CHARACTER),
                new Framing().at(Pin.BOTTOM, 0, 0).padded(6, 6))
            .with(
                "stacking",
                new Stacking(Stacking.Way.ROW, 4, Align.CENTRE, Align.END, IN_EACH_ROW, false))
            .holding(List.of(place));
    return Descriptor.with(
        new Screen(ids.apply(""), NAME, Screen.Use.HUD, List.of(list)), "fromTheStart", true);
  }

  private static Widget frame(GameMenus style, Function<String, Id> ids) {
    return new Widget(
            ids.apply("Chosen frame"), "Chosen frame", new PanelWidget(), new Framing().filling())
        .with("background", style.buttons())
        .with("solidity", 100.0)
        .with("corners", 12.0)
        .with("edge", 3.0)
        .with("edgeColour", new PortraitWidget().markColour())
        .with(
            "shownIf",
            List.of(
                new Compare(
                    new Expression("self.chosen"),
                    Comparison.EQUAL,
                    new Expression(Builtin.YES.word()))));
  }
}
