package dev.deckle.shared.appearance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Widgets;
import dev.deckle.shared.Yard;
import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.project.GameMenus;
import dev.deckle.shared.project.Layout;
import dev.deckle.shared.rule.Compare;
import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.rule.LevelStarts;
import dev.deckle.shared.rule.Say;
import dev.deckle.shared.rule.SetVariable;
import dev.deckle.shared.rule.Win;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.Legend;
import dev.deckle.shared.screen.TextWidget;
import dev.deckle.shared.screen.shown.Layer;
import dev.deckle.shared.screen.shown.Shown;
import dev.deckle.shared.screen.shown.ShownScreen;
import dev.deckle.shared.sound.Sound;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.Plural;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.Translation;
import dev.deckle.shared.timeline.ShowText;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class AppearancesTest {
  private final Yard yard = new Yard();
  private final Appearances appearances = new Appearances();
  private final Ref<StringKey> hello = yard.string("hello", "en", "Hello", "sv", "Hej");

  private List<Appearance> of(Ref<StringKey> string) {
    return appearances.of(yard.project, yard.project.find(string, StringKey.class).orElseThrow());
  }

  private List<String> carried(Appearance place, String tag, double count) {
    ShownScreen shown = place.shown(yard.project, tag, count);
    return place.carriers().stream()
        .map(key -> shown.find(key).orElseThrow())
        .filter(Shown::isSeen)
        .map(Shown::text)
        .toList();
  }

  @Test
  void aStringIsFoundWhereverThePlayerReadsIt() {
    assertThat(of(hello)).isEmpty();
    Expression itself = new Expression("{" + hello.id() + "}");
    Variable hint = yard.variable("hint", "holds", Variable.Holds.STRING);
    yard.rule(
        "Greet",
        null,
        new LevelStarts(),
        List.of(),
        new Say(hello, 3),
        Yard.with(new SetVariable(), "variable", Ref.to(hint), "value", itself));
    yard.put(
        Yard.with(
            yard.timeline(0, 1, Yard.with(new ShowText(), "string", hello)), "name", "Opening"));
    yard.put(Yard.with(new Sound(), "name", "Voice", "subtitle", hello));
    yard.declare(Yard.with(new InputAction(), "title", hello));
    yard.put(
        Yard.with(yard.project.settings(), "menus", Yard.with(new GameMenus(), "heading", hello)));
    yard.put(
        Widgets.hud(
            Widgets.widget("Heading", new TextWidget(Widgets.saying(hello))),
            Widgets.widget("Hint", new TextWidget(Widgets.showing(Expression.of(hint)))),
            Widgets.button("Talk", new Win())));

    assertThat(of(hello))
        .extracting(Appearance::name)
        .containsExactlyInAnyOrder(
            "Rule “Greet”",
            "Timeline “Opening”",
            "Subtitle of “Voice”",
            "Settings menu › Keys",
            "Title screen",
            "HUD › Heading",
            "HUD › Hint");
    assertThat(of(hello))
        .allSatisfy(place -> assertThat(carried(place, "sv", 1)).containsExactly("Hej"));
  }

  @Test
  void aWidgetThatWaitsForItsTurnIsShownWithoutTheOneThatItReplaces() {
    Variable score = yard.variable("score");
    Function<Integer, List<Condition>> at =
        number ->
            List.of(
                Yard.with(
                    new Compare(), "left", Expression.of(score), "right", Expression.of(number)));
    yard.put(
        Widgets.hud(
            Widgets.widget(
                "Early",
                new TextWidget(Widgets.saying(yard.string("ready", "en", "Ready"))),
                "shownIf",
                at.apply(0)),
            Widgets.widget(
                "Late",
                new TextWidget(Widgets.saying(hello)),
                "shownIf",
                at.apply(9),
                "opacity",
                0.0)));

    assertThat(Layer.texts(of(hello).get(0).layers(yard.project, "en", 1)))
        .containsExactly("Hello");
  }

  @Test
  void aPluralIsShownForTheNumberAskedFor() {
    Variable purse = yard.variable("purse");
    Ref<StringKey> coins = yard.string("coins", "en", "{value} coins");
    yard.put(yard.project.find(coins, StringKey.class).orElseThrow().with("plural", true));
    yard.project =
        yard.project.with(
            Layout.fileOf("pl"),
            new Language("pl")
                .with(
                    coins,
                    Translation.NONE.withTexts(
                        Map.of(Plural.FEW, "{value} monety", Plural.MANY, "{value} monet"))));
    yard.put(
        Widgets.hud(
            Widgets.widget(
                "Purse",
                new TextWidget(
                    Widgets.saying(coins)
                        .with("shows", Legend.Shows.BOTH)
                        .with("value", Expression.of(purse))))));

    assertThat(carried(of(coins).get(0), "pl", 22)).containsExactly("22 monety");
    assertThat(carried(of(coins).get(0), "pl", 5)).containsExactly("5 monet");
  }
}
