package dev.deckle.shared.screen.shown;

import dev.deckle.shared.schema.Id;
import dev.deckle.shared.screen.Screen;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A screen as it is at one moment.
 *
 * @param focus the key of the widget that the player is at, or empty
 * @param pressed whether they are holding that widget down
 */
public record ShownScreen(Screen screen, List<Shown> widgets, String focus, boolean pressed)
    implements Layer {
  public static ShownScreen of(Screen screen, ScreenValues values) {
    return new ShownScreen(
        screen,
        new Shown.Binder(values).bind(screen.widgets(), "", ListItem.NONE, 1, true),
        "",
        false);
  }

  /** Every widget, in the order in which they are drawn. */
  public Stream<Shown> all() {
    return widgets.stream().flatMap(Shown::withDescendants);
  }

  public Optional<Shown> find(String key) {
    return key.isEmpty()
        ? Optional.empty()
        : all().filter(shown -> shown.key().equals(key)).findFirst();
  }

  /**
   * {@code item} counts from 1 through all of a widget's repeats, and does not matter outside a
   * list.
   */
  public Optional<Shown> find(Id widget, int item) {
    return all()
        .filter(
            shown ->
                shown.widget().id().equals(widget)
                    && (shown.item().number() == 0 || shown.item().number() == item))
        .findFirst();
  }

  public ShownScreen focused(String key, boolean down) {
    return new ShownScreen(screen, widgets, key, down);
  }

  public boolean isMenu() {
    return screen.use() == Screen.Use.MENU;
  }

  @Override
  public ShownScreen shown() {
    return this;
  }
}
