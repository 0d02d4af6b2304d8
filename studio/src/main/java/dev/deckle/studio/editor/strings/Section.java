package dev.deckle.studio.editor.strings;

import dev.deckle.studio.ui.Controls;
import java.util.List;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * A headed part of the side panel. It is rebuilt only when what it shows has changed, and hidden
 * while empty.
 */
final class Section<T> extends VBox {
  private final Label heading;
  private final Function<T, List<? extends Node>> build;
  private @Nullable T shown;

  Section(String title, Function<T, List<? extends Node>> build) {
    this.build = build;
    heading = Controls.styled(new Label(title), "heading");
    Controls.show(heading, !title.isEmpty());
    Controls.show(Controls.styled(this, "form"), false);
  }

  void show(T value) {
    if (!value.equals(shown)) {
      shown = value;
      List<? extends Node> rows = build.apply(value);
      getChildren().setAll(heading);
      getChildren().addAll(rows);
      Controls.show(this, !rows.isEmpty());
    }
  }
}
