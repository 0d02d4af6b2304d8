package dev.deckle.studio.editor.curve;

import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.CurveRole;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.project.CurveUse;
import dev.deckle.shared.project.Places;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Usage;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Says what a curve does. */
final class CurveWords {
  private CurveWords() {}

  /** A few words for beside its name. */
  static String about(Curve curve, CurveRole role) {
    String time = " in " + Numbers.brief(curve.duration(), 2) + " s";
    return switch (role) {
      case JUMP, FALL, CROUCH, STAND ->
          (curve.change() < 0 ? "down " : "up ")
              + Numbers.brief(Math.abs(curve.change()), 2)
              + " m"
              + time;
      case SIZE_OVER_LIFE, OPACITY_OVER_LIFE -> "over life";
      case MASK -> "from the left edge to the right";
      case OTHER ->
          "from "
              + Numbers.brief(curve.valueAt(0))
              + " to "
              + Numbers.brief(curve.valueAt(curve.duration()))
              + time
              + (curve.finalSlope() == 0
                  ? ", and stays there"
                  : ", and then on at " + Numbers.brief(curve.finalSlope(), 2) + " a second");
    };
  }

  /** What there is to know of a curve that has no arcs to show. */
  static String remark(Curve curve, Optional<CurveUse> use, Project project) {
    if (use.isEmpty()) {
      List<Usage> usages = Usage.of(Set.of(curve.id()), project);
      return usages.isEmpty()
          ? "Nothing uses it yet. Give it to the player, or read it in an expression."
          : "Read by "
              + Places.of(project, usages.get(0).file(), usages.get(0).address()).inWords()
              + (usages.size() > 1 ? ", and " + (usages.size() - 1) + " more" : "");
    }
    double height = use.get().player().height();
    return use.filter(found -> found.role().pair().contains(CurveRole.CROUCH))
        .flatMap(found -> found.curve(CurveRole.CROUCH, project))
        .map(
            crouch ->
                "The player is "
                    + Numbers.brief(height, 2)
                    + " m tall, and "
                    + Numbers.brief(
                        Math.max(height + crouch.change(), 2 * use.get().player().radius()), 2)
                    + " m crouched."
                    + (use.get()
                            .curve(CurveRole.STAND, project)
                            .filter(stand -> Math.abs(stand.change() + crouch.change()) >= 0.005)
                            .isPresent()
                        ? " Standing is stretched to fit."
                        : ""))
        .orElse("");
  }
}
