package dev.deckle.studio.editor.game;

import dev.deckle.shared.protocol.TraceLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javafx.beans.property.LongProperty;
import javafx.beans.property.ReadOnlyLongProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The newest lines of a run's trace, and all its faults. They stay until the next run starts. */
public final class TraceLog {
  static final int MOST_LINES = 5000;

  /**
   * A line, with what it is filtered by: a rule's conditions and actions stay with their rule.
   *
   * @param head the first line of its group
   * @param words of the whole group, in small letters
   */
  record Entry(TraceLine line, TraceLine head, String words) {}

  private final ObservableList<Entry> entries = FXCollections.observableArrayList();
  private final ObservableList<TraceLine> faults = FXCollections.observableArrayList();
  private final LongProperty dropped = new SimpleLongProperty();

  TraceLog() {}

  /** Each fault once, however often a restart has brought it back. */
  public ObservableList<TraceLine> faults() {
    return faults;
  }

  ObservableList<Entry> entries() {
    return entries;
  }

  /** How many lines there has been no room for. */
  ReadOnlyLongProperty dropped() {
    return dropped;
  }

  void clear() {
    entries.clear();
    faults.clear();
    dropped.set(0);
  }

  void add(List<TraceLine> lines, int skipped) {
    List<Entry> added = new ArrayList<>();
    for (int start = 0, end; start < lines.size(); start = end) {
      TraceLine head = lines.get(start);
      end = start + 1;
      while (end < lines.size() && isDetail(lines.get(end))) {
        end++;
      }
      List<TraceLine> group = lines.subList(start, end);
      String words =
          group.stream()
              .map(TraceLine::text)
              .collect(Collectors.joining("\n"))
              .toLowerCase(Locale.ROOT);
      group.forEach(line -> added.add(new Entry(line, head, words)));
      if (head.kind() == TraceLine.Kind.FAULT
          && faults.stream().noneMatch(fault -> fault.text().equals(head.text()))) {
        faults.add(head);
      }
    }
    entries.addAll(added);
    int excess = Math.max(0, entries.size() - MOST_LINES);
    entries.remove(0, excess);
    dropped.set(dropped.get() + skipped + excess);
  }

  static boolean isDetail(TraceLine line) {
    return line.kind() == TraceLine.Kind.CONDITION || line.kind() == TraceLine.Kind.ACTION;
  }
}
