package dev.deckle.studio.help;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.io.UserFolders;
import dev.deckle.studio.process.Installation;
import dev.deckle.studio.ui.Chooser;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Jobs;
import dev.deckle.studio.ui.Sheets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The studio's icon, its version, and the licences of what it is made with. */
public final class About {
  private About() {}

  public static Image icon() {
    return new Image(requireNonNull(About.class.getResource("/deckle/icon.png")).toExternalForm());
  }

  public static void show(Sheets sheets, Jobs jobs, Installation installation) {
    ImageView icon = new ImageView(icon());
    icon.setFitWidth(88);
    icon.setFitHeight(88);
    VBox words =
        new VBox(
            6,
            Controls.styled(new Label("Deckle " + Installation.version()), Styles.TITLE_3),
            Controls.note("Make physical, tactile games without code."),
            Controls.note(
                "Java "
                    + System.getProperty("java.version").replaceFirst("-.*", "")
                    + " on "
                    + System.getProperty("os.name")),
            Controls.note("Logs are kept in " + UserFolders.logs()),
            Controls.button(
                "Licences",
                MaterialDesignS.SCALE_BALANCE,
                "Whose work Deckle holds, and on what terms.",
                () ->
                    jobs.start(
                        "Reading the licences",
                        "The licences could not be read",
                        () -> licences(installation.notices()),
                        texts -> showLicences(sheets, texts))));
    sheets.show("About", new HBox(16, icon, words), new Sheets.Answer("Close", () -> {}));
  }

  /** By name, with the notices first and then the texts beside them. */
  private static Map<String, String> licences(Path notices) throws IOException {
    Path folder = requireNonNull(notices.getParent());
    Map<String, String> texts = new LinkedHashMap<>();
    texts.put("Who made what", Files.readString(notices));
    try (Stream<Path> tree = Files.walk(folder)) {
      for (Path file :
          tree.filter(Files::isRegularFile)
              .filter(file -> !file.equals(notices))
              .sorted()
              .toList()) {
        texts.put(
            folder.relativize(file).toString().replaceFirst("\\.(txt|md)$", ""),
            new String(Files.readAllBytes(file), UTF_8));
      }
    }
    return texts;
  }

  private static void showLicences(Sheets sheets, Map<String, String> texts) {
    List<String> names = List.copyOf(texts.keySet());
    TextArea text = new TextArea(texts.get(names.get(0)));
    text.setEditable(false);
    text.setWrapText(true);
    text.setPrefSize(820, 340);
    Chooser<String> chooser = new Chooser<>(name -> text.setText(texts.get(name)));
    chooser.show(names, name -> name, names.get(0));
    sheets.showWide("Licences", new VBox(8, chooser, text), new Sheets.Answer("Close", () -> {}));
  }
}
