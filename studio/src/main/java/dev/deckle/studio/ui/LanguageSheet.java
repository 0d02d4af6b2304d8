package dev.deckle.studio.ui;

import dev.deckle.shared.strings.Language;
import dev.deckle.studio.edit.LanguageNames;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.ObjectBinding;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Asks for any language, by its name or its code, and says which it understood. */
public final class LanguageSheet {
  private LanguageSheet() {}

  public static void ask(Sheets sheets, String title, String answer, Consumer<Language> then) {
    // The first search by name loads them all, which must not wait for a keystroke.
    Jobs.inBackground(() -> LanguageNames.find("English"));
    TextField typed = Script.following(new TextField());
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

    understood.textProperty().subscribe(text -> Script.ofText(text).lendFontTo(understood));
    sheets.show(
        title,
        new VBox(8, typed, understood),
        new Sheets.Answer(
            answer,
            () -> then.accept(language.get().orElseThrow()),
            language.isEqualTo(Optional.empty())),
        Sheets.CANCEL);
  }
}
