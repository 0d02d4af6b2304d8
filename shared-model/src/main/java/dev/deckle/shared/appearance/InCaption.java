package dev.deckle.shared.appearance;

import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.shown.Layer;
import dev.deckle.shared.screen.shown.LiveValues;
import dev.deckle.shared.screen.shown.ShownScreen;
import dev.deckle.shared.strings.StringKey;
import java.util.List;
import java.util.Map;

/** Over the game and its HUDs: said by a rule, shown by a timeline, or as a subtitle. */
record InCaption(String name, Layer.Caption style, boolean overHuds) implements Staging {
  InCaption(String name, Layer.Caption style) {
    this(name, style, true);
  }

  @Override
  public ShownScreen shown(Project project, StringKey key, String languageTag, double count) {
    String words =
        Examples.values(project, key, languageTag, count, Map.of(), false).said(Ref.to(key));
    return new Layer.Caption(words, style.height(), style.size(), style.colour(), 1).shown();
  }

  @Override
  public List<ShownScreen> behind(Project project, String languageTag) {
    TrialValues values = new TrialValues(project, languageTag, Map.of(), new LiveValues(), false);
    return project.all(Screen.class).stream()
        .filter(screen -> overHuds && screen.fromTheStart() && screen.use() == Screen.Use.HUD)
        .map(screen -> ShownScreen.of(screen, values))
        .toList();
  }
}
