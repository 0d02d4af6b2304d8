package dev.deckle.studio.tool.character;

import dev.deckle.shared.component.link.Linkable;
import dev.deckle.shared.linking.CharacterOutline;
import dev.deckle.shared.linking.Corners;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * An outline that is being changed, with its own undo. A change is shown at once, and becomes a
 * step when it is settled.
 */
public final class OutlineDraft {
  private static final int FEWEST = 3;
  private final Deque<List<Vec3>> undone = new ArrayDeque<>();
  private final Deque<List<Vec3>> done = new ArrayDeque<>();
  private final List<Runnable> listeners = new ArrayList<>();
  private List<Vec3> settled;
  private List<Vec3> corners;

  public OutlineDraft(List<Vec3> start) {
    settled = start;
    corners = start;
  }

  /** Calls a listener now, and after every change. */
  public void watch(Runnable listener) {
    listeners.add(listener);
    listener.run();
  }

  public List<Vec3> corners() {
    return corners;
  }

  /** Why the game could not use it, if it could not. */
  public Optional<String> fault() {
    return Optional.ofNullable(
        corners.size() > Linkable.MOST_CORNERS
            ? "It has more than " + Linkable.MOST_CORNERS + " corners."
            : !Corners.crossing(corners).isEmpty()
                ? "The dashed edges cross."
                : CharacterOutline.of(corners).isEmpty() ? "It holds next to nothing." : null);
  }

  public void show(List<Vec3> changed) {
    corners = changed;
    listeners.forEach(Runnable::run);
  }

  public void move(int corner, Vec3 to) {
    show(Lists.with(corners, corner, Corners.tidy(to)));
  }

  /** Puts a corner into an edge, and says whether there was room for one more. */
  public boolean split(int edge, Vec3 at) {
    if (corners.size() >= Linkable.MOST_CORNERS) {
      return false;
    }
    List<Vec3> more = new ArrayList<>(corners);
    more.add(edge + 1, Corners.tidy(at));
    show(List.copyOf(more));
    return true;
  }

  /** A step by itself. Says whether it could be spared. */
  public boolean remove(int corner) {
    if (corners.size() <= FEWEST) {
      return false;
    }
    show(
        IntStream.range(0, corners.size())
            .filter(i -> i != corner)
            .mapToObj(corners::get)
            .toList());
    settle();
    return true;
  }

  /** A step by itself, in metres. Says whether it stayed one sound shape. */
  public boolean grow(double by) {
    Optional<List<Vec3>> grown =
        Corners.grown(corners, by).filter(all -> all.size() <= Linkable.MOST_CORNERS);
    grown.ifPresent(this::show);
    settle();
    return grown.isPresent();
  }

  public void settle() {
    if (!corners.equals(settled)) {
      done.push(settled);
      undone.clear();
      settled = corners;
      show(corners);
    }
  }

  public boolean canUndo() {
    return !done.isEmpty();
  }

  public boolean canRedo() {
    return !undone.isEmpty();
  }

  public void undo() {
    retrace(done, undone);
  }

  public void redo() {
    retrace(undone, done);
  }

  private void retrace(Deque<List<Vec3>> from, Deque<List<Vec3>> to) {
    settle();
    if (!from.isEmpty()) {
      to.push(settled);
      settled = from.pop();
      show(settled);
    }
  }
}
