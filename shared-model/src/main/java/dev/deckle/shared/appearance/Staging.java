package dev.deckle.shared.appearance;

import dev.deckle.shared.project.Project;
import dev.deckle.shared.screen.shown.ShownScreen;
import dev.deckle.shared.strings.StringKey;
import java.util.List;

/** Sets the screen up as it is when the player reads a string in one place. */
sealed interface Staging permits OnScreen, InCaption, InMenu, OnNote, InPrompt, InPartyBar {
  String name();

  ShownScreen shown(Project project, StringKey key, String languageTag, double count);

  default List<ShownScreen> behind(Project project, String languageTag) {
    return List.of();
  }
}
