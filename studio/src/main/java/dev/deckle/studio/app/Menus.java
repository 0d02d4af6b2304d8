package dev.deckle.studio.app;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.strings.Language;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.ui.Chooser;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Theme;
import dev.deckle.studio.ui.Typing;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Separator;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/** The menu bar, with the most used commands beside it. */
final class Menus extends HBox {
  private final Workbench workbench;

  Menus(Studio studio, Workbench workbench, Importing importing, Running running, Node workspace) {
    this.workbench = workbench;
    Document document = workbench.document();
    MenuItem save = item("Save", "Shortcut+S", () -> studio.save(() -> {}));
    MenuItem undo = item("Undo", "Shortcut+Z", document::undo);
    MenuItem redo = item("Redo", "Shortcut+Shift+Z", document::redo);
    MenuItem delete =
        item("Delete", "Delete", () -> workbench.delete(document.selected(Named.class)));
    MenuItem play = item("Play game", "F5", () -> running.play(List.of()));
    MenuItem stop = item("Stop", "F8", running::stop);
    stop.disableProperty().bind(running.playing().not());
    MenuBar menus =
        new MenuBar(
            new Menu(
                "File",
                null,
                item("New project…", "Shortcut+N", () -> studio.askForNewProject(Optional.empty())),
                item("Open project…", "Shortcut+O", studio::askForProject),
                new SeparatorMenuItem(),
                save,
                item("Save as…", "Shortcut+Shift+S", studio::saveAs),
                new SeparatorMenuItem(),
                item("Import model…", "Shortcut+I", importing::ask),
                item("Export for Linux…", "Shortcut+E", running::export),
                new SeparatorMenuItem(),
                item("Close project", "Shortcut+W", studio::closeProject),
                item("Quit", "Shortcut+Q", studio::quit)),
            new Menu(
                "Edit",
                null,
                undo,
                redo,
                new SeparatorMenuItem(),
                delete,
                new SeparatorMenuItem(),
                item(
                    "Game settings",
                    "",
                    () -> document.select(document.project().settings().id()))),
            new Menu(
                "View",
                null,
                item("Dark theme", "", () -> studio.setTheme(Theme.DARK)),
                item("Light theme", "", () -> studio.setTheme(Theme.LIGHT))),
            new Menu(
                "Game",
                null,
                play,
                item("Play this level", "F6", running::playLevel),
                stop,
                new SeparatorMenuItem(),
                item("Run playthroughs", "F7", running::test)));
    Chooser<String> language =
        Controls.tip(
            new Chooser<>(workbench.language()::set), "The language of previews and of Play.");
    language.setId("play-language");
    Controls.styled(this, "bar", "top-bar")
        .getChildren()
        .addAll(
            menus,
            Controls.spring(),
            button(undo, MaterialDesignU.UNDO),
            button(redo, MaterialDesignR.REDO),
            button(save, MaterialDesignC.CONTENT_SAVE_OUTLINE),
            new Separator(Orientation.VERTICAL),
            language,
            Controls.styled(
                Controls.button(
                    "Play",
                    MaterialDesignP.PLAY,
                    "Play the game, unsaved edits included (F5).",
                    play::fire),
                Styles.SUCCESS),
            button(stop, MaterialDesignS.STOP));
    KeyCombination otherRedo = KeyCombination.valueOf("Shortcut+Y");
    workspace.addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (otherRedo.match(event)) {
            redo.fire();
          }
        });
    document.watch(
        () -> {
          describe(undo, "Undo", document.undoLabel());
          describe(redo, "Redo", document.redoLabel());
          delete.setDisable(document.selection().isEmpty());
          List<String> tags = document.project().languages().stream().map(Language::tag).toList();
          if (!tags.contains(workbench.language().get())) {
            workbench.language().set(document.project().settings().sourceLanguage());
          }
          language.show(tags, tag -> new Language(tag).englishName(), workbench.language().get());
        });
  }

  private static void describe(MenuItem item, String verb, Optional<String> edit) {
    item.setText(edit.map(label -> verb + ": " + label).orElse(verb));
    item.setDisable(edit.isEmpty());
  }

  private MenuItem item(String text, String shortcut, Runnable action) {
    MenuItem item =
        Controls.item(
            text,
            null,
            () -> {
              // Shortcuts still fire under a sheet, and from a text field that had no use for the
              // key.
              boolean typing =
                  getScene() != null && getScene().getFocusOwner() instanceof TextInputControl;
              if (getScene() != null
                  && !workbench.sheets().isOpen()
                  && !(typing && shortcut.equals("Delete"))) {
                Typing.commitAll(getScene());
                action.run();
              }
            });
    if (!shortcut.isEmpty()) {
      item.setAccelerator(KeyCombination.valueOf(shortcut));
    }
    return item;
  }

  private static Button button(MenuItem item, Ikon icon) {
    Button button =
        Controls.iconButton(
            icon, item.getText() + " (" + item.getAccelerator().getDisplayText() + ")", item::fire);
    button.disableProperty().bind(item.disableProperty());
    return button;
  }
}
