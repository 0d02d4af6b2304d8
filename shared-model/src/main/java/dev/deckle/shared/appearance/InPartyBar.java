package dev.deckle.shared.appearance;

import dev.deckle.shared.menu.PartyBar;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.shown.ShownScreen;
import dev.deckle.shared.strings.StringKey;

/** As the name of a character, when all those of its level or prefab have joined. */
record InPartyBar(Arrangement home) implements Staging {
  @Override
  public String name() {
    return PartyBar.NAME + " in " + Words.quoted(home.name());
  }

  @Override
  public ShownScreen shown(Project project, StringKey key, String languageTag, double count) {
    return ShownScreen.of(
        PartyBar.own(project).orElseGet(() -> PartyBar.builtIn(project)),
        new TrialValues(project, languageTag).withPartyOf(home));
  }
}
