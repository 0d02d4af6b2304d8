package dev.deckle.studio.editor.curve;

import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.project.Project;
import java.util.Optional;

/** Where the curves that are on show are kept: as assets, or as keys inside something else. */
public interface CurveHome {
  /** The curve that commands go to. */
  Optional<Curve> active();

  /** Makes a curve the active one, and selects whatever it belongs to. */
  void activate(Curve curve);

  /** The same curve in another value of the project. */
  Optional<Curve> in(Project project, Curve curve);

  Project put(Project project, Curve changed);
}
