package dev.deckle.studio.app;

import dev.deckle.shared.io.Folders;
import dev.deckle.shared.io.OlderFormat;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.exchange.Template;
import dev.deckle.studio.ui.Chooser;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.PathBox;
import dev.deckle.studio.ui.Sheets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** The questions that making, opening and copying a project ask. */
final class ProjectSheets {
  /** What to do once a new project has been described. */
  interface Maker {
    void make(Template template, Path folder, String title);
  }

  private ProjectSheets() {}

  static void askForNew(
      Sheets sheets,
      List<Template> templates,
      Optional<Template> wanted,
      List<Path> recent,
      Maker maker) {
    Path home =
        recent.stream()
            .map(Path::getParent)
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(Path.of(System.getProperty("user.home"), "Deckle"));
    TextField title =
        new TextField(wanted.map(template -> "My " + template.name()).orElse("My game"));
    title.setId("project-title");
    PathBox location = PathBox.folder("project-location", home.toString());
    Chooser<Template> template = new Chooser<>(chosen -> {});
    template.show(
        templates,
        each -> new ProjectFolder(each.folder()).saved().settings().name(),
        wanted.orElse(templates.get(0)));
    Supplier<Optional<Path>> target =
        () ->
            location.unusable().get() || title.getText().isBlank()
                ? Optional.empty()
                : Optional.of(location.path().resolve(folderName(title.getText())));
    Label verdict = Controls.note("");
    verdict
        .textProperty()
        .bind(
            Bindings.createStringBinding(
                () ->
                    target
                        .get()
                        .map(
                            folder ->
                                Folders.isFree(folder)
                                    ? "It will be made in " + folder
                                    : folder + " is in use. Choose another title or place.")
                        .orElse("Give it a title and a place."),
                title.textProperty(),
                location.text()));
    sheets.show(
        "New project",
        new VBox(
            6,
            new Label("Title"),
            title,
            new Label("Place"),
            location,
            new Label("Start from"),
            template,
            verdict),
        new Sheets.Answer(
            "Create",
            () ->
                maker.make(
                    template.getValue().value(),
                    target.get().orElseThrow(),
                    title.getText().strip()),
            Bindings.createBooleanBinding(
                () -> target.get().filter(Folders::isFree).isEmpty(),
                title.textProperty(),
                location.text())),
        Sheets.CANCEL);
  }

  static void askToUpgrade(Sheets sheets, String name, OlderFormat older, Runnable upgrade) {
    sheets.show(
        "Upgrade this project?",
        Sheets.text(
            Words.quoted(name)
                + " was saved by an earlier Deckle, which cannot open it once it is upgraded. "
                + String.join(" ", older.changes())
                + "\n\nA copy of it as it is now will be kept in "
                + older.backup()),
        new Sheets.Answer("Back up and upgrade", upgrade),
        Sheets.CANCEL);
  }

  static void askForFolder(
      Sheets sheets,
      String title,
      String question,
      String verb,
      String initial,
      Consumer<Path> then) {
    PathBox folder = PathBox.folder("folder", initial);
    sheets.show(
        title,
        new VBox(6, Controls.note(question), folder),
        new Sheets.Answer(verb, () -> then.accept(folder.path()), folder.unusable()),
        Sheets.CANCEL);
  }

  /** A title is text, not a path: it cannot climb out of the chosen place. */
  private static String folderName(String title) {
    return title.strip().replaceAll("[\\p{Cntrl}/\\\\:*?\"<>|]|^\\.+|\\.+$", "-");
  }
}
