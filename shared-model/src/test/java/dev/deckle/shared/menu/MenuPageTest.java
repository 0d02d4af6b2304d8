package dev.deckle.shared.menu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.Widgets;
import dev.deckle.shared.Yard;
import dev.deckle.shared.appearance.Appearances;
import dev.deckle.shared.appearance.TrialValues;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Scissors;
import dev.deckle.shared.component.hand.HandStyle;
import dev.deckle.shared.component.hand.Holdable;
import dev.deckle.shared.component.hand.Interactive;
import dev.deckle.shared.component.hand.Note;
import dev.deckle.shared.component.link.Linker;
import dev.deckle.shared.component.paint.Brush;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Win;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.ButtonWidget;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.layout.Enlarger;
import dev.deckle.shared.screen.layout.Rect;
import dev.deckle.shared.screen.layout.ScreenLayout;
import dev.deckle.shared.screen.paint.Supplies;
import dev.deckle.shared.screen.shown.Layer;
import dev.deckle.shared.screen.shown.ShownScreen;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.validation.Validation;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.PropertyResourceBundle;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MenuPageTest {
  @TempDir Path scratch;
  private final Yard yard = new Yard();

  @ParameterizedTest
  @ValueSource(strings = {"en", "da", "de", "es", "fi", "fr", "ja", "ko", "nl", "pl", "ru", "sv"})
  void everyMenuHasAllItsWordsAndRoomForThem(String language) throws IOException {
    yard.string("any", language, "text");
    yard.box("Crate", Vec3.UP, Vec3.ONE, new Body(), new Holdable());
    yard.box("Brush", Vec3.ONE, Vec3.ONE, new Brush());
    Supplies supplies = yard.project.supplies(yard.saveTo(scratch).models(), language);
    Rows rows =
        new Rows(
            yard.project,
            yard.project.texts(language),
            PlayerSettings.NONE,
            Machine.PLAIN,
            null,
            Player.View.FIRST_PERSON);
    for (MenuPage page : EnumSet.complementOf(EnumSet.of(MenuPage.NOTE))) {
      for (Setting.Tab tab : Setting.Tab.values()) {
        ShownScreen shown =
            new MenuView(
                    yard.project,
                    new TrialValues(yard.project, language),
                    page,
                    tab,
                    rows.of(tab),
                    true)
                .show(page.screen(yard.project));
        assertThat(shown.all().filter(each -> each.widget().kind() instanceof ButtonWidget))
            .isNotEmpty()
            .noneMatch(each -> each.text().isEmpty());
        assertThat(new ScreenLayout(shown, 1024, 768, supplies, Map.of()).overflowing())
            .as("%s, %s", page, tab)
            .isEmpty();
        ScreenLayout larger = new Enlarger(1.5).layOut(shown, 1280, 720, supplies, Map.of());
        assertThat(larger.overflowing()).as("%s, %s, larger", page, tab).isEmpty();
        assertThat(larger.scale()).as("%s, %s, larger", page, tab).isCloseTo(1.5, within(1e-9));
        assertThat(
                supplies.typesetter().missing(String.join("", Layer.texts(List.of(shown))), null))
            .isEmpty();
      }
    }
    Prompts prompts = Prompts.usual(yard.project, new TrialValues(yard.project, language));
    for (Interactive.Manner manner : Interactive.Manner.values()) {
      HandStyle style = yard.project.handStyle(manner);
      for (ShownScreen shown :
          List.of(
              prompts.before(style, Control.GRIP),
              prompts.during(style, Control.GRIP, true),
              prompts.locked(style),
              prompts.wielding(new Brush(), true))) {
        assertThat(new ScreenLayout(shown, 1024, 768, supplies, Map.of()).overflowing()).isEmpty();
        assertThat(
                supplies.typesetter().missing(String.join("", Layer.texts(List.of(shown))), null))
            .isEmpty();
      }
    }
    for (Player.View view : Player.View.values()) {
      PlayerSettings smooth = PlayerSettings.NONE.with(Setting.SMOOTH_MOVEMENT, true);
      Prompts worn =
          new Prompts(
              yard.project,
              new TrialValues(yard.project, language),
              smooth,
              new WandMap(yard.project, view, smooth),
              view == Player.View.FIRST_PERSON);
      for (ShownScreen shown :
          List.of(
              worn.roaming(),
              worn.wielding(new Brush(), true),
              worn.wielding(new Scissors(), true),
              worn.during(yard.project.handStyle(Interactive.Manner.HOLD), Control.GRIP, true))) {
        assertThat(ScreenLayout.of(shown, supplies).overflowing())
            .as("over a hand, %s", view)
            .isEmpty();
      }
    }
    for (ShownScreen shown :
        List.of(
            prompts.wielding(new Brush(), true),
            prompts.during(yard.project.handStyle(Interactive.Manner.HOLD), Control.GRIP, true))) {
      Rect plate = new ScreenLayout(shown, 1280, 720, supplies, Map.of()).placed().get(0).box();
      assertThat(plate.x()).as("off the window's edge").isPositive();
      assertThat(plate.bottom()).as("above captions").isLessThan(720 * 0.7);
    }
    assertThat(keys("_" + language.replace("en", "de"))).isEqualTo(keys(""));
  }

  private static Set<String> keys(String ending) throws IOException {
    try (InputStream file =
        MenuPage.class.getResourceAsStream("/deckle/menus" + ending + ".properties")) {
      return new PropertyResourceBundle(file).keySet();
    }
  }

  @Test
  void copiesAreSoundScreensThatAreSavedAndFilledInAsTheirMenus() throws IOException {
    for (MenuPage page : MenuPage.values()) {
      yard.project = page.restyle(yard.project, page.copy(yard.project));
    }
    ProjectFolder folder = yard.saveTo(scratch);
    Project opened = folder.saved();
    assertThat(folder.problems(opened)).isEmpty();
    assertThat(
            Layer.texts(
                List.of(
                    MenuView.preview(
                        MenuPage.SETTINGS.restyled(opened).orElseThrow(),
                        opened,
                        new TrialValues(opened, "en")))))
        .contains("Settings", "Gamepad", "Language", "English", "Music", "100%", "Back");
  }

  private List<String> listed(Setting.Tab tab) {
    return Layer.texts(
        List.of(
            MenuView.preview(
                MenuPage.SETTINGS, tab, yard.project, new TrialValues(yard.project, "en"))));
  }

  @Test
  void aSideOnGameListsOnlyTheControlsThatItUsesAndEachOnce() {
    assertThat(listed(Setting.Tab.KEYS))
        .contains("Mouse sensitivity", "Reset the controls")
        .doesNotContain("Name");

    SceneObject player =
        yard.level().objects().stream()
            .filter(each -> each.has(Player.class))
            .findFirst()
            .orElseThrow();
    player =
        yard.put(
            player.with(
                Yard.with(
                    player.component(Player.class).orElseThrow(), "view", Player.View.SIDE_ON)));
    for (Setting.Tab tab : List.of(Setting.Tab.KEYS, Setting.Tab.GAMEPAD)) {
      assertThat(listed(tab))
          .contains("Jump")
          .doesNotContain("Use")
          .noneMatch(words -> words.matches(".*(sensitivity|Invert|tool|aims).*"));
    }

    yard.put(player.with(new Linker()));
    assertThat(listed(Setting.Tab.KEYS))
        .containsOnlyOnce("Place", "Take back", "Place (second key)");
    assertThat(listed(Setting.Tab.GAMEPAD)).contains("Stick sensitivity");
  }

  @Test
  void aTitleWithNoWayIntoTheGameIsAnError() {
    Screen title = Widgets.menu(Widgets.button("Win", new Win()));
    assertThat(Validation.of(MenuPage.TITLE.restyle(yard.project, title), yard))
        .extracting(Problem::message)
        .singleElement()
        .asString()
        .contains("cannot get past");
  }

  @Test
  void aNoteIsCheckedOnItsPaperAndAPromptIsSeenBesideItsKey() throws IOException {
    Ref<StringKey> letter = yard.string("letter", "en", "Dear reader,\n".repeat(40).strip());
    Ref<StringKey> prompt = yard.string("prompt", "en", "Peruse");
    yard.box("Letter", Vec3.UP, Vec3.ONE, new Note(letter, 2));
    yard.put(
        Yard.with(new HandStyle(Id.random(), Interactive.Manner.READ), "promptBefore", prompt));
    yard.put(new HandStyle(Id.random(), Interactive.Manner.READ));
    ProjectFolder folder = yard.saveTo(scratch);
    Project project = folder.saved();
    assertThat(folder.problems(project))
        .extracting(Problem::message)
        .anyMatch(message -> message.contains("overflows A note"))
        .anyMatch(message -> message.contains("never used"));
    assertThat(new Appearances().of(project, project.find(prompt, StringKey.class).orElseThrow()))
        .singleElement()
        .satisfies(
            place ->
                assertThat(Layer.texts(place.layers(project, "en", 1)))
                    .containsExactly("Left mouse button", "Peruse"));
  }
}
