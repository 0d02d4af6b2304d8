package dev.deckle.studio.app;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.project.Settings;
import dev.deckle.studio.exchange.Template;
import dev.deckle.studio.ui.Controls;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** What the studio shows with no project open: the samples, and the recent projects. */
final class StartPage extends HBox {
  private static final double PICTURE_WIDTH = 360;

  StartPage(Studio studio, List<Template> templates) {
    VBox side =
        Controls.styled(
            new VBox(
                Controls.styled(new Label("Deckle"), Styles.TITLE_1),
                Controls.note("Make physical, tactile games without code."),
                wide(
                    Controls.styled(
                        Controls.button(
                            "New project…",
                            MaterialDesignP.PLUS,
                            "",
                            () -> studio.askForNewProject(Optional.empty())),
                        Styles.ACCENT)),
                wide(
                    Controls.button(
                        "Open project…",
                        MaterialDesignF.FOLDER_OUTLINE,
                        "",
                        studio::askForProject)),
                studio.stringsOnlyChoice(),
                wide(
                    Controls.button(
                        "Tutorial and guides",
                        MaterialDesignB.BOOK_OPEN_OUTLINE,
                        "",
                        () -> studio.showGuide("tutorial"))),
                Controls.heading("Recent")),
            "start-side");
    List<Path> recent = studio.preferences().recent();
    if (recent.isEmpty()) {
      side.getChildren().add(Controls.note("Projects that you open are listed here."));
    }
    for (Path folder : recent) {
      Button button =
          wide(
              Controls.styled(
                  Controls.button(
                      String.valueOf(folder.getFileName()),
                      MaterialDesignM.MAP_OUTLINE,
                      folder.toString(),
                      () -> studio.open(folder)),
                  Styles.FLAT,
                  "recent"));
      button.setMnemonicParsing(false);
      side.getChildren().add(button);
    }
    FlowPane cards = new FlowPane(20, 20);
    templates.forEach(
        template ->
            cards
                .getChildren()
                .add(card(template, () -> studio.askForNewProject(Optional.of(template)))));
    getChildren()
        .addAll(
            side,
            Controls.scrolling(
                Controls.styled(
                    new VBox(
                        Controls.styled(new Label("Start from a sample"), Styles.TITLE_3),
                        Controls.note("You get your own copy, ready to play and to change."),
                        cards),
                    "start-main")));
  }

  private static Button wide(Button button) {
    button.setMinWidth(0);
    button.setMaxWidth(Double.MAX_VALUE);
    return button;
  }

  private static Node card(Template template, Runnable choose) {
    Settings settings = new ProjectFolder(template.folder()).saved().settings();
    ImageView picture = new ImageView(new Image(template.picture().toUri().toString(), true));
    picture.setFitWidth(PICTURE_WIDTH);
    picture.setFitHeight(PICTURE_WIDTH * 9 / 16);
    Button card =
        Controls.styled(
            new Button(
                "",
                new VBox(
                    8,
                    picture,
                    Controls.styled(new Label(settings.name()), Styles.TITLE_4),
                    Controls.styled(new Label(settings.description()), Styles.TEXT_MUTED))),
            "sample");
    card.setAccessibleText(settings.name());
    card.setOnAction(event -> choose.run());
    return card;
  }
}
