package dev.deckle.shared.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deckle.shared.Yard;
import dev.deckle.shared.appearance.TrialValues;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.link.Linkable;
import dev.deckle.shared.component.link.Linker;
import dev.deckle.shared.component.link.MountPoint;
import dev.deckle.shared.component.look.Light;
import dev.deckle.shared.io.AssetFiles;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.menu.PartyBar;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.scene.Instance;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.layout.ScreenLayout;
import dev.deckle.shared.screen.shown.ShownScreen;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LinkingChecksTest {
  private final Yard yard = new Yard();

  private List<Problem> problems() {
    return Validation.of(yard.project, yard);
  }

  private Problem only(String words) {
    assertThat(problems()).singleElement().extracting(Problem::message).asString().contains(words);
    return problems().get(0);
  }

  private void fix(String words) {
    yard.project = Fixes.apply(only(words), yard.project, yard);
    assertThat(problems()).isEmpty();
  }

  private SceneObject cat() {
    yard.put(Fixes.ableToBuild(yard.player));
    return yard.box("Cat", new Vec3(3, 1, 0), Vec3.ONE, new Linkable());
  }

  private void outline(SceneObject cat, List<Vec3> corners) {
    yard.put(cat.with(Yard.with(new Linkable(), "outline", corners)));
  }

  @Test
  void aPlayerWhoCannotPlaceIsPutRightInOneStep() {
    yard.add("Mount", Vec3.RIGHT, new MountPoint());
    fix("has no Party");
    yard.put(yard.player.with(new Linker()));
    fix("side-on");
  }

  @Test
  void aCharacterHasNoBodyAndItsAbilityIsUnderIt() {
    SceneObject cat = cat();
    yard.put(cat.with(new Body()));
    fix("cannot have a Body");
    SceneObject lamp = yard.add("Lamp", Vec3.ZERO, new Light());
    yard.put(cat.with(Yard.with(new Linkable(), "ability", Yard.ref(lamp))));
    only("is not under it");
    yard.put(lamp.under(Yard.ref(cat)));
    assertThat(problems()).isEmpty();
  }

  @Test
  void anOutlineThatTheGameCannotUseIsAnError() {
    SceneObject cat = cat();
    outline(cat, List.of(Vec3.ZERO, Vec3.ONE, Vec3.RIGHT, Vec3.UP));
    only("crosses itself");
    outline(cat, List.of(Vec3.ZERO, Vec3.RIGHT));
    only("next to nothing");
    outline(
        cat,
        IntStream.range(0, 129)
            .mapToObj(i -> Quat.around(Vec3.BACK, 2.0 * i).turn(Vec3.UP))
            .toList());
    only("129 corners");
    outline(cat, List.of());
    yard.box("Edge on", Vec3.UP, new Vec3(0.001, 1, 1), new Linkable());
    assertThatThrownBy(() -> Refusal.ifErrors(List.of(only("no area"))))
        .isInstanceOf(Refusal.class);
  }

  @Test
  void aMountIsBuriedOnlyWhereTerrainCoversAllOfItsReach() {
    cat();
    SceneObject mount = yard.add("Mount", new Vec3(5, -0.8, 0), new MountPoint());
    assertThat(problems()).isEmpty();
    yard.box("Bedrock", new Vec3(5, -2, 0), new Vec3(4, 2, 4), new Body());
    only("inside terrain");
    yard.put(mount.with(new MountPoint(0.9)));
    assertThat(problems()).isEmpty();
  }

  @Test
  void aPrefabCharacterIsInALevelOnce() {
    Prefab prefab = yard.prefab(cat());
    yard.add("One", Vec3.UP, new Instance(Ref.to(prefab)));
    assertThat(problems()).isEmpty();
    yard.add("Two", Vec3.ONE, new Instance(Ref.to(prefab)));
    only("same character as “One”");
  }

  @Test
  void namesAreTriedInABarOfTheLevelsWholePartyWhichFitsASmallWindow(@TempDir Path root)
      throws IOException {
    SceneObject first = cat();
    yard.put(
        first.with(
            Yard.with(new Linkable(), "title", yard.string("Cat", "en", "Supercalifragilistic"))));

    IntStream.range(1, 16).forEach(i -> cat());
    AssetFiles files = yard.saveTo(root).models();
    assertThat(new StringChecks(files).of(yard.project))
        .singleElement()
        .extracting(Problem::message)
        .asString()
        .contains("overflows Party bar in “Yard”");
    ScreenLayout layout =
        new ScreenLayout(
            ShownScreen.of(PartyBar.builtIn(yard.project), new TrialValues(yard.project, "en")),
            800,
            450,
            yard.project.supplies(files, "en"),
            Map.of());
    assertThat(layout.placed().stream().filter(each -> each.shown().isUsable()))
        .hasSize(16)
        .allMatch(
            each ->
                each.box().fitsIn(layout.whole())
                    && each.box().width() * layout.scale() > 44
                    && layout
                        .usableAt(each.box().middleX(), each.box().middleY())
                        .equals(Optional.of(each)));
  }
}
