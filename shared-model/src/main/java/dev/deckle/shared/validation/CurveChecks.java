package dev.deckle.shared.validation;

import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.CurveRole;
import dev.deckle.shared.movement.JumpMode;
import dev.deckle.shared.problem.Fix;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.project.CurveUse;
import dev.deckle.shared.project.Places;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Words;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Checks that each curve can do what it is used for. */
public final class CurveChecks {
  /** In metres. */
  private static final double LEAST_RISE = 1e-6;

  private CurveChecks() {}

  static void run(Project project, Findings findings) {
    project.all(Curve.class).forEach(curve -> of(curve, project).forEach(findings::add));
  }

  /** The problems of one curve of a project whose prefabs are expanded. */
  public static List<Problem> of(Curve curve, Project project) {
    Place place = Places.of(project, curve);
    List<CurveUse> uses = CurveUse.of(curve, project);
    if (curve.keys().isEmpty()) {
      return List.of(
          new Problem(
              uses.isEmpty() ? Problem.Severity.WARNING : Problem.Severity.ERROR,
              place,
              "It has no keys. Double-click in its graph to add some.",
              Fix.USE_PRESET));
    }
    /* A fix for one role would only break the other. */
    boolean torn = uses.stream().map(CurveUse::role).distinct().count() > 1;
    return uses.stream()
        .flatMap(use -> check(curve, use, place).stream())
        .map(
            problem ->
                torn
                    ? new Problem(
                        problem.severity(),
                        place,
                        "It cannot serve as a "
                            + uses.stream()
                                .map(use -> Words.label(use.role()).toLowerCase(Locale.ROOT))
                                .distinct()
                                .collect(Collectors.joining(" and a "))
                            + " curve at once. Give the player another for one of them.",
                        null)
                    : problem)
        .distinct()
        .toList();
  }

  private static boolean rises(Curve jump) {
    return jump.values().getMax() - jump.valueAt(0) > LEAST_RISE;
  }

  private static Optional<Problem> check(Curve curve, CurveUse use, Place place) {
    CurveRole role = use.role();
    Problem found = null;
    if (role == CurveRole.FALL && curve.finalSlope() >= 0) {
      found =
          Problem.error(
                  place,
                  "A fall curve must end going down, or the player never lands. Lower its last key, or tilt its tangent.")
              .with(Fix.END_DOWNWARDS);
    } else if (role == CurveRole.JUMP && !rises(curve)) {
      found =
          Problem.warning(place, "This jump never rises. Raise a key above the first.")
              .with(Fix.USE_PRESET);
    } else if (role == CurveRole.JUMP
        && use.player().jumpMode() == JumpMode.EXTEND
        && curve.firstSlope() <= 0) {
      found =
          Problem.warning(
                  place,
                  "Holding the button extends this jump at its first slope, which is not upward. Start it at 0 s, going up.")
              .with(Fix.START_UPWARDS);
    } else if (role == CurveRole.CROUCH && curve.change() >= 0) {
      found =
          Problem.error(place, "A crouch curve must go down. Lower its last key below the first.")
              .with(Fix.USE_PRESET);
    } else if (role == CurveRole.CROUCH && use.player().standCurve() == null) {
      found =
          Problem.warning(
                  place, "The player cannot crouch without a stand curve to get up by. Choose one.")
              .with(Fix.ADD_STAND_CURVE);
    } else if (role == CurveRole.STAND && curve.change() <= 0) {
      found =
          Problem.error(place, "A stand curve must go up. Raise its last key above the first.")
              .with(Fix.USE_PRESET);
    }
    return Optional.ofNullable(found);
  }
}
