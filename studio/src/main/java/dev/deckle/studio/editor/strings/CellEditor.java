package dev.deckle.studio.editor.strings;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.schema.Words;
import dev.deckle.shared.strings.Plural;
import dev.deckle.shared.strings.Plurals;
import dev.deckle.shared.strings.Proofreading;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.studio.tool.strings.CellEdits;
import dev.deckle.studio.tool.strings.Worklist;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Script;
import dev.deckle.studio.ui.Typing;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/**
 * Lies over the cursor's cell, and keeps what was typed however editing ends, unless that is by
 * Escape. While it is closed its first box is empty and unseen but still has the keyboard, so that
 * an input method or a dead key works from the first stroke.
 */
final class CellEditor extends VBox implements Typing {
  private final Worklist worklist;
  private final CellEdits edits;
  private final Consumer<String> say;
  private final List<FormBox> boxes = new ArrayList<>();
  private final Label warning = Controls.styled(Controls.note(""), "cell-warning");
  private final Label length = Controls.styled(new Label(), "form-label");
  private final List<Runnable> listeners = new ArrayList<>();
  private @Nullable Subject subject;

  /** The boxes' texts as they were last loaded or kept. */
  private Map<Plural, String> kept = Map.of();

  /** The cell's texts when it was opened, until the first are kept. */
  private Map<Plural, String> found = Map.of();

  private boolean loading;

  /** What is being edited, which stays the same if rows or columns shift. */
  private record Subject(StringKey key, String tag, boolean isName, List<Plural> forms) {}

  CellEditor(CellEdits edits, Consumer<String> say) {
    worklist = edits.worklist();
    this.edits = edits;
    this.say = say;
    setId("cell-editor");
    box(0);
    getChildren().addAll(length, warning);
    close();
    sceneProperty()
        .flatMap(Scene::focusOwnerProperty)
        .subscribe(
            (was, now) -> {
              if (now instanceof FormBox) {
                announce();
              } else {
                finish();
              }
            });
    // The editor stays open for a look at a dictionary, but the text must not wait to be autosaved.
    sceneProperty()
        .flatMap(Scene::windowProperty)
        .flatMap(Window::focusedProperty)
        .subscribe(
            (was, now) -> {
              if (!Boolean.TRUE.equals(now) && !active().isComposing()) {
                commit();
              }
            });
    worklist.watch(this::follow);
  }

  /** Calls a listener after each keystroke, and on opening and closing. */
  void onTyping(Runnable listener) {
    listeners.add(listener);
  }

  boolean isOpen() {
    return subject != null;
  }

  @Override
  public boolean isTyping() {
    return isOpen();
  }

  void takeKeyboard() {
    // Until it has its skin it hears no keys.
    applyCss();
    active().requestFocus();
  }

  /** With the cell's text, and the caret at its end. */
  void open() {
    if (!isOpen()) {
      begin(false);
    }
    takeKeyboard();
  }

  /** The box with the keyboard, or else the first. */
  FormBox active() {
    return getScene() != null
            && getScene().getFocusOwner() instanceof FormBox box
            && box.isVisible()
        ? box
        : boxes.get(0);
  }

  /** The plural form that is being typed, if one is. */
  Optional<Plural> form() {
    return Optional.ofNullable(subject)
        .filter(open -> !open.isName && open.key.plural())
        .map(open -> open.forms.get(boxes.indexOf(active())));
  }

  /** The forms that have been changed and not yet kept. A key's name is none. */
  Map<Plural, String> typed() {
    return subject == null || subject.isName ? Map.of() : changes();
  }

  /** Goes to the next (1) or the previous (-1) form, and says whether there was one. */
  boolean stepForm(int direction) {
    int next = boxes.indexOf(active()) + direction;
    if (subject == null || next < 0 || next >= subject.forms.size()) {
      return false;
    }
    boxes.get(next).requestFocus();
    boxes.get(next).end();
    return true;
  }

  void addLine() {
    open();
    if (subject != null && !subject.isName) {
      active().replaceSelection("\n");
    }
  }

  /**
   * Puts texts into the boxes as if they were typed, so that Escape still goes back. Unless it is
   * {@code everywhere}, the other plural forms keep what they have.
   */
  void fill(Function<Plural, String> texts, boolean everywhere) {
    open();
    if (subject != null && !subject.isName) {
      for (int i = 0; i < subject.forms.size(); i++) {
        FormBox box = boxes.get(i);
        if (everywhere || box.equals(active()) || box.getLength() == 0) {
          box.replaceText(0, box.getLength(), texts.apply(subject.forms.get(i)));
        }
      }
    }
  }

  void warn(String message) {
    warning.setText(message);
    Controls.show(warning, subject != null && !subject.isName && !message.isEmpty());
  }

  @Override
  public void commit() {
    Subject open = subject;
    Map<Plural, String> changes = changes();
    if (open == null || changes.isEmpty()) {
      return;
    }
    kept = texts(open);
    found = Map.of();
    if (open.isName) {
      String name = boxes.get(0).getText().replace('\n', ' ');
      edits.obstacle(open.key, name).ifPresentOrElse(say, () -> edits.rename(open.key, name));
    } else {
      edits.type(open.key, open.tag, changes);
    }
  }

  void finish() {
    if (isOpen()) {
      commit();
      close();
    }
  }

  /** Drops what has not been kept. */
  void close() {
    if (getScene() != null && getScene().getFocusOwner() instanceof FormBox) {
      boxes.get(0).requestFocus();
    }
    subject = null;
    loading = true;
    boxes.get(0).load("");
    loading = false;
    dress(List.of(Plural.OTHER), false, worklist.tag(worklist.cursor().column()));
    announce();
  }

  /** Sizes the boxes for a cell, and returns the height of it all. */
  double fit(double width, double cellHeight) {
    int shown = subject == null ? 1 : subject.forms.size();
    boxes
        .subList(0, shown)
        .forEach(box -> box.fit(width, box.label.isVisible() ? 0 : cellHeight - 4));
    return prefHeight(width);
  }

  private void begin(boolean typedOver) {
    Optional<StringKey> key = worklist.currentKey();
    if (key.isEmpty()) {
      // Not in the middle of the box's own change.
      Platform.runLater(this::close);
      return;
    }
    String tag = worklist.tag(worklist.cursor().column());
    boolean isName = worklist.cursor().column() == 0;
    Subject open =
        new Subject(key.get(), tag, isName, isName ? List.of(Plural.OTHER) : key.get().forms(tag));
    dress(open.forms, !isName && open.key.plural(), tag);
    Map<Plural, String> stored = stored(open);
    loading = true;
    for (int i = typedOver ? 1 : 0; i < open.forms.size(); i++) {
      boxes.get(i).load(requireNonNull(stored.get(open.forms.get(i))));
    }
    loading = false;
    // A box drops control characters, which must not count as an edit.
    kept = texts(open);
    if (typedOver) {
      kept.put(open.forms.get(0), requireNonNull(stored.get(open.forms.get(0))));
    }
    found = stored;
    subject = open;
    announce();
  }

  private void dress(List<Plural> forms, boolean labelled, String tag) {
    box(forms.size() - 1);
    Plurals plurals = Plurals.of(tag);
    for (int i = 0; i < boxes.size(); i++) {
      FormBox box = boxes.get(i);
      boolean used = i < forms.size();
      Controls.show(box, used);
      Controls.show(box.label, used && labelled);
      box.write(worklist.cursor().column() == 0 ? Script.LEFT_TO_RIGHT : Script.of(tag));
      if (used && labelled) {
        Plural form = forms.get(i);
        box.label.setText(
            Words.label(form)
                + ": "
                + plurals.examplesInWords(form)
                + (plurals.needed().contains(form) ? "" : " (optional)"));
      }
    }
    warn("");
  }

  private void box(int index) {
    while (boxes.size() <= index) {
      FormBox box = new FormBox(this);
      box.label.setLabelFor(box);
      box.textProperty()
          .addListener(
              (property, was, now) -> {
                if (!loading && isOpen()) {
                  announce();
                } else if (!loading && !now.isEmpty()) {
                  begin(true);
                }
              });
      getChildren().addAll(2 * boxes.size(), List.of(box.label, box));
      boxes.add(box);
    }
  }

  /** An edit from elsewhere, such as an undo, closes an editor that has nothing to lose. */
  private void follow() {
    Subject open = subject;
    if (open == null) {
      return;
    }
    boolean isHere =
        worklist.currentKey().map(StringKey::id).equals(Optional.of(open.key.id()))
            && worklist.tag(worklist.cursor().column()).equals(open.tag)
            && open.isName == (worklist.cursor().column() == 0);
    if (!isHere) {
      finish();
    } else if (changes().isEmpty() && !List.of(kept, found).contains(stored(open))) {
      close();
    }
  }

  private Map<Plural, String> stored(Subject open) {
    return open.isName
        ? Map.of(Plural.OTHER, worklist.key(worklist.cursor().row()).name())
        : CellEdits.fill(
            open.key, open.tag, form -> open.key.text(worklist.cell(worklist.cursor()), form));
  }

  private Map<Plural, String> texts(Subject open) {
    Map<Plural, String> texts = new EnumMap<>(Plural.class);
    for (int i = 0; i < open.forms.size(); i++) {
      texts.put(open.forms.get(i), boxes.get(i).getText());
    }
    return texts;
  }

  private Map<Plural, String> changes() {
    Map<Plural, String> texts = subject == null ? new EnumMap<>(Plural.class) : texts(subject);
    texts.entrySet().removeAll(kept.entrySet());
    return texts;
  }

  private void announce() {
    setOpacity(isOpen() ? 1 : 0);
    setMouseTransparent(!isOpen());
    int limit = subject == null || subject.isName ? 0 : subject.key.limit();
    Controls.show(length, limit > 0);
    length.setText(
        limit == 0 ? "" : Proofreading.length(active().getText()) + " of " + limit + " letters");
    requestLayout();
    listeners.forEach(Runnable::run);
  }
}
