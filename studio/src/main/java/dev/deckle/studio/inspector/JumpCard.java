package dev.deckle.studio.inspector;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.component.player.JumpCheck;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.validation.JumpChecks;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Icons;
import dev.deckle.studio.ui.JumpResults;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;

/** How a jump check comes out. Shown while one is selected. */
final class JumpCard extends VBox {
  private final Document document;
  private final JumpResults results;
  private final Label verdict = Controls.heading("");
  private final Label message = Controls.note("");

  JumpCard(Workbench workbench) {
    document = workbench.document();
    results = new JumpResults(workbench, this::update);
    Controls.styled(this, "form", "part");
    getChildren().addAll(verdict, message);
    document.watch(this::update);
  }

  private void update() {
    List<SceneObject> selected = document.selected(SceneObject.class);
    Controls.show(this, selected.size() == 1 && selected.get(0).has(JumpCheck.class));
    if (isVisible()) {
      Optional<JumpChecks.Result> result = results.of(selected.get(0));
      verdict.setText(
          result
              .map(found -> found.holds() ? "This check holds" : "This check is broken")
              .orElse("Not checked"));
      Icons.show(verdict, result.map(JumpResults::badge).orElse(MaterialDesignH.HELP));
      verdict.getStyleClass().removeAll(Styles.SUCCESS, Styles.DANGER);
      result.ifPresent(
          found -> verdict.getStyleClass().add(found.holds() ? Styles.SUCCESS : Styles.DANGER));
      message.setText(
          result
              .map(JumpChecks.Result::message)
              .orElse(
                  "It is played in a level whose player has a jump curve and a fall curve that work."));
    }
  }
}
