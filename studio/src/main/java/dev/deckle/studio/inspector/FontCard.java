package dev.deckle.studio.inspector;

import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.screen.paint.Artwork;
import dev.deckle.shared.text.FontFile;
import dev.deckle.shared.text.Typeface;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.tool.Specimen;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Preview;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * A sample of a font, the scripts that it has, and its licence. Shown while one font is selected.
 */
final class FontCard extends VBox {
  private static final double WIDTH = 240;
  private static final double LETTERS = 20;

  /** A few words in each script, by its name. */
  private static final List<Map.Entry<String, String>> SAMPLES =
      List.of(
          Map.entry("Latin", "Quick brown fox 0123"),
          Map.entry("Greek", "Καλημέρα κόσμε"),
          Map.entry("Cyrillic", "Съешь ещё булок"),
          Map.entry("Arabic", "مرحبا بالعالم"),
          Map.entry("Hebrew", "שלום עולם"),
          Map.entry("Devanagari", "नमस्ते दुनिया"),
          Map.entry("Thai", "สวัสดีชาวโลก"),
          Map.entry("Japanese", "こんにちは世界"),
          Map.entry("Chinese", "你好，欢迎"),
          Map.entry("Korean", "안녕하세요 세계"));

  private final Document document;
  private final Preview sample = new Preview(WIDTH);
  private final Label scripts = Controls.note("");
  private final TextArea licence = new TextArea();
  private @Nullable Typeface shown;

  /** What the box held before anything was typed. */
  private String filled = "";

  FontCard(Document document) {
    this.document = document;
    Controls.styled(this, "form", "part");
    sample.setPreserveRatio(true);
    scripts.setId("font-scripts");
    licence.setId("font-licence");
    licence.setWrapText(true);
    licence.setPrefRowCount(5);
    licence.setPrefColumnCount(10);
    licence.setPromptText("Paste its copyright notice and licence here.");
    Controls.tip(licence, Descriptor.of(Typeface.class).field("licence").doc());
    licence.focusedProperty().addListener((property, was, focused) -> keep(shown));
    getChildren().addAll(sample, scripts, new Label("Licence"), licence);
    document.watch(this::update);
  }

  private void keep(@Nullable Typeface typeface) {
    String text = licence.getText();
    if (typeface != null && !text.equals(filled)) {
      filled = text;
      // Later, because the selection may be changing.
      Platform.runLater(
          () ->
              document.edit(
                  "Change licence",
                  project ->
                      project
                          .find(typeface.id(), Typeface.class)
                          .map(now -> project.with(Descriptor.with(now, "licence", text)))
                          .orElse(project)));
    }
  }

  private void update() {
    List<Typeface> selected = document.selected(Typeface.class);
    Typeface before = shown;
    Typeface typeface = selected.size() == 1 ? selected.get(0) : null;
    if (!Objects.equals(before, typeface)) {
      keep(before);
      licence.setText(typeface == null ? "" : typeface.licence());
      filled = licence.getText();
    }
    shown = typeface;
    Controls.show(this, typeface != null);
    if (typeface != null && (before == null || !before.file().equals(typeface.file()))) {
      sample.setImage(null);
      Artwork files = document.folder().models();
      sample.show(pixels -> draw(typeface, files, pixels));
    }
  }

  private Optional<BufferedImage> draw(Typeface typeface, Artwork files, int pixels) {
    try {
      FontFile font = files.fontOf(typeface);
      List<Map.Entry<String, String>> had =
          SAMPLES.stream().filter(each -> font.has(each.getValue())).toList();
      say(
          font.name()
              + ". "
              + (had.isEmpty()
                  ? "It has none of the common scripts whole."
                  : had.stream()
                      .map(Map.Entry::getKey)
                      .collect(Collectors.joining(", ", "It has ", " letters."))));
      return had.isEmpty()
          ? Optional.empty()
          : Optional.of(
              Specimen.of(
                  typeface,
                  files,
                  had.stream().map(Map.Entry::getValue).collect(Collectors.joining("\n")),
                  LETTERS * pixels / WIDTH,
                  pixels));
    } catch (Refusal unreadable) {
      say("Its file cannot be read. The problems list says why.");
      return Optional.empty();
    }
  }

  private void say(String text) {
    Platform.runLater(() -> scripts.setText(text));
  }
}
