package dev.deckle.studio.ui;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.StringProperty;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** A field for a file or a folder, which can be typed, pasted or browsed for. */
public final class PathBox extends HBox {
  private final TextField field = Controls.growing(new TextField());
  private final ObjectBinding<Optional<Path>> path =
      Bindings.createObjectBinding(this::parse, field.textProperty());

  private PathBox(String id, String initial, Function<PathBox, @Nullable File> browse) {
    Controls.styled(this, "row");
    field.setId(id);
    field.setText(initial);
    getChildren()
        .addAll(
            field,
            Controls.button(
                "Browse…",
                MaterialDesignF.FOLDER_OUTLINE,
                "",
                () -> {
                  File chosen = browse.apply(this);
                  if (chosen != null) {
                    field.setText(chosen.getPath());
                  }
                }));
  }

  public static PathBox folder(String id, String initial) {
    return new PathBox(
        id,
        initial,
        box -> {
          DirectoryChooser chooser = new DirectoryChooser();
          chooser.setInitialDirectory(box.nearestFolder());
          return chooser.showDialog(box.getScene().getWindow());
        });
  }

  public static PathBox file(String id, String kind, List<String> endings) {
    return new PathBox(
        id,
        "",
        box -> {
          FileChooser chooser = new FileChooser();
          chooser.setInitialDirectory(box.nearestFolder());
          chooser
              .getExtensionFilters()
              .add(
                  new FileChooser.ExtensionFilter(
                      kind,
                      endings.stream()
                          .flatMap(
                              ending ->
                                  Stream.of("*." + ending, "*." + ending.toUpperCase(Locale.ROOT)))
                          .toList()));
          return chooser.showOpenDialog(box.getScene().getWindow());
        });
  }

  public static PathBox toSave(String id) {
    return new PathBox(
        id,
        "",
        box -> {
          FileChooser chooser = new FileChooser();
          chooser.setInitialDirectory(box.nearestFolder());
          box.path
              .get()
              .map(Path::getFileName)
              .ifPresent(name -> chooser.setInitialFileName(name.toString()));
          return chooser.showSaveDialog(box.getScene().getWindow());
        });
  }

  /** Only to be asked while {@link #unusable} is false. */
  public Path path() {
    return path.get().orElseThrow();
  }

  public BooleanBinding unusable() {
    return path.isEqualTo(Optional.empty());
  }

  public StringProperty text() {
    return field.textProperty();
  }

  private Optional<Path> parse() {
    String typed =
        field
            .getText()
            .strip()
            .replaceFirst("^~(?=/|$)", Matcher.quoteReplacement(System.getProperty("user.home")));
    try {
      return typed.isEmpty()
          ? Optional.empty()
          : Optional.of(Path.of(typed).toAbsolutePath().normalize());
    } catch (InvalidPathException unusable) {
      return Optional.empty();
    }
  }

  private @Nullable File nearestFolder() {
    Path folder = path.get().orElse(null);
    while (folder != null && !Files.isDirectory(folder)) {
      folder = folder.getParent();
    }
    return folder == null ? null : folder.toFile();
  }
}
