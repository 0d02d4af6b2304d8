package dev.deckle.shared.appearance;

import dev.deckle.shared.menu.MenuView;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.Lettered;
import dev.deckle.shared.screen.Pin;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Stacking;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.screen.shown.Legends;
import dev.deckle.shared.screen.shown.ShownScreen;
import dev.deckle.shared.strings.StringKey;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * On a widget of one of the project's screens.
 *
 * @param holder the variable that the string is put in, where the widget shows that
 * @param showsAll whether every condition has to be waived before the string is seen
 */
record OnScreen(Screen screen, Widget widget, @Nullable Id holder, boolean showsAll)
    implements Staging {
  @Override
  public String name() {
    return screen.name() + " › " + widget.name();
  }

  @Override
  public ShownScreen shown(Project project, StringKey key, String languageTag, double count) {
    Screen staged = Descriptor.with(screen, "widgets", staged(screen.widgets(), true, key, count));
    return MenuView.preview(
        staged,
        project,
        Examples.values(
            project,
            key,
            languageTag,
            count,
            holder == null ? Map.of() : Map.of(holder, key.id()),
            showsAll));
  }

  /**
   * Where the widget has a condition, so may others that take its place in turn. Those are left
   * out.
   */
  private List<Widget> staged(List<Widget> widgets, boolean anchored, StringKey key, double count) {
    List<Pin> contested =
        widgets.stream()
            .filter(each -> anchored && leadsToIt(each) && !each.shownIf().isEmpty())
            .map(each -> each.framing().anchor())
            .toList();
    return widgets.stream()
        .filter(
            each ->
                leadsToIt(each)
                    || each.shownIf().isEmpty()
                    || !contested.contains(each.framing().anchor()))
        .map(
            each ->
                arrived(
                        leadsToIt(each)
                            ? counting(each, key, count).with("shownIf", List.of())
                            : each)
                    .holding(
                        staged(
                            each.children(),
                            each.stacking().way() == Stacking.Way.ANCHORED,
                            key,
                            count)))
        .toList();
  }

  /** Whether a widget is this one, or inside it as the lines of a list are. */
  boolean holds(Widget inner) {
    return widget.withDescendants().anyMatch(each -> each.id().equals(inner.id()));
  }

  private boolean leadsToIt(Widget outer) {
    return outer.withDescendants().anyMatch(each -> each.id().equals(widget.id()));
  }

  /**
   * As after the timeline that brings it in. An unseen empty panel is taken for a flash or a fade,
   * and stays so.
   */
  private static Widget arrived(Widget waiting) {
    return waiting.isContainer() && waiting.children().isEmpty()
        ? waiting
        : waiting
            .with("opacity", waiting.opacity() == 0 ? 100 : waiting.opacity())
            .with("scale", waiting.scale() == 0 ? 1 : waiting.scale())
            .with("counted", waiting.counted() == 0 ? 100 : waiting.counted());
  }

  private static Widget counting(Widget showing, StringKey key, double count) {
    return key.plural()
            && (key.countedBy().isEmpty() || Legends.isValue(key.countedBy()))
            && showing.kind() instanceof Lettered lettered
            && Ref.to(key).equals(lettered.legend().string())
        ? showing.with(
            "kind",
            Descriptor.with(
                lettered, "legend", lettered.legend().with("value", Expression.of(count))))
        : showing;
  }
}
