package dev.deckle.shared.appearance;

import dev.deckle.shared.menu.MenuPage;
import dev.deckle.shared.menu.MenuView;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.TrialValues;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.shown.ShownScreen;
import dev.deckle.shared.strings.StringKey;

/** In a menu that every game has: as the game's title, or as that of an input. */
record InMenu(MenuPage page) implements Staging {
  @Override
  public String name() {
    return Words.label(page);
  }

  @Override
  public ShownScreen shown(Project project, StringKey key, String languageTag, double count) {
    return MenuView.preview(page, project, new TrialValues(project, languageTag));
  }
}
