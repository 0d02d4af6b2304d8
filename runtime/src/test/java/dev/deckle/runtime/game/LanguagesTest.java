package dev.deckle.runtime.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.present.audio.Hearing;
import dev.deckle.runtime.present.audio.Mixer;
import dev.deckle.shared.Tones;
import dev.deckle.shared.Widgets;
import dev.deckle.shared.Yard;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.project.Layout;
import dev.deckle.shared.rule.LevelStarts;
import dev.deckle.shared.rule.Say;
import dev.deckle.shared.rule.SetVariable;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.Legend;
import dev.deckle.shared.screen.TextWidget;
import dev.deckle.shared.screen.shown.Layer;
import dev.deckle.shared.sound.Sound;
import dev.deckle.shared.sound.SoundEvent;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.Plural;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.timeline.PlayTimeline;
import dev.deckle.shared.timeline.ShowText;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LanguagesTest {
  private final Yard yard = new Yard();

  private Ref<StringKey> coins(String placeholder) {
    Ref<StringKey> string =
        yard.string(
            "coins" + placeholder, "en", placeholder + " coins", "ru", placeholder + " монеты");
    yard.put(yard.project.find(string, StringKey.class).orElseThrow().with("plural", true));
    Map.of(
            "en",
            Map.of(Plural.ONE, " coin"),
            "ru",
            Map.of(Plural.ONE, " монета", Plural.MANY, " монет"))
        .forEach(
            (tag, forms) ->
                forms.forEach(
                    (form, text) -> {
                      Language language = yard.project.language(tag);
                      yard.project =
                          yard.project.with(
                              Layout.fileOf(tag),
                              language.with(
                                  string,
                                  language.translation(string).withText(form, placeholder + text)));
                    }));
    return string;
  }

  @Test
  void widgetsRulesAndTimelinesAllPickTheFormAndFollowASwitchOfLanguage() {
    Variable count = yard.variable("count", "start", Expression.of(1));
    Ref<StringKey> named = coins("{count}");
    yard.put(
        Widgets.hud(
            Widgets.widget(
                "Twice",
                new TextWidget(
                    Widgets.saying(coins("%d"))
                        .with("shows", Legend.Shows.BOTH)
                        .with("value", yard.typed("count * 5"))))));
    yard.rule(
        new LevelStarts(),
        new Say(named, 10),
        Yard.with(
            new PlayTimeline(),
            "timeline",
            Ref.to(
                yard.timeline(
                    0, 0.05, Yard.with(new ShowText(), "string", named, "stays", true)))));
    yard.after(
        0.2,
        new SetVariable(Ref.to(count), Target.SELF, SetVariable.Change.SET, Expression.of(1021)));
    Drive drive = new Drive(yard);
    assertThat(Layer.texts(drive.idle(0.1).game.layers()))
        .containsExactly("5 coins", "1 coin", "1 coin");
    assertThat(Layer.texts(drive.idle(0.2).game.layers()))
        .containsExactly("5,105 coins", "1,021 coins", "1,021 coins");
    drive.game.setLanguage("ru-RU");
    assertThat(Layer.texts(drive.game.layers()))
        .containsExactly("5\u00a0105 монет", "1\u00a0021 монета", "1\u00a0021 монета");
  }

  @Test
  void aSoundIsHeardInThePlayersLanguageFromTheMomentThatItIsChosen() {
    yard.string("hello", "en", "Hello", "pt", "Olá", "pt-BR", "Oi", "de", "Hallo");
    SoundEvent line = Tones.event(yard, "hello");
    SoundEvent dub = Tones.event(yard, "ola");
    Sound portuguese = yard.project.find(dub.variations().get(0), Sound.class).orElseThrow();
    Sound english =
        yard.put(
            Yard.with(
                yard.project.find(line.variations().get(0), Sound.class).orElseThrow(),
                "versions",
                List.of(new Sound.SoundVersion("pt", Ref.to(portuguese)))));
    Game game = new Drive(yard).game;
    Mixer mixer = new Mixer(game.dubbed(), sound -> 1, new Random(1));
    mixer.playOverMenu(Ref.to(line));
    assertThat(
            Stream.of("en", "pt-BR", "de")
                .map(
                    tag -> {
                      game.setLanguage(tag);
                      mixer.follow(game.dubbed());
                      return mixer.mix(Hearing.USUAL).voices().get(0).sound().file();
                    }))
        .containsExactly(english.file(), portuguese.file(), english.file());
  }
}
