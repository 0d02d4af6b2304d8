package dev.deckle.studio.app;

import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.PseudoLanguage;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.editor.strings.StringsEditor;
import dev.deckle.studio.ui.Chooser;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Theme;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.Separator;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TableView;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/** The menu bar, with the most used commands beside it. */
final class Menus extends HBox {
  private final MenuBar bar = new MenuBar();
  private final MenuItem save;
  private final MenuItem undo;
  private final MenuItem redo;
  private final MenuItem palette;

  private Menus(Studio studio, Commands commands) {
    Document document = commands.workbench().document();
    save = commands.item("Save", "Shortcut+S", () -> studio.save(() -> {}));
    undo = commands.item("Undo", "Shortcut+Z", document::undo);
    redo = commands.also("Shortcut+Y", commands.item("Redo", "Shortcut+Shift+Z", document::redo));
    palette =
        commands.item(
            "Find a command…",
            "Shortcut+Shift+P",
            () -> CommandPalette.show(commands.workbench().sheets(), bar.getMenus()));
    Controls.styled(this, "bar", "top-bar")
        .getChildren()
        .addAll(
            bar,
            Controls.spring(),
            Commands.button(undo, MaterialDesignU.UNDO),
            Commands.button(redo, MaterialDesignR.REDO),
            Commands.button(save, MaterialDesignC.CONTENT_SAVE_OUTLINE));
    document.watch(
        () -> {
          describe(undo, "Undo", document.undoLabel());
          describe(redo, "Redo", document.redoLabel());
        });
  }

  /** The localiser's. */
  Menus(Studio studio, Commands commands, StringsEditor strings) {
    this(studio, commands);
    bar.getMenus()
        .addAll(
            List.of(
                menu(
                    "File",
                    List.of(
                        List.of(
                            commands.item("Open project…", "Shortcut+O", studio::askForProject),
                            save),
                        commands.adopt(strings.fileItems()),
                        List.of(commands.item("Quit", "Shortcut+Q", studio::quit)))),
                menu(
                    "Edit",
                    List.of(
                        List.of(undo, redo),
                        commands.adopt(strings.findingItems()),
                        List.of(palette))),
                menu("Translate", List.of(commands.adopt(strings.translatingItems()))),
                menu("View", List.of(themes(studio))),
                help(
                    studio,
                    commands,
                    List.of(
                        commands.item(
                            "Guide for localisers", "F1", () -> studio.showGuide("localisers"))))));
  }

  Menus(
      Studio studio,
      SceneMenus scene,
      Importing importing,
      Exporting exporting,
      GameCommands game) {
    this(studio, scene.commands());
    Commands commands = scene.commands();
    Workbench workbench = commands.workbench();
    Document document = workbench.document();
    MenuItem export = commands.item("Export the game…", "Shortcut+E", exporting::ask);
    MenuItem delete =
        commands.item("Delete", "Delete", () -> workbench.delete(document.selected(Named.class)));

    bar.getMenus()
        .addAll(
            List.of(
                menu(
                    "File",
                    List.of(
                        List.of(
                            commands.item(
                                "New project…",
                                "Shortcut+N",
                                () -> studio.askForNewProject(Optional.empty())),
                            commands.item("Open project…", "Shortcut+O", studio::askForProject)),
                        List.of(
                            save, commands.item("Save as…", "Shortcut+Shift+S", studio::saveAs)),
                        List.of(
                            commands.item(
                                "Import model, texture, sound or font…",
                                "Shortcut+I",
                                importing::ask),
                            export),
                        List.of(
                            commands.item("Close project", "Shortcut+W", studio::closeProject),
                            commands.item("Quit", "Shortcut+Q", studio::quit)))),
                menu(
                    "Edit",
                    List.of(
                        List.of(undo, redo),
                        Lists.plus(scene.editing(), delete),
                        scene.prefabs(),
                        List.of(
                            palette,
                            commands.item(
                                "Game settings",
                                () -> document.select(document.project().settings().id()))))),
                menu(
                    "Add",
                    List.of(
                        scene.additions(),
                        List.of(
                            menu(
                                "Asset",
                                List.of(
                                    Workbench.MADE_IN_STUDIO.stream()
                                        .map(
                                            kind ->
                                                commands.item(
                                                    Words.label(kind),
                                                    () -> workbench.create(kind)))
                                        .toList()))))),
                menu("Tools", List.of(scene.tools())),
                menu("View", List.of(scene.views(), themes(studio))),
                menu("Game", game.menu()),
                help(
                    studio,
                    commands,
                    List.of(
                        commands.item("Tutorial", () -> studio.showGuide("tutorial")),
                        commands.item(
                            "Guide for designers", "F1", () -> studio.showGuide("designers")),
                        commands.item("Guide for localisers", () -> studio.showGuide("localisers")),
                        commands.item("Guide for players", () -> studio.showGuide("players")),
                        commands.item("Reference", () -> studio.showGuide("reference"))))));
    Chooser<String> language =
        Controls.tip(
            new Chooser<>(workbench.language()::set), "The language of previews and of Play.");
    language.setId("play-language");
    getChildren()
        .addAll(
            Commands.button(export, MaterialDesignE.EXPORT_VARIANT),
            new Separator(Orientation.VERTICAL),
            language);
    getChildren().addAll(game.mainButtons());
    // A letter that is typed into a field or a table is text, and must not reach the shortcuts.
    commands
        .workspace()
        .addEventHandler(
            KeyEvent.KEY_PRESSED,
            event -> {
              boolean typing =
                  event.getTarget() instanceof TextInputControl
                      || event.getTarget() instanceof TableView
                      || event.getTarget() instanceof ComboBoxBase;
              if (typing
                  && !event.isShortcutDown()
                  && !event.getCode().isFunctionKey()
                  && event.getCode() != KeyCode.TAB) {
                event.consume();
              }
            });
    document.watch(
        () -> {
          delete.setDisable(document.selection().isEmpty());
          List<String> tags =
              Stream.concat(
                      document.project().languages().stream().map(Language::tag),
                      Stream.of(PseudoLanguage.TAG))
                  .distinct()
                  .toList();
          if (!tags.contains(workbench.language().get())) {
            workbench.language().set(document.project().settings().sourceLanguage());
          }
          language.show(tags, tag -> new Language(tag).englishName(), workbench.language().get());
        });
  }

  private static Menu help(Studio studio, Commands commands, List<MenuItem> guides) {
    return menu("Help", List.of(guides, List.of(commands.item("About Deckle", studio::showAbout))));
  }

  private static List<MenuItem> themes(Studio studio) {
    ToggleGroup group = new ToggleGroup();
    return Stream.of(Theme.DARK, Theme.LIGHT)
        .<MenuItem>map(
            theme -> {
              RadioMenuItem item =
                  new RadioMenuItem(theme == Theme.DARK ? "Dark theme" : "Light theme");
              item.setToggleGroup(group);
              item.setSelected(theme == Theme.current().get());
              item.setOnAction(
                  event -> {
                    item.setSelected(true);
                    studio.setTheme(theme);
                  });
              return item;
            })
        .toList();
  }

  private static Menu menu(String title, List<List<MenuItem>> groups) {
    Menu menu = new Menu(title);
    for (List<MenuItem> group : groups) {
      if (!menu.getItems().isEmpty()) {
        menu.getItems().add(new SeparatorMenuItem());
      }
      menu.getItems().addAll(group);
    }
    return menu;
  }

  private static void describe(MenuItem item, String verb, Optional<String> edit) {
    item.setText(edit.map(label -> verb + ": " + label).orElse(verb));
    item.setDisable(edit.isEmpty());
  }
}
