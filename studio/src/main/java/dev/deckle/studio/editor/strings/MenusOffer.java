package dev.deckle.studio.editor.strings;

import dev.deckle.shared.menu.MenuStrings;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.strings.Language;
import dev.deckle.studio.ui.Controls;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/**
 * Offers the built-in menus' words to someone who works on a language that Deckle lacks them in.
 */
final class MenusOffer extends HBox {
  private static final String ADD = "Add the menus' words";

  private final Runnable add;
  private final Label why = Controls.note("");
  private boolean added;

  MenusOffer(Runnable add) {
    this.add = add;
    Button button =
        Controls.button(
            ADD,
            MaterialDesignP.PLUS,
            "Make strings of the words on the title screen, the pause menu and the settings.",
            add);
    button.setId("add-menu-strings");
    why.setMaxWidth(Double.MAX_VALUE);
    Controls.styled(this, "bar");
    getChildren().addAll(Controls.growing(why), button);
  }

  void update(Project project, String languageTag) {
    added = MenuStrings.areAllIn(project);
    Controls.show(this, !added && !MenuStrings.areBuiltIn(languageTag));
    if (isVisible()) {
      why.setText(
          "The built-in menus do not come in " + new Language(languageTag).englishName() + ".");
    }
  }

  /** For rewording them, in any language. */
  List<MenuItem> items() {
    return added ? List.of() : List.of(Controls.item(ADD, null, add));
  }
}
