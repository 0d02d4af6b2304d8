package dev.deckle.studio.ui.canvas;

import dev.deckle.shared.project.Project;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.tool.Pixel;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** What a press of the left button began. */
public interface Drag {
  /** Nothing, for a press that only selects. */
  Drag NONE = (at, snap) -> {};

  /** The pointer has moved; {@code snap} is whether Ctrl is down. */
  void to(Pixel at, boolean snap);

  default void end() {}

  /** The same drag, with something more to do at its end. */
  default Drag then(Runnable last) {
    Drag first = this;
    return new Drag() {
      @Override
      public void to(Pixel at, boolean snap) {
        first.to(at, snap);
      }

      @Override
      public void end() {
        first.end();
        last.run();
      }
    };
  }

  /** A drag that edits the project, as one undo step that Escape cancels. */
  static Drag editing(
      Document document,
      String label,
      BiFunction<Pixel, Boolean, Optional<UnaryOperator<Project>>> change) {
    Document.Gesture gesture = document.begin(label);
    return new Drag() {
      @Override
      public void to(Pixel at, boolean snap) {
        change.apply(at, snap).ifPresent(gesture::update);
      }

      @Override
      public void end() {
        gesture.commit();
      }
    };
  }
}
