package dev.deckle.studio.editor.screen;

import dev.deckle.shared.schema.Id;
import dev.deckle.shared.screen.Framing;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Stacking;
import dev.deckle.shared.screen.Widget;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.WidgetEdits;
import dev.deckle.studio.tool.screen.Axis;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/**
 * Copies, pastes and duplicates widgets, for the Edit menu and the screen editor alike. Each says
 * whether it had any to work on.
 */
public record WidgetCopying(Document document) {
  private static final DataFormat WIDGETS = new DataFormat("application/x-deckle-widgets");

  /** How far a copy stands from a widget that it would otherwise hide. */
  private static final double ASIDE = 16;

  public boolean copy() {
    List<Widget> chosen = chosen();
    if (!chosen.isEmpty()) {
      Clipboard.getSystemClipboard().setContent(Map.of(WIDGETS, WidgetEdits.toText(chosen)));
    }
    return !chosen.isEmpty();
  }

  public boolean paste() {
    return Clipboard.getSystemClipboard().getContent(WIDGETS) instanceof String text
        && add("Paste", WidgetEdits.fromText(text));
  }

  public boolean duplicate() {
    return add("Duplicate", chosen());
  }

  /**
   * Copies go into a chosen panel, unless that is what was copied, and otherwise after what is
   * chosen.
   */
  private boolean add(String label, List<Widget> originals) {
    Screen screen = document.shown(Screen.class).orElse(null);
    if (screen == null || originals.isEmpty()) {
      return false;
    }
    Widget last = chosen().stream().reduce((earlier, later) -> later).orElse(null);
    boolean inside =
        last == null || (last.isContainer() && !WidgetEdits.ids(originals).contains(last.id()));
    Id parent = last == null ? null : inside ? last.id() : WidgetEdits.parentOf(screen, last.id());
    Set<Framing> taken =
        WidgetEdits.childrenOf(screen, parent).stream()
            .map(Widget::framing)
            .filter(any -> WidgetEdits.wayOf(screen, parent) == Stacking.Way.ANCHORED)
            .collect(Collectors.toSet());
    List<Widget> copies =
        WidgetEdits.copies(screen, originals).stream().map(copy -> aside(copy, taken)).toList();
    document.edit(
        label,
        project ->
            project.with(
                WidgetEdits.put(
                    screen,
                    copies,
                    parent,
                    inside || last == null ? null : WidgetEdits.after(screen, last.id()))),
        WidgetEdits.ids(copies));
    return true;
  }

  /** Steps inwards from its anchor until it hides nothing exactly. */
  static Widget aside(Widget widget, Set<Framing> taken) {
    Framing framing = widget.framing();
    for (int steps = 0; steps < taken.size() && taken.contains(framing); steps++) {
      for (Axis axis : Axis.values()) {
        framing =
            axis.fills(framing)
                ? framing
                : axis.distanced(
                    framing,
                    axis.distance(framing) + (axis.lean(framing.anchor()) == 1 ? -ASIDE : ASIDE));
      }
    }
    return widget.with("framing", framing);
  }

  private List<Widget> chosen() {
    return document
        .shown(Screen.class)
        .map(screen -> WidgetEdits.outermost(screen.widgets(), document.selection()))
        .orElse(List.of());
  }
}
