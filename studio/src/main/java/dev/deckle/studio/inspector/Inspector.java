package dev.deckle.studio.inspector;

import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Icons;
import dev.deckle.studio.ui.Workbench;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Shows the form for what is selected. */
public final class Inspector extends VBox {
  private final Workbench workbench;
  private final Label title = Controls.heading("");
  private final Label about = Controls.note("");
  private final VBox content = Controls.styled(new VBox(about), "form", "padded");
  private final ScrollPane scroller = Controls.scrolling(content);
  private @Nullable Form form;
  private @Nullable Id shown;

  public Inspector(Workbench workbench) {
    this.workbench = workbench;
    setId("inspector");
    getChildren().addAll(Controls.bar(title), scroller);
    workbench.document().watch(this::update);
  }

  private void update() {
    Named subject =
        workbench.document().selected(Named.class).stream()
            .reduce((earlier, later) -> later)
            .orElse(null);
    if (subject == null) {
      title.setText("Inspector");
      title.setGraphic(null);
      about.setText(
          "Select something in the Scene view, the outline or the assets to change it here.");
      replace(null, null);
    } else if (form != null && subject.id().equals(shown) && form.stillFits()) {
      form.refresh();
    } else {
      title.setText(Words.label(subject.getClass()));
      title.setGraphic(Icons.node(subject));
      about.setText(subject instanceof SceneObject ? "" : Words.doc(subject.getClass()));
      if (!subject.id().equals(shown)) {
        scroller.setVvalue(0);
      }
      replace(new Form(workbench, subject), subject.id());
    }
    Controls.show(about, !about.getText().isEmpty());
  }

  private void replace(@Nullable Form next, @Nullable Id subject) {
    Form old = form;
    form = next;
    shown = subject;
    if (next != null) {
      content.getChildren().add(next);
    }
    content.getChildren().remove(old);
  }
}
