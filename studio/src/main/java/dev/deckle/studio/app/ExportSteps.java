package dev.deckle.studio.app;

import atlantafx.base.theme.Styles;
import dev.deckle.studio.export.Headway;
import dev.deckle.studio.ui.Controls;
import java.util.stream.IntStream;
import javafx.beans.property.DoubleProperty;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Lists the steps of an export, and shows which is under way. */
final class ExportSteps extends VBox {
  private final VBox list = new VBox(7);
  private final ProgressBar bar = Controls.styled(new ProgressBar(0), Styles.SMALL);
  private int step = -1;

  ExportSteps() {
    super(16);
    bar.setMaxWidth(Double.MAX_VALUE);
    getChildren().addAll(list, bar);
  }

  /** Of the whole export. */
  DoubleProperty share() {
    return bar.progressProperty();
  }

  void show(Headway headway) {
    bar.setProgress((headway.step() + Math.max(0, headway.share())) / headway.steps().size());
    if (headway.step() != step) {
      step = headway.step();
      list.getChildren()
          .setAll(
              IntStream.range(0, headway.steps().size())
                  .mapToObj(i -> line(headway.steps().get(i), i))
                  .toList());
    }
  }

  private Label line(String words, int index) {
    if (index < step) {
      return new Label(
          words, Controls.styled(new FontIcon(MaterialDesignC.CHECK_CIRCLE), Styles.SUCCESS));
    }
    return index == step
        ? Controls.styled(
            new Label(
                words + "…",
                Controls.styled(new FontIcon(MaterialDesignP.PROGRESS_CLOCK), Styles.ACCENT)),
            Styles.TEXT_BOLD)
        : Controls.styled(
            new Label(words, new FontIcon(MaterialDesignC.CIRCLE_OUTLINE)), Styles.TEXT_MUTED);
  }
}
