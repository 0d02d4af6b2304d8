package dev.deckle.studio.ui;

import dev.deckle.shared.effect.ParticleEffect;
import dev.deckle.shared.effect.SprayPreset;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.studio.edit.Names;
import dev.deckle.studio.edit.NewStrings;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/**
 * Offers to make a string or a particle effect in the list where one is chosen.
 *
 * @param subject what it is for, after which a string's key is named
 * @param use is given what was made, and the edit that adds it to the project
 */
public record Makers(
    Workbench workbench, Id subject, BiConsumer<Named, UnaryOperator<Project>> use) {
  /** Empty for any other kind. */
  public List<Offer> offers(Class<?> kind, String typed) {
    if (kind == StringKey.class) {
      return List.of(
          typed.isEmpty()
              ? new Offer(
                  "New string…",
                  "Or just type its words above.",
                  MaterialDesignP.PLUS,
                  this::askForWords)
              : new Offer(
                  "New string " + Words.quoted(typed),
                  "",
                  MaterialDesignP.PLUS,
                  () -> string(typed)));
    }
    return kind != ParticleEffect.class
        ? List.of()
        : Stream.of(SprayPreset.values())
            .map(
                preset ->
                    new Offer(
                        "New effect: " + Words.label(preset),
                        Words.doc(preset),
                        MaterialDesignP.PLUS,
                        () -> effect(preset)))
            .filter(offer -> offer.mentions(typed))
            .toList();
  }

  /** A string is known by its words better than by its key. */
  public static String wordsOf(Named named, Project project) {
    return named instanceof StringKey key
        ? project.source().text(Ref.to(key)).orElse("").replace('\n', ' ')
        : "";
  }

  private void askForWords() {
    TextField words = Script.following(new TextField());
    words.setId("new-words");
    workbench
        .sheets()
        .show(
            "New string",
            new VBox(
                8,
                words,
                Controls.note(
                    "The words that the player reads. Translate them in the Strings view.")),
            new Sheets.Answer(
                "Make",
                () -> string(words.getText().strip()),
                Bindings.createBooleanBinding(
                    () -> words.getText().isBlank(), words.textProperty())),
            Sheets.CANCEL);
  }

  private void string(String words) {
    StringKey key =
        NewStrings.keyFor(
            workbench.project(),
            workbench.project().named(subject).map(Named::name).orElse("game"),
            words);
    use.accept(key, project -> NewStrings.add(project, key, words));
  }

  private void effect(SprayPreset preset) {
    ParticleEffect effect =
        new ParticleEffect(
            Id.random(),
            Names.unique(Words.label(preset), workbench.project().all(ParticleEffect.class)),
            List.of(preset.make()));
    use.accept(effect, project -> project.with(effect));
  }
}
