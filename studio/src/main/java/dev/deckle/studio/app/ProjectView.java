package dev.deckle.studio.app;

import dev.deckle.studio.editor.game.Playing;
import dev.deckle.studio.ui.Workbench;
import java.util.Optional;

/** What the window shows of an open project: all of it, or its strings alone. */
interface ProjectView {
  Workbench workbench();

  /** Empty where it has no Game view. */
  Optional<Playing> playing();
}
