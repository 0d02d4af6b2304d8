package dev.deckle.studio.ui;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import org.jspecify.annotations.Nullable;

/** A drop-down that shows the document's value, and tells only of choices that the user makes. */
public final class Chooser<T> extends ComboBox<Chooser.Entry<T>> {
  /** A value and the words for it. */
  public record Entry<T>(T value, String label) {
    @Override
    public String toString() {
      return label;
    }
  }

  private boolean showing;

  public Chooser(Consumer<T> chosen) {
    setMinWidth(60);
    setVisibleRowCount(14);
    valueProperty()
        .addListener(
            (property, old, entry) -> {
              if (!showing && entry != null) {
                chosen.accept(entry.value);
              }
            });
  }

  public void show(List<T> values, Function<T, String> label, @Nullable T current) {
    List<Entry<T>> entries =
        values.stream().map(value -> new Entry<>(value, label.apply(value))).toList();
    showing = true;
    if (!entries.equals(getItems())) {
      setItems(FXCollections.observableArrayList(entries));
    }
    setValue(
        entries.stream().filter(entry -> entry.value.equals(current)).findFirst().orElse(null));
    showing = false;
  }
}
