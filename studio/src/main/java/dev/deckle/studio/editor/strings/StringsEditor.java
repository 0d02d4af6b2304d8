package dev.deckle.studio.editor.strings;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.LanguageNames;
import dev.deckle.studio.edit.StringEdits;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Sheets;
import dev.deckle.studio.ui.Workbench;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The table of strings, with the commands that add and remove its rows and columns. */
public final class StringsEditor extends VBox {
  private final Workbench workbench;
  private final Document document;
  private final StringsTable table;
  private final ObjectProperty<Optional<StringCursor>> cursor =
      new SimpleObjectProperty<>(Optional.empty());

  public StringsEditor(Workbench workbench) {
    this.workbench = workbench;
    document = workbench.document();
    table = Controls.growing(new StringsTable(document));
    MenuButton remove =
        Controls.menu(
            "Remove",
            MaterialDesignD.DELETE_OUTLINE,
            "Remove the string or the language that the cursor is in.",
            List.of());
    remove.setOnShowing(event -> remove.getItems().setAll(removals()));
    remove.getItems().setAll(removals());
    VBox side = new VBox(Companions.panels(workbench, cursor).toArray(Node[]::new));
    side.setMaxWidth(320);
    getChildren()
        .addAll(
            Controls.bar(
                Controls.button("Add string", MaterialDesignP.PLUS, "Add a row.", this::addString),
                Controls.button(
                    "Add language…",
                    MaterialDesignT.TRANSLATE,
                    "Add a column.",
                    this::askForLanguage),
                remove,
                Controls.menu(
                    "Files",
                    MaterialDesignF.FILE_SWAP_OUTLINE,
                    "Exchange strings with translators.",
                    Companions.files(workbench, this::tag)),
                Controls.styled(
                    new Label("Type to edit. Shift+Enter adds a line."), Styles.TEXT_MUTED)),
            Controls.growing(new HBox(table, side)));
    table.getFocusModel().focusedCellProperty().subscribe(cell -> follow());
    document.watch(this::follow);
  }

  private void follow() {
    cursor.set(
        Optional.ofNullable(table.getSelectionModel().getSelectedItem())
            .flatMap(id -> document.project().find(id, StringKey.class))
            .map(key -> new StringCursor(document.project(), key, tag(), 1)));
  }

  private String tag() {
    return table.chosenLanguage().orElse(document.project().settings().sourceLanguage());
  }

  public void show(StringKey key) {
    table.show(key.id(), false);
  }

  private void addString() {
    StringKey key = StringEdits.newKey(document.project());
    document.edit("Add string", project -> StringEdits.addKey(project, key), List.of(key.id()));
    table.show(key.id(), true);
  }

  private List<MenuItem> removals() {
    List<MenuItem> items = new ArrayList<>();
    Optional.ofNullable(table.getSelectionModel().getSelectedItem())
        .flatMap(id -> document.project().find(id, StringKey.class))
        .ifPresent(
            key ->
                items.add(
                    Controls.item(
                        "The string " + Words.quoted(key.name()),
                        null,
                        () -> workbench.delete(List.of(key)))));
    table
        .chosenLanguage()
        .filter(tag -> !tag.equals(document.project().settings().sourceLanguage()))
        .map(Language::new)
        .ifPresent(
            language ->
                items.add(
                    Controls.item(
                        "The language " + language.englishName(),
                        null,
                        () ->
                            document.edit(
                                "Remove " + language.englishName(),
                                project -> StringEdits.removeLanguage(project, language)))));
    if (items.isEmpty()) {
      items.add(new MenuItem("Click a cell first"));
      items.get(0).setDisable(true);
    }
    return items;
  }

  private void askForLanguage() {
    TextField typed = new TextField();
    typed.setId("language-name");
    typed.setPromptText("German, Deutsch, de or pt-BR");
    ObjectBinding<Optional<Language>> language =
        Bindings.createObjectBinding(
            () -> LanguageNames.find(typed.getText()), typed.textProperty());
    Label understood = Controls.note("");
    understood
        .textProperty()
        .bind(
            language.map(
                found ->
                    found
                        .map(
                            known ->
                                known.englishName() + " · " + known.ownName() + " · " + known.tag())
                        .orElse("Type a language's name or its code.")));
    workbench
        .sheets()
        .show(
            "Add a language",
            new VBox(8, typed, understood),
            new Sheets.Answer(
                "Add",
                () -> {
                  Language chosen = language.get().orElseThrow();
                  document.edit(
                      "Add " + chosen.englishName(),
                      project -> StringEdits.addLanguage(project, chosen.tag()));
                },
                language.isEqualTo(Optional.empty())),
            Sheets.CANCEL);
  }
}
