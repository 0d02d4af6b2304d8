package dev.deckle.shared.menu;

import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.Legend;
import dev.deckle.shared.screen.Lettered;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.screen.shown.ScreenValues;
import dev.deckle.shared.screen.shown.Shown;
import dev.deckle.shared.screen.shown.ShownScreen;
import dev.deckle.shared.strings.StringKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A note as it is read, on the built-in paper or on the project's own. */
public final class OpenNote {
  private OpenNote() {}

  public static ShownScreen shown(
      Project project, ScreenValues values, @Nullable Ref<StringKey> text) {
    Screen paper = MenuPage.NOTE.screen(project);
    return new ShownScreen(
        paper,
        written(ShownScreen.of(paper, values).widgets(), text == null ? "" : values.said(text)),
        "",
        false);
  }

  public static boolean takesText(Widget widget) {
    return widget.kind() instanceof Lettered lettered
        && lettered.legend().shows() == Legend.Shows.MENU;
  }

  private static List<Shown> written(List<Shown> all, String text) {
    return all.stream()
        .map(
            each ->
                new Shown(
                    each.widget(),
                    each.key(),
                    each.item(),
                    takesText(each.widget()) ? text : each.text(),
                    each.share(),
                    each.opacity(),
                    each.enabled(),
                    written(each.children(), text)))
        .toList();
  }
}
