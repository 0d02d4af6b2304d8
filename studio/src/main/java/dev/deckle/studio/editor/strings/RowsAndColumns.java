package dev.deckle.studio.editor.strings;

import dev.deckle.shared.project.Usage;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.studio.edit.StringEdits;
import dev.deckle.studio.tool.strings.Worklist;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.LanguageSheet;
import dev.deckle.studio.ui.Sheets;
import dev.deckle.studio.ui.Workbench;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.control.MenuItem;

/** Adds and removes the table's strings and languages. */
record RowsAndColumns(Workbench workbench, Worklist worklist, CellEditor editor) {
  void addString() {
    editor.finish();
    StringKey key = StringEdits.newKey(workbench.project());
    workbench.document().edit("Add string", project -> StringEdits.addKey(project, key));
    worklist.reveal(key.id(), 0);
    editor.open();
    editor.active().selectAll();
  }

  void addMenuStrings() {
    editor.finish();
    int first = workbench.project().stringKeys().size();
    workbench.document().edit("Add the menus' words", StringEdits::addMenuStrings);
    workbench.project().stringKeys().stream()
        .skip(first)
        .findFirst()
        .ifPresent(key -> worklist.reveal(key.id(), worklist.cursor().column()));
    editor.takeKeyboard();
  }

  List<MenuItem> removals() {
    List<MenuItem> items = new ArrayList<>();
    List<StringKey> keys =
        worklist.rowCount() == 0
            ? List.of()
            : IntStream.rangeClosed(worklist.first().row(), worklist.last().row())
                .mapToObj(worklist::key)
                .toList();
    if (!keys.isEmpty()) {
      items.add(
          Controls.item(
              "Remove "
                  + (keys.size() == 1
                      ? "the string " + Words.quoted(keys.get(0).name())
                      : Words.count(keys.size(), "string")),
              null,
              () -> remove(keys)));
    }
    if (worklist.cursor().column() > 1) {
      Language language = new Language(worklist.tag(worklist.cursor().column()));
      items.add(
          Controls.item(
              "Remove the language " + language.englishName() + "…", null, () -> remove(language)));
    }
    return items;
  }

  void askForLanguage() {
    LanguageSheet.ask(
        workbench.sheets(),
        "Add a language",
        "Add",
        chosen -> {
          workbench
              .document()
              .edit(
                  "Add " + chosen.englishName(),
                  project -> StringEdits.addLanguage(project, chosen.tag()));
          worklist.workOn(chosen.tag());
          editor.takeKeyboard();
        });
  }

  private void remove(List<StringKey> keys) {
    editor.finish();
    if (workbench.document().isOfStringsOnly()
        && !Usage.of(
                keys.stream().map(StringKey::id).collect(Collectors.toSet()), workbench.project())
            .isEmpty()) {
      workbench
          .sheets()
          .tell(
              "Nothing was removed",
              "The game uses "
                  + (keys.size() == 1 ? "this string" : "some of these strings")
                  + ", and would break. Ask its designer.");
    } else {
      workbench.delete(keys);
    }
  }

  private void remove(Language language) {
    editor.finish();
    int texts = workbench.project().language(language.tag()).texts().size();
    workbench
        .sheets()
        .show(
            "Remove " + language.englishName() + "?",
            Sheets.text(
                "Its "
                    + Words.count(texts, "text")
                    + " will go with it. To only hide it, untick it among the languages."),
            new Sheets.Answer(
                "Remove",
                () ->
                    workbench
                        .document()
                        .edit(
                            "Remove " + language.englishName(),
                            project -> StringEdits.removeLanguage(project, language))),
            Sheets.CANCEL);
  }
}
