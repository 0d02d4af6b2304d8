package dev.deckle.studio.ui;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/**
 * A drop-down that shows the document's value, and tells only of choices that the user makes. While
 * its list is open the arrows only browse: closing it chooses, and Escape goes back.
 */
public final class Chooser<T> extends ComboBox<Chooser.Entry<T>> {
  /** A value and the words for it. */
  public record Entry<T>(T value, String label) {
    @Override
    public String toString() {
      return label;
    }
  }

  private final Consumer<T> chosen;
  private @Nullable Entry<T> settled;
  private boolean following;

  public Chooser(Consumer<T> chosen) {
    this.chosen = chosen;
    setMinWidth(60);
    setVisibleRowCount(14);
    valueProperty().addListener((property, old, entry) -> settle());
    showingProperty().addListener((property, was, open) -> settle());
  }

  public void show(List<T> values, Function<T, String> label, @Nullable T current) {
    List<Entry<T>> entries =
        values.stream().map(value -> new Entry<>(value, label.apply(value))).toList();
    Entry<T> entry =
        entries.stream().filter(each -> each.value.equals(current)).findFirst().orElse(null);
    boolean sameEntries = entries.equals(getItems());
    if (sameEntries && Objects.equals(entry, settled)) {
      return;
    }
    following = true;
    if (!sameEntries) {
      setItems(FXCollections.observableArrayList(entries));
    }
    settled = entry;
    setValue(entry);
    following = false;
  }

  @Override
  protected javafx.scene.control.Skin<?> createDefaultSkin() {
    var skin = new javafx.scene.control.skin.ComboBoxListViewSkin<>(this);
    skin.getPopupContent()
        .addEventFilter(
            KeyEvent.KEY_PRESSED,
            event -> {
              if (event.getCode() == KeyCode.ESCAPE) {
                setValue(settled);
              }
            });
    return skin;
  }

  private void settle() {
    Entry<T> entry = getValue();
    if (!following && !isShowing() && entry != null && !entry.equals(settled)) {
      settled = entry;
      chosen.accept(entry.value);
    }
  }
}
