package dev.deckle.shared.validation;

import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.CurveRole;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.curve.Preset;
import dev.deckle.shared.project.CurveUse;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Ref;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Mends curves that cannot work, keeping as much of each as it can. */
public final class CurveFixes {
  private CurveFixes() {}

  static Curve fromPreset(Curve curve, Project project) {
    return CurveUse.of(curve, project).stream()
        .findFirst()
        .map(CurveUse::role)
        .orElse(CurveRole.OTHER)
        .plainest(curve);
  }

  /** Tries the last key's tangent, then its height, and only then a new shape. */
  static Curve endingDownwards(Curve fall) {
    int last = fall.keys().size() - 1;
    if (last < 1) {
      return CurveRole.FALL.plainest(fall);
    }
    Key end = fall.keys().get(last);
    Key before = fall.keys().get(last - 1);
    double speed = before.time() == 0 ? 0 : (before.value() - fall.valueAt(0)) / before.time();
    double lowered = before.value() + 2 * speed * (end.time() - before.time());
    return Stream.of(end.value(), lowered)
        .flatMap(
            value ->
                Stream.of(Key.Tangent.SMOOTH, Key.Tangent.LINEAR)
                    .map(how -> new Key(end.time(), value, how).tidied()))
        .map(key -> fall.withKeys(Lists.with(fall.keys(), last, key)))
        .filter(mended -> mended.finalSlope() < 0)
        .findFirst()
        .orElseGet(() -> CurveRole.FALL.plainest(fall));
  }

  /** Drops whatever comes before the rise, and sets off towards the first higher key. */
  static Curve startingUpwards(Curve jump) {
    List<Key> rising =
        jump.keys().stream().dropWhile(key -> key.value() <= jump.valueAt(0)).toList();
    return Stream.of(Key.Tangent.SMOOTH, Key.Tangent.LINEAR)
        .map(how -> jump.withKeys(Lists.plus(rising, new Key(0, jump.valueAt(0), how))))
        .filter(mended -> mended.firstSlope() > 0)
        .findFirst()
        .orElseGet(() -> CurveRole.JUMP.plainest(jump));
  }

  /**
   * Makes a stand curve that undoes a crouch, for each player that has the crouch and no stand
   * curve.
   */
  public static Project withStandCurve(Project project, Curve crouch) {
    Curve stand =
        new Curve(
            Id.random(),
            freeName("Stand", project),
            Preset.EASED.keys(crouch.duration(), crouch.change(), -crouch.change()));
    return CurveUse.changePlayers(
        project.with(stand),
        player ->
            Ref.to(crouch).equals(player.crouchCurve()) && player.standCurve() == null
                ? Descriptor.with(player, "standCurve", Ref.to(stand))
                : player);
  }

  /** The name, or else the name with the first number that no curve has. */
  public static String freeName(String name, Project project) {
    return IntStream.iterate(1, number -> number + 1)
        .mapToObj(number -> number == 1 ? name : name + " " + number)
        .filter(
            tried ->
                project.all(Curve.class).stream()
                    .noneMatch(curve -> curve.name().equalsIgnoreCase(tried)))
        .findFirst()
        .orElseThrow();
  }
}
