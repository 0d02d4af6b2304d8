package dev.deckle.studio.ui;

import dev.deckle.shared.strings.Language;
import dev.deckle.studio.edit.LanguageNames;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.ObjectBinding;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** Asks for any language, by its name or its code, and says which it understood. */
public final class LanguageSheet {
  private static final int MOST_SUGGESTIONS = 12;

  private LanguageSheet() {}

  public static void ask(Sheets sheets, String title, String answer, Consumer<Language> then) {
    // The first search by name loads them all, which must not wait for a keystroke.
    Jobs.inBackground(() -> LanguageNames.find("English"));
    TextField typed = Script.following(new TextField());
    typed.setId("language-name");
    typed.setPromptText("German, Deutsch, de or pt-BR");
    ObjectBinding<Optional<Language>> language =
        Bindings.createObjectBinding(() -> meant(typed.getText()), typed.textProperty());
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
                        .orElse("Type any language's name or its code.")));
    understood.textProperty().subscribe(text -> Script.ofText(text).lendFontTo(understood));
    FlowPane suggestions = new FlowPane(6, 6);
    // Room for three rows, so that the sheet keeps still.
    suggestions.setMinHeight(72);
    typed
        .textProperty()
        .subscribe(
            text ->
                suggestions
                    .getChildren()
                    .setAll(
                        LanguageNames.startingWith(text).stream()
                            .limit(MOST_SUGGESTIONS)
                            .map(
                                each ->
                                    Controls.compact(
                                        each.englishName(),
                                        each.tag(),
                                        () -> {
                                          typed.setText(
                                              LanguageNames.find(each.englishName())
                                                      .filter(each::equals)
                                                      .isPresent()
                                                  ? each.englishName()
                                                  : each.tag());
                                          typed.end();
                                        }))
                            .toList()));
    sheets.show(
        title,
        new VBox(8, typed, understood, suggestions),
        new Sheets.Answer(
            answer,
            () -> then.accept(language.get().orElseThrow()),
            language.isEqualTo(Optional.empty())),
        Sheets.CANCEL);
  }

  private static Optional<Language> meant(String typed) {
    return typed.isBlank()
        ? Optional.empty()
        : LanguageNames.find(typed)
            .or(() -> LanguageNames.startingWith(typed).stream().findFirst());
  }
}
