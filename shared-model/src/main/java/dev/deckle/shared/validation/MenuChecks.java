package dev.deckle.shared.validation;

import dev.deckle.shared.menu.MenuPage;
import dev.deckle.shared.menu.OpenNote;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.screen.ButtonWidget;
import dev.deckle.shared.screen.Legend;
import dev.deckle.shared.screen.Lettered;
import dev.deckle.shared.screen.ListWidget;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Setter;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.screen.WorkMenus;
import dev.deckle.shared.screen.WorkMenus.Command;
import java.util.List;
import java.util.stream.Stream;

/** Checks that a restyled menu can be got through, and that what is for the menus is on one. */
record MenuChecks(Project project, Findings findings) {
  void run() {
    for (Screen screen : project.all(Screen.class)) {
      MenuPage page = MenuPage.of(screen, project).orElse(null);
      screen.widgets().forEach(widget -> check(widget, page != null, false));
      if (page == MenuPage.NOTE && screen.allWidgets().noneMatch(OpenNote::takesText)) {
        findings.warning(
            screen,
            "Notes are read on this screen, but nothing on it shows their text. Give it a text that shows the menu's own words.");
      }
      if (page == MenuPage.TITLE
          && screen
              .allWidgets()
              .flatMap(MenuChecks::actions)
              .noneMatch(
                  List.<Action>of(new WorkMenus(Command.NEW_GAME), new WorkMenus(Command.ERASE))
                      ::contains)) {
        findings.error(
            screen,
            "A new player cannot get past this title screen. Give it a button that starts a new game, with the action Built-in menus.");
      }
    }
  }

  private void check(Widget widget, boolean onMenu, boolean inSettings) {
    ListWidget.Each each = widget.kind() instanceof ListWidget list ? list.each() : null;
    boolean forMenus =
        each == ListWidget.Each.SETTING
            || each == ListWidget.Each.SETTINGS_TAB
            || (widget.kind() instanceof Lettered lettered
                && lettered.legend().shows() == Legend.Shows.MENU);
    if (forMenus && !onMenu) {
      findings.warning(
          widget,
          "Only the built-in menus can fill it in. Choose its screen as one of them, in the game's settings.");
      return;
    }
    if (widget.kind() instanceof Setter setter && setter.variable() == null && !inSettings) {
      findings.error(widget, "No variable is chosen. Choose one.");
    } else if (onMenu && widget.kind() instanceof Setter && !inSettings) {
      findings.warning(
          widget,
          "The game stands still behind a built-in menu, so a slider or a toggle there cannot set a variable. Put it on a menu of your own.");
    }
    for (Widget child : widget.children()) {
      check(child, onMenu, inSettings || each == ListWidget.Each.SETTING);
    }
  }

  private static Stream<Action> actions(Widget widget) {
    return widget.kind() instanceof ButtonWidget button
        ? button.actions().stream()
        : Stream.empty();
  }
}
