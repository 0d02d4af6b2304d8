package dev.deckle.studio.editor.strings;

import dev.deckle.shared.schema.Words;
import dev.deckle.studio.tool.strings.RowFilter;
import dev.deckle.studio.ui.Controls;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/**
 * The sign of each state, so that none depends on colour alone. The list of filters is their
 * legend.
 */
final class StateIcons {
  private StateIcons() {}

  static FontIcon of(RowFilter state) {
    return Controls.styled(
        new FontIcon(
            switch (state) {
              case ALL -> MaterialDesignF.FORMAT_LIST_BULLETED;
              case UNFINISHED -> MaterialDesignP.PROGRESS_PENCIL;
              case MISSING -> MaterialDesignC.CIRCLE_OUTLINE;
              case OUTDATED -> MaterialDesignH.HISTORY;
              case DOUBTED -> MaterialDesignF.FLAG;
              case FLAWED -> MaterialDesignA.ALERT;
              case DRAFT -> MaterialDesignP.PENCIL_OUTLINE;
              case REVIEWED -> MaterialDesignC.CHECK_BOLD;
            }),
        "state-" + Words.key(state));
  }
}
