package dev.deckle.shared.appearance;

import dev.deckle.shared.component.hand.HandStyle;
import dev.deckle.shared.menu.Control;
import dev.deckle.shared.menu.Prompts;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.shown.ShownScreen;
import dev.deckle.shared.strings.StringKey;
import java.util.Map;

/** Beside a key, before or during one kind of interaction. */
record InPrompt(HandStyle style, boolean during) implements Staging {
  @Override
  public String name() {
    return "A prompt of " + Words.quoted(style.name());
  }

  @Override
  public ShownScreen shown(Project project, StringKey key, String languageTag, double count) {
    Prompts prompts =
        Prompts.usual(project, Examples.values(project, key, languageTag, count, Map.of(), false));
    return during ? prompts.during(style, Control.USE, true) : prompts.before(style, Control.USE);
  }
}
