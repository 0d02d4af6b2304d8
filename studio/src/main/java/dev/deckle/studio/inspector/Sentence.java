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
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;

/** A record as the sentence that its {@link Says} gives, with a control in each blank. */
public final class Sentence extends FlowPane {
  private final Slot slot;
  private final List<Runnable> refreshers = new ArrayList<>();
  private List<Sentences.Phrase> shown = List.of();

  public Sentence(Slot slot) {
    this.slot = slot;
    Controls.styled(this, "sentence");
    setMinWidth(0);
    setPrefWrapLength(100);
  }

  /** Follows the document, a change of kind too. */
  public void refresh() {
    List<Sentences.Phrase> phrases = slot.values().get(0).map(this::phrases).orElse(List.of());
    if (!phrases.equals(shown)) {
      shown = phrases;
      refreshers.clear();
      getChildren().clear();
      phrases.forEach(this::add);
    }
    refreshers.forEach(Runnable::run);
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

  private void add(Sentences.Phrase phrase) {
    String doc = slot.values().get(0).map(value -> Words.doc(value.getClass())).orElse("");
    Label words = Controls.tip(new Label(phrase.words()), doc);
    if (!phrase.words().isEmpty()) {
      getChildren().add(words);
    }
    Field field = phrase.field();
    if (field != null) {
      Slot blank = slot.member(field);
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
    if (type instanceof FieldType.Variant variant) {
      Sentence inner = new Sentence(blank);
      inner.setPrefWrapLength(Double.MAX_VALUE);
      return new ValueEditors.Editor(
          Controls.row(Controls.growing(inner), SentenceList.changer(variant, blank)),
          inner::refresh);
    }
    return ValueEditors.of(type, blank, words);
  }
}
