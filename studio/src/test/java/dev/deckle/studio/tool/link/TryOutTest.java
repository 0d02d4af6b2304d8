package dev.deckle.studio.tool.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.body.CollisionLayer;
import dev.deckle.shared.component.link.Linkable;
import dev.deckle.shared.component.link.Linker;
import dev.deckle.shared.component.link.MountPoint;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.linking.Prospect;
import dev.deckle.shared.linking.Surfaces;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.WalkTo;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.studio.document.Document;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TryOutTest {
  @TempDir Path root;
  private final Yard yard = new Yard();
  private final SceneObject near;
  private final SceneObject left;
  private final SceneObject right;
  private final List<SceneObject> party = new ArrayList<>();

  /** The player stands on a cliff 10 m up, in the plane Z = 1, with a gap from X = 1 to 5. */
  TryOutTest() {
    near = yard.box("Near cliff", new Vec3(-4, 9, 1), new Vec3(10, 2, 3), new Body());
    yard.box("Far cliff", new Vec3(10, 9, 1), new Vec3(10, 2, 3), new Body());
    left = yard.add("Left", new Vec3(1, 9.75, 1), new MountPoint());
    right = yard.add("Right", new Vec3(5, 9.75, 1), new MountPoint());
    yard.put(
        yard.player
            .placed(new Placement().at(new Vec3(0, 10, 1)))
            .with(new Linker())
            .with(
                Yard.with(
                    yard.player.component(Player.class).orElseThrow(),
                    "view",
                    Player.View.SIDE_ON)));
    for (int i = 0; i < 4; i++) {
      party.add(
          yard.box(
              "Cat " + i,
              new Vec3(-20, 1, 0),
              new Vec3(0.94, 0.5, 0.5),
              Yard.with(new Linkable(), "startsInParty", true)));
    }
  }

  private Prospect prospect(TryOut trial, int cat, double x, double y, double degrees) {
    return trial.prospect(
        trial.member(party.get(cat).id()).orElseThrow(), new Vec3(x, y, 0), degrees);
  }

  private TryOut chain(Document document, int length) {
    TryOut trial = new TryOut(document);
    for (int i = 0; i < length; i++) {
      trial.place(prospect(trial, i, 1.5 + i, 9.75, 0));
    }
    return trial;
  }

  private static List<?> outcome(Prospect prospect) {
    return List.of(
        prospect.verdict(),
        prospect.links().stream().map(line -> line.link().other()).toList(),
        prospect.blockers().stream()
            .map(blocker -> List.of(blocker.id(), blocker.kind()))
            .toList());
  }

  @Test
  void theGameAllowsRefusesAndSagsAlike() throws IOException {
    SceneObject slab = yard.box("Slab", new Vec3(3, 12, 1.9), new Vec3(2, 0.3, 2), new Body());
    yard.put(slab.placed(Yard.with(slab.placement(), "rotation", new Vec3(10, 30, 20))));
    yard.box(
        "Ball", new Vec3(3, 8, 1.7), Vec3.ONE, Yard.with(new Body(), "shape", Body.Shape.BALL));
    yard.box("Backdrop", new Vec3(3, 10, -1), new Vec3(4, 4, 1), new Body());
    yard.box(
        "Curtain",
        new Vec3(4, 11, 1),
        Vec3.ONE,
        Yard.with(new Body(), "passesThrough", List.of(CollisionLayer.WORLD)));
    TryOut trial = new TryOut(new Document(yard.saveTo(root)));
    trial.setRanged(true);
    Drive drive = new Drive(yard).idle(0.1);
    World world = drive.game.world();
    Random random = new Random(7);
    Set<Prospect.Verdict> met = EnumSet.noneOf(Prospect.Verdict.class);
    for (int cat = 0; cat < 3; cat++) {
      Entity entity = world.find(party.get(cat).id()).orElseThrow();
      for (int i = 0; i < 150; i++) {
        Vec3 at = new Vec3(random.nextDouble(-0.5, 6), random.nextDouble(7, 13), 0);
        double degrees = random.nextDouble(360);
        Prospect tried = prospect(trial, cat, at.x(), at.y(), degrees);
        assertThat(outcome(tried))
            .as("at %s", at)
            .isEqualTo(outcome(world.building().prospect(entity, at, degrees)));
        met.add(tried.verdict());
      }
      trial.place(prospect(trial, cat, 1.5 + cat, 9.75, 0));
      world.building().place(world.building().prospect(entity, new Vec3(1.5 + cat, 9.75, 0), 0));
      drive.idle(1.5);
      assertThat(trial.site().perchOf(entity.id()).y())
          .isCloseTo(entity.pose().position().y(), within(1e-3));
    }
    assertThat(met).containsExactlyInAnyOrder(Prospect.Verdict.values());

    trial.stand(drive.follow(new WalkTo(new Vec3(2.6, 0, 1))).idle(2).feet().plus(Vec3.UP));
    assertThat(trial.sag()).isGreaterThan(0.05);
    assertThat(trial.feet().y()).isCloseTo(drive.feet().y(), within(0.03));
  }

  @Test
  void aLedgeHasKeyLinksAndABridgeHasNoneAndNeitherIsAnEdit() throws IOException {
    Document document = new Document(yard.saveTo(root));
    TryOut trial = chain(document, 3);
    assertThat(trial.site().chains().keyLinks())
        .map(link -> trial.site().chains().heldBy(link).size())
        .containsExactly(3, 2, 1);
    trial.place(prospect(trial, 3, 4.5, 9.75, 0));
    assertThat(trial.site().chains().keyLinks()).isEmpty();
    assertThat(
            trial
                .posed(document.family())
                .flattened()
                .object(party.get(3).id())
                .orElseThrow()
                .placement()
                .position()
                .distance(new Vec3(4.5, 9.75, 1)))
        .isLessThan(0.1);
    assertThat(trial.takeBack(party.get(1).id())).containsExactly(party.get(1).id());
    assertThat(document.undoLabel()).isEmpty();
    assertThat(document.isUnsaved()).isFalse();
  }

  @Test
  void anEditOfTheLevelKeepsWhatStillFits() throws IOException {
    SceneObject rock = yard.box("Rock", new Vec3(3.5, 14, 1), Vec3.ONE.times(0.4), new Body());
    Document document = new Document(yard.saveTo(root));
    TryOut trial = chain(document, 4);
    trial.takeBack(party.get(0).id());
    document.edit("Move", project -> project.with(left.placed(new Placement().at(Vec3.UP))));
    assertThat(trial.follow()).isEmpty();
    document.edit(
        "Move", project -> project.with(rock.placed(rock.placement().at(new Vec3(3.5, 9.75, 1)))));
    assertThat(trial.follow())
        .map(member -> member.object().name())
        .containsExactly("Cat 1", "Cat 2");
    document.edit("Move", project -> project.with(right.placed(new Placement().at(Vec3.UP))));
    assertThat(trial.follow()).map(member -> member.object().name()).containsExactly("Cat 3");
  }

  @Test
  void theSeamBetweenTwoPiecesIsNoEdgeForAMountPoint() throws IOException {
    yard.box("Footing", new Vec3(-4, 7, 1), new Vec3(10, 2, 3), new Body());
    Surfaces.Spot spot =
        new Surfaces(new Survey(new Document(yard.saveTo(root))).site())
            .edgeNear(new Vec3(0.2, 8.1, 0), 2)
            .orElseThrow();
    assertThat(spot.point().rounded(3)).isEqualTo(new Vec3(1, 8.1, 0));
    assertThat(spot.on().id()).isEqualTo(near.id());
  }
}
