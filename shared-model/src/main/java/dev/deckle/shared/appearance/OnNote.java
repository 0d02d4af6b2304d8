package dev.deckle.shared.appearance;

import dev.deckle.shared.menu.OpenNote;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.shown.ShownScreen;
import dev.deckle.shared.strings.StringKey;
import java.util.Map;

/** On a note that the player reads. */
record OnNote() implements Staging {
  @Override
  public String name() {
    return "A note";
  }

  @Override
  public ShownScreen shown(Project project, StringKey key, String languageTag, double count) {
    return OpenNote.shown(
        project, Examples.values(project, key, languageTag, count, Map.of(), false), Ref.to(key));
  }
}
