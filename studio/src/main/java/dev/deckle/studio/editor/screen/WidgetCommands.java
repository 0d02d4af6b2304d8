package dev.deckle.studio.editor.screen;

import dev.deckle.shared.schema.Id;
import dev.deckle.shared.screen.PanelWidget;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Stacking;
import dev.deckle.shared.screen.Widget;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.WidgetEdits;
import dev.deckle.studio.edit.WidgetWords;
import dev.deckle.studio.tool.screen.Arranging;
import dev.deckle.studio.tool.screen.Axis;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Focus;
import dev.deckle.studio.ui.Workbench;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;

/** What the keys and the menus do to the chosen widgets, in the picture and in the tree. */
record WidgetCommands(Mockup mockup, ScreenBoard board, Runnable typeWords) {

  /** Returns whether the key was used. */
  boolean press(KeyEvent event) {
    Optional<MenuItem> item =
        Stream.concat(items().stream(), Stream.concat(grouping().stream(), unlisted().stream()))
            .filter(each -> each.getAccelerator() != null && each.getAccelerator().match(event))
            .findFirst();
    item.filter(found -> !found.isDisable()).ifPresent(MenuItem::fire);
    /* A letter would choose a tool, and bring the Scene view forward. */
    return item.isPresent() || Focus.types(event);
  }

  /** Moves by some pixels, or in a row or a column, by one place. */
  void nudge(Axis axis, double by) {
    mockup
        .screen()
        .ifPresent(
            screen -> {
              Screen changed = screen;
              List<Id> stacked = new ArrayList<>();
              for (Widget widget : mockup.chosen()) {
                if (!WidgetEdits.isAnchored(screen, widget.id())) {
                  stacked.add(widget.id());
                } else if (!axis.fills(widget.framing())) {
                  changed =
                      WidgetEdits.with(
                          changed,
                          widget.with(
                              "framing",
                              axis.distanced(
                                  widget.framing(), axis.distance(widget.framing()) + by)));
                }
              }
              Screen moved = WidgetEdits.shifted(changed, stacked, by > 0);
              document().edit("Move widget", project -> project.with(moved));
            });
  }

  /** Adds a widget to the chosen panel, or beside the chosen widget. */
  void add(Widget widget) {
    mockup
        .screen()
        .ifPresent(
            screen -> {
              Widget last = mockup.chosen().stream().reduce((earlier, later) -> later).orElse(null);
              Id parent =
                  last == null
                      ? null
                      : last.isContainer() ? last.id() : WidgetEdits.parentOf(screen, last.id());
              Id before =
                  last == null || last.isContainer() ? null : WidgetEdits.after(screen, last.id());
              Widget placed =
                  WidgetEdits.wayOf(screen, parent) != Stacking.Way.ANCHORED
                      ? widget
                      : WidgetCopying.aside(
                          widget,
                          WidgetEdits.childrenOf(screen, parent).stream()
                              .map(Widget::framing)
                              .collect(Collectors.toSet()));
              document()
                  .edit(
                      "Add " + widget.name().toLowerCase(Locale.ROOT),
                      project ->
                          project.with(WidgetEdits.put(screen, List.of(placed), parent, before)),
                      List.of(widget.id()));
            });
  }

  void arrange(String label, Function<Arranging, Screen> change) {
    arrange(label, change, document().selection());
  }

  List<MenuItem> items() {
    Workbench workbench = mockup.workbench();
    WidgetCopying copying = new WidgetCopying(document());
    List<Widget> chosen = mockup.chosen();
    Menu align = new Menu("Align");
    align.getItems().setAll(aligning());
    Menu group = new Menu("Group");
    group.getItems().setAll(grouping());
    return List.of(
        item(
            "Type its words",
            "Enter",
            chosen.size() == 1
                && WidgetWords.of(workbench.project(), chosen.get(0), "").isPresent(),
            typeWords),
        item("Rename…", "F2", chosen.size() == 1, () -> workbench.rename(chosen.get(0))),
        item("Duplicate", "Shortcut+D", !chosen.isEmpty(), copying::duplicate),
        item("Copy", "Shortcut+C", !chosen.isEmpty(), copying::copy),
        item("Paste", "Shortcut+V", true, copying::paste),
        new SeparatorMenuItem(),
        align,
        group,
        item("Bring forward", "Page Up", !chosen.isEmpty(), () -> shift(true)),
        item("Send backward", "Page Down", !chosen.isEmpty(), () -> shift(false)),
        item(
            "Select what it is in",
            "Esc",
            !chosen.isEmpty(),
            () ->
                mockup.choose(
                    mockup
                        .screen()
                        .map(screen -> WidgetEdits.parentOf(screen, chosen.get(0).id()))
                        .stream()
                        .toList())),
        new SeparatorMenuItem(),
        item("Delete", "Delete", !chosen.isEmpty(), () -> workbench.delete(chosen)));
  }

  List<MenuItem> aligning() {
    int free = arranging().map(all -> all.anchored().chosen().size()).orElse(0);
    return List.of(
        aligner("Left edges", Axis.ACROSS, 0, free),
        aligner("Centres", Axis.ACROSS, 0.5, free),
        aligner("Right edges", Axis.ACROSS, 1, free),
        new SeparatorMenuItem(),
        aligner("Tops", Axis.DOWN, 0, free),
        aligner("Middles", Axis.DOWN, 0.5, free),
        aligner("Bottoms", Axis.DOWN, 1, free),
        new SeparatorMenuItem(),
        item(
            "Even gaps across",
            "",
            free > 2,
            () -> arrange("Space widgets", all -> all.spread(Axis.ACROSS))),
        item(
            "Even gaps down",
            "",
            free > 2,
            () -> arrange("Space widgets", all -> all.spread(Axis.DOWN))));
  }

  List<MenuItem> grouping() {
    List<Widget> panels =
        mockup.chosen().stream().filter(widget -> widget.kind() instanceof PanelWidget).toList();
    return List.of(
        grouper("Put in a row", "Shortcut+R", Stacking.Way.ROW),
        grouper("Put in a column", "Shortcut+L", Stacking.Way.COLUMN),
        grouper("Put in a group", "Shortcut+G", Stacking.Way.ANCHORED),
        item(
            "Ungroup",
            "Shortcut+U",
            !panels.isEmpty(),
            () ->
                arrange(
                    "Ungroup",
                    Arranging::ungrouped,
                    panels.stream()
                        .flatMap(panel -> panel.children().stream())
                        .map(Widget::id)
                        .toList())));
  }

  /** Keys that would otherwise go to the level's objects. */
  private List<MenuItem> unlisted() {
    return List.of(
        item("", "F", true, board::fit),
        item("", "Backspace", true, () -> mockup.workbench().delete(mockup.chosen())),
        item(
            "",
            "Shortcut+A",
            true,
            () ->
                mockup
                    .screen()
                    .ifPresent(
                        screen ->
                            mockup.choose(
                                WidgetEdits.ids(
                                    WidgetEdits.childrenOf(
                                        screen,
                                        mockup.chosen().stream()
                                            .findFirst()
                                            .map(first -> WidgetEdits.parentOf(screen, first.id()))
                                            .orElse(null)))))));
  }

  private MenuItem aligner(String text, Axis axis, double share, int free) {
    return item(
        text, "", free > 0, () -> arrange("Align widgets", all -> all.aligned(axis, share)));
  }

  private MenuItem grouper(String text, String shortcut, Stacking.Way way) {
    return item(
        text,
        shortcut,
        !mockup.chosen().isEmpty(),
        () -> {
          Widget group = WidgetEdits.stack(way);
          arrange(
              text,
              all -> all.grouped(WidgetEdits.named(all.map().screen(), group, group.name())),
              List.of(group.id()));
        });
  }

  private void shift(boolean later) {
    mockup
        .screen()
        .ifPresent(
            screen ->
                document()
                    .edit(
                        "Reorder widgets",
                        project ->
                            project.with(
                                WidgetEdits.shifted(screen, document().selection(), later))));
  }

  private void arrange(String label, Function<Arranging, Screen> change, List<Id> thenSelect) {
    arranging()
        .map(change)
        .ifPresent(screen -> document().edit(label, project -> project.with(screen), thenSelect));
  }

  private Optional<Arranging> arranging() {
    return board
        .map()
        .map(map -> new Arranging(map, mockup.chosen()))
        .filter(all -> !all.chosen().isEmpty());
  }

  private Document document() {
    return mockup.workbench().document();
  }

  private static MenuItem item(String text, String shortcut, boolean possible, Runnable action) {
    MenuItem item = Controls.item(text, null, action);
    item.setAccelerator(shortcut.isEmpty() ? null : KeyCombination.valueOf(shortcut));
    item.setDisable(!possible);
    return item;
  }
}
