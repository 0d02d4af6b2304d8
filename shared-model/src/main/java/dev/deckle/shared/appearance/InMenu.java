package dev.deckle.shared.appearance;

import dev.deckle.shared.menu.MenuPage;
import dev.deckle.shared.menu.MenuView;
import dev.deckle.shared.menu.Setting;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.shown.ShownScreen;
import dev.deckle.shared.strings.StringKey;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * In a menu that every game has: as the game's title, as that of an input, or as one of the menu's
 * own words.
 */
record InMenu(MenuPage page, Setting.Tab tab) implements Staging {
  /** The settings are open at the keys, where the game's own inputs are. */
  InMenu(MenuPage page) {
    this(page, Setting.Tab.KEYS);
  }

  static Stream<Staging> all() {
    return Arrays.stream(MenuPage.values())
        .flatMap(
            page ->
                page == MenuPage.SETTINGS
                    ? Arrays.stream(Setting.Tab.values()).map(tab -> new InMenu(page, tab))
                    : Stream.of(new InMenu(page)));
  }

  @Override
  public String name() {
    return Words.label(page) + (page == MenuPage.SETTINGS ? " › " + Words.label(tab) : "");
  }

  @Override
  public ShownScreen shown(Project project, StringKey key, String languageTag, double count) {
    return MenuView.preview(page, tab, project, new TrialValues(project, languageTag));
  }
}
