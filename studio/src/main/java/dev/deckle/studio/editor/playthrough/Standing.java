package dev.deckle.studio.editor.playthrough;

import atlantafx.base.theme.Styles;
import dev.deckle.studio.ui.Controls;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** How a playthrough or a step stands, as an icon and a colour. */
enum Standing {
  UNTRIED,
  RUNNING,
  PASSED,
  FAILED;

  /** What is out of date is shown faintly. */
  FontIcon icon(boolean upToDate) {
    FontIcon icon =
        switch (this) {
          case UNTRIED -> Controls.styled(new FontIcon(MaterialDesignC.CIRCLE_SMALL), "untried");
          case RUNNING -> Controls.styled(new FontIcon(MaterialDesignP.PLAY_CIRCLE), Styles.ACCENT);
          case PASSED ->
              Controls.styled(new FontIcon(MaterialDesignC.CHECK_CIRCLE), Styles.SUCCESS);
          case FAILED -> Controls.styled(new FontIcon(MaterialDesignC.CLOSE_CIRCLE), Styles.DANGER);
        };
    icon.setOpacity(upToDate ? 1 : 0.4);
    return icon;
  }
}
