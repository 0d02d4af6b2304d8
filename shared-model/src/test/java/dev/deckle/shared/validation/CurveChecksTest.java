package dev.deckle.shared.validation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Yard;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.CurveRole;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.curve.Preset;
import dev.deckle.shared.curve.RandomCurves;
import dev.deckle.shared.flatten.Resolution;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.movement.JumpMode;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.project.CurveUse;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Instance;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CurveChecksTest {
  private static final Curve CROUCH =
      new Curve(new Id("crouch"), "Crouch", Preset.EASED.keys(0.2, 0, -0.8));
  private static final Curve STAND =
      new Curve(new Id("stand"), "Stand", Preset.EASED.keys(0.2, -0.8, 0.8));
  private static final Map<CurveRole, Curve> CURVES =
      Map.of(
          CurveRole.JUMP,
          Yard.JUMP,
          CurveRole.FALL,
          Yard.FALL,
          CurveRole.CROUCH,
          CROUCH,
          CurveRole.STAND,
          STAND);
  private static final List<CurveRole> ROLES =
      Stream.of(CurveRole.values()).filter(CurveRole::movesThePlayer).toList();

  private final Yard yard = new Yard();

  @BeforeEach
  void giveThePlayerAllFourCurves() {
    player(
        "jumpMode",
        JumpMode.EXTEND,
        "crouchCurve",
        Ref.to(yard.put(CROUCH)),
        "standCurve",
        Ref.to(yard.put(STAND)));
  }

  private void player(Object... changes) {
    yard.project = CurveUse.changePlayers(yard.project, player -> Yard.with(player, changes));
  }

  private List<Problem> problems() {
    return Validation.of(yard.project, yard);
  }

  private Curve saidAndFixed(Curve curve, String words, Key... keys) {
    yard.put(curve.withKeys(List.of(keys)));
    assertThat(problems()).singleElement().asString().contains(curve.name(), words);
    yard.project = Fixes.apply(problems().get(0), yard.project, yard);
    assertThat(problems()).isEmpty();
    return yard.project.find(curve.id(), Curve.class).orElseThrow();
  }

  private static Key key(double time, double value) {
    return new Key(time, value, Key.Tangent.SMOOTH);
  }

  @Test
  void eachCurveThatCannotWorkIsSaidAndFixed() {
    ROLES.forEach(role -> saidAndFixed(CURVES.get(role), "no keys"));
    saidAndFixed(Yard.JUMP, "never rises", key(0, 0), key(1, -1));
    saidAndFixed(CROUCH, "must go down", key(0, 0), key(1, 0));
    saidAndFixed(STAND, "must go up", key(0, 0), key(1, -1));
  }

  @Test
  void aFixKeepsWhatItCanOfTheCurve() {
    assertThat(
            saidAndFixed(Yard.FALL, "end going down", key(0, 0), new Key(1, -3, Key.Tangent.FLAT))
                .keys())
        .containsExactly(key(0, 0), key(1, -3));
    assertThat(saidAndFixed(Yard.FALL, "end going down", key(0, 0), key(1, -3), key(2, -1)).keys())
        .startsWith(key(0, 0), key(1, -3))
        .hasSize(3);
    assertThat(
            saidAndFixed(Yard.JUMP, "first slope", key(0, 0), key(0.1, -0.1), key(0.5, 2)).keys())
        .containsExactly(key(0, 0), key(0.5, 2));
  }

  @Test
  void aJumpThatIsCutShortMayStartLevel() {
    player("jumpMode", JumpMode.CUT_SHORT);
    yard.put(Yard.JUMP.withKeys(Preset.EASED.keys(0.4, 0, 1)));
    assertThat(problems()).isEmpty();
  }

  @Test
  void aCrouchWithNoStandCurveGetsOneThatUndoesIt() {
    player("standCurve", null);
    saidAndFixed(CROUCH, "without a stand curve", CROUCH.keys().toArray(Key[]::new));
    Curve stand =
        CurveUse.of(CROUCH, yard.project).get(0).curve(CurveRole.STAND, yard.project).orElseThrow();
    assertThat(stand.name()).isEqualTo("Stand 2");
    assertThat(stand.keys()).extracting(Key::value).containsExactly(-0.8, 0.0);
  }

  @Test
  void aPlayerThatIsAPrefabGetsItsStandCurveInThePrefab() {
    player("standCurve", null);
    Prefab hero = yard.prefab(Player.in(yard.level()).orElseThrow());
    SceneObject instance = yard.add("Hero", Vec3.ZERO, new Instance(Ref.to(hero)));
    Problem problem = problems().get(0);
    yard.project =
        Resolution.of(yard.project).after(project -> Fixes.apply(problem, project, yard)).stored();
    assertThat(problems()).isEmpty();
    assertThat(yard.project.named(instance.id())).as("it has no override").contains(instance);
  }

  @Test
  void oneCurveInTwoRolesHasNoFixThatWouldBreakTheOther() {
    player("standCurve", Ref.to(CROUCH));
    assertThat(problems())
        .singleElement()
        .satisfies(
            problem -> {
              assertThat(problem.message()).contains("a crouch and a stand curve");
              assertThat(problem.fix()).isNull();
            });
  }

  @Test
  void anyCurveInAnyRoleIsMendedByOneFixOrByAnyPreset() {
    Random random = new Random(7);
    Project sound = yard.project;
    for (int run = 0; run < 200; run++) {
      for (CurveRole role : ROLES) {
        Curve drawn = CURVES.get(role).withKeys(RandomCurves.of(random).keys());
        Project mended =
            CurveChecks.of(drawn, sound).stream()
                .findFirst()
                .map(problem -> Fixes.apply(problem, sound.with(drawn), yard))
                .orElse(sound.with(drawn));
        assertThat(CurveChecks.of(mended.find(drawn.id(), Curve.class).orElseThrow(), mended))
            .as("%s", drawn)
            .isEmpty();
        role.presets()
            .forEach(
                preset ->
                    assertThat(CurveChecks.of(role.fitted(preset, drawn), sound))
                        .as("%s on %s", preset, drawn)
                        .isEmpty());
      }
    }
  }

  @Test
  void aPresetKeepsTheCurvesLengthAndHeight() {
    for (CurveRole role : ROLES) {
      Curve curve = CURVES.get(role);
      for (Preset preset : role.presets()) {
        Curve fitted = role.fitted(preset, curve);
        assertThat(List.of(fitted.duration(), fitted.valueAt(0), fitted.change()))
            .isEqualTo(List.of(curve.duration(), curve.valueAt(0), curve.change()));
      }
    }
  }
}
