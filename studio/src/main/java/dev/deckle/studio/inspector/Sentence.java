package dev.deckle.studio.inspector;

import dev.deckle.shared.project.Sentences;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.ui.Controls;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;

/** A record as the sentence that its {@link Says} gives, with a control in each blank. */
public final class Sentence extends FlowPane {
  private final Slot slot;
  private final List<Runnable> refreshers = new ArrayList<>();
  private List<Part> shown = List.of();

  /** A phrase, and the slot of the record that it is from. */
  private record Part(Slot of, Sentences.Phrase phrase) {}

  public Sentence(Slot slot) {
    this.slot = slot;
    Controls.styled(this, "sentence");
    setMinWidth(0);
    setPrefWrapLength(100);
  }

  /** Follows the document, a change of kind too. */
  public void refresh() {
    List<Part> parts = parts(slot).toList();
    if (!parts.equals(shown)) {
      shown = parts;
      refreshers.clear();
      getChildren().clear();
      parts.forEach(this::add);
    }
    refreshers.forEach(Runnable::run);
  }

  /** A blank that holds a record, such as a condition, runs on with that record's own phrases. */
  private Stream<Part> parts(Slot of) {
    return of.values().get(0).map(this::phrases).orElse(List.of()).stream()
        .flatMap(
            phrase -> {
              Field field = phrase.field();
              return field != null && field.type() instanceof FieldType.Variant
                  ? Stream.of(
                          Stream.of(new Part(of, new Sentences.Phrase(phrase.words(), null))),
                          parts(of.member(field)),
                          Stream.of(new Part(of, new Sentences.Phrase("", field))))
                      .flatMap(some -> some)
                  : Stream.of(new Part(of, phrase));
            });
  }

  /** Fields that the sentence leaves out follow it, under their labels. */
  private List<Sentences.Phrase> phrases(Object declared) {
    Sentences sentences = new Sentences(slot.workbench().project());
    List<Sentences.Phrase> phrases = new ArrayList<>(sentences.phrases(declared));
    for (Field field : Descriptor.of(declared.getClass()).fields()) {
      if (!field.hidden()
          && !(field.type() instanceof FieldType.ListOf)
          && sentences.matters(declared, field)
          && phrases.stream().noneMatch(phrase -> field.equals(phrase.field()))) {
        phrases.add(new Sentences.Phrase("· " + field.label().toLowerCase(Locale.ROOT), field));
      }
    }
    return phrases;
  }

  private void add(Part part) {
    Sentences.Phrase phrase = part.phrase;
    String doc = part.of.values().get(0).map(value -> Words.doc(value.getClass())).orElse("");
    Label words = Controls.tip(new Label(phrase.words()), doc);
    if (!phrase.words().isEmpty()) {
      getChildren().add(words);
    }
    Field field = phrase.field();
    if (field != null) {
      Slot blank = part.of.member(field);
      ValueEditors.Editor editor = editor(blank, words);
      refreshers.add(editor.refresh());
      Region node = ValueEditors.identified(editor, blank);
      node.maxWidthProperty().bind(widthProperty());
      getChildren().add(node);
    }
  }

  private static ValueEditors.Editor editor(Slot blank, Label words) {
    FieldType type = blank.field().type();
    if (type instanceof FieldType.Choice choice) {
      return PickEditors.choice(choice, blank);
    }
    if (type instanceof FieldType.Reference reference) {
      return PickEditors.reference(reference, blank);
    }
    if (type instanceof FieldType.ListOf) {
      // A list is too long for a blank, and is edited under the sentence.
      Label count = new Label();
      return new ValueEditors.Editor(
          count,
          () ->
              count.setText(
                  new Sentences(blank.workbench().project())
                      .value(blank.field(), blank.values().get(0).orElse(null))));
    }
    if (type instanceof FieldType.Variant variant) {
      return new ValueEditors.Editor(SentenceList.changer(variant, blank), () -> {});
    }
    return ValueEditors.of(type, blank, words);
  }
}
