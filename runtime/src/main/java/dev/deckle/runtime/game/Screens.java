package dev.deckle.runtime.game;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.screen.HideScreen;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.ShowScreen;
import dev.deckle.shared.screen.shown.ShownScreen;
import dev.deckle.shared.strings.Texts;
import java.util.List;

/** The screens that are shown over one attempt at a level. */
final class Screens {
  private final Stage stage;

  Screens(Stage stage) {
    this.stage = stage;
    stage.project().all(Screen.class).stream()
        .filter(Screen::fromTheStart)
        .forEach(screen -> stage.screens.add(screen.id()));
  }

  /** Carries out an action, and says whether it was one of its own. */
  boolean obey(Action action) {
    if (action instanceof ShowScreen show) {
      Id screen = requireNonNull(show.screen()).id();
      stage.screens.remove(screen);
      stage.screens.add(screen);
    } else if (action instanceof HideScreen hide) {
      stage.screens.remove(requireNonNull(hide.screen()).id());
    } else {
      return false;
    }
    return true;
  }

  /** The HUDs or the menus, the lowest first. */
  List<ShownScreen> shown(Screen.Use use, Texts texts) {
    return stage.screens.stream()
        .flatMap(id -> stage.project().find(id, Screen.class).stream())
        .filter(screen -> screen.use() == use)
        .map(screen -> ShownScreen.of(screen, new Bindings(stage, texts, null)))
        .toList();
  }
}
