package dev.deckle.studio.app;

import dev.deckle.shared.schema.Id;
import dev.deckle.studio.editor.game.Playing;
import dev.deckle.studio.editor.strings.StringsEditor;
import dev.deckle.studio.tool.strings.Worklist;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.layout.BorderPane;

/** A project's strings and nothing else. It draws no 3D, and starts no player. */
final class LocaliserView extends BorderPane implements ProjectView {
  private final Workbench workbench;

  LocaliserView(Studio studio, Workbench workbench) {
    this.workbench = workbench;
    StringsEditor strings = new StringsEditor(workbench);
    strings.onShow().set(true);
    remember(strings.worklist(), studio.preferences());
    strings.side().setMinWidth(190);
    strings.details().setMinWidth(290);
    strings.setMinWidth(400);
    setCenter(
        Workspace.split(
            () -> "strings",
            studio.preferences(),
            List.of(0.17, 0.75),
            strings.side(),
            strings,
            strings.details()));
    setTop(new Menus(studio, new Commands(workbench, this), strings));
    Platform.runLater(strings::takeKeyboard);
  }

  /** Goes back to the languages and the string that a project was left with. */
  static void remember(Worklist worklist, Preferences preferences) {
    String key = "project." + worklist.sheet().project().settings().id() + ".strings.";
    worklist.hide(List.of(preferences.get(key + "hidden", "").split(" ", -1)));
    worklist.workOn(preferences.get(key + "language", ""));
    worklist.reveal(new Id(preferences.get(key + "key", "")), worklist.cursor().column());
    worklist.watch(
        () -> {
          preferences.set(key + "hidden", String.join(" ", worklist.hidden()).strip());
          preferences.set(key + "language", worklist.working());
          worklist.currentKey().ifPresent(string -> preferences.set(key + "key", string.id()));
        });
  }

  @Override
  public Workbench workbench() {
    return workbench;
  }

  @Override
  public Optional<Playing> playing() {
    return Optional.empty();
  }
}
