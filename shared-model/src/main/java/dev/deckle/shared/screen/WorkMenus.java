package dev.deckle.shared.screen;

import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Quit;
import dev.deckle.shared.rule.Restart;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Says;

@Doc(
    "Works the title, pause and settings menus that every game has. The world stands still while one is open. A playthrough never opens them.")
@Label("Built-in menus")
@Says("in the built-in menus, {command}")
public record WorkMenus(@Doc("What to do.") Command command) implements Action {
  /** What the menus can be asked. */
  public enum Command {
    @Doc("Opens the settings.")
    @Label("open the settings")
    SETTINGS,
    @Doc("Opens the pause menu.")
    @Label("pause")
    PAUSE,
    @Doc("Opens the title screen.")
    @Label("go to the title")
    TITLE,
    @Doc(
        "Closes the menus. On the title screen, its button is only there when there is a game to continue.")
    @Label("continue")
    CONTINUE,
    @Doc("Starts from the beginning, asking first if that would lose anything.")
    @Label("start a new game")
    NEW_GAME,
    @Doc("Empties the save and starts from the beginning, without asking.")
    @Label("erase the save and start")
    ERASE,
    @Doc("Goes back to the menu before.")
    @Label("go back")
    BACK,
    @Doc("In a list of settings or of their tabs, opens or changes the item.")
    @Label("choose the list's item")
    CHOOSE
  }

  /** Whether a built-in menu does an action by itself. It leaves any other to the game. */
  public static boolean isForMenus(Action action) {
    return action instanceof WorkMenus || action instanceof Restart || action instanceof Quit;
  }

  public WorkMenus() {
    this(Command.SETTINGS);
  }
}
