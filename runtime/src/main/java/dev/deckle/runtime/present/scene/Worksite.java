package dev.deckle.runtime.present.scene;

import com.jme3.renderer.Renderer;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Spatial;
import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.input.Cursor;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.present.screen.Callout;
import dev.deckle.runtime.present.screen.Panel;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Intent;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.sign.Signboard;
import dev.deckle.shared.linking.Prospect;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.menu.Remarks;
import dev.deckle.shared.screen.paint.Supplies;
import dev.deckle.shared.screen.shown.ShownScreen;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Draws all that a player who builds is shown: mounts and links, and at the cursor, a ghost or what
 * would be taken back.
 */
final class Worksite {
  /** In seconds: how long a ghost shakes its head. */
  private static final double REFUSAL = 0.3;

  /**
   * In metres for each metre from the eyes. A headset sees so widely that its lines would be
   * clumsy.
   */
  private static final double WIDEST_PIXEL = 0.002;

  private final DrawnSpace root;
  private final DrawnSpace over = new DrawnSpace("worksite");
  private final Figures figures;
  private final Chalk chalk;
  private final Panel words;
  private @Nullable World world;
  private @Nullable Comings comings;
  private @Nullable Likeness ghost;

  Worksite(DrawnSpace root, Materials materials, Figures figures) {
    this.root = root;
    this.figures = figures;

    over.setQueueBucket(RenderQueue.Bucket.Translucent);
    over.setCullHint(Spatial.CullHint.Never);
    root.attachChild(over);
    chalk = new Chalk(over, materials);
    words = new Panel(over, materials, 2 * Remarks.WIDTH, 2 * Remarks.HEIGHT);
  }

  /** Whatever it has drawn of characters is built again. */
  void forget() {
    dropGhost();
    if (comings != null) {
      comings.remove();
    }
    comings = null;
  }

  /**
   * Returns the words, where a flat picture is to show them over its HUD. A headset has them in the
   * world.
   */
  Optional<Callout.Words> show(
      Renderer renderer,
      Game game,
      double share,
      Cursor cursor,
      SideView picture,
      Supplies supplies,
      boolean worn) {
    World current = game.world();
    if (current != world || !Intent.hasParty(current)) {
      forget();
    }
    world = current;
    double pixel =
        Math.min(
            picture.pixel(),
            WIDEST_PIXEL * Math.max(1, Math.abs(picture.eye().position().z() - picture.z())));
    over.follow(picture.eye().position());
    chalk.begin(picture.z(), pixel);
    Optional<ShownScreen> remark = Optional.empty();
    Intent intent = Intent.of(current, cursor);
    showGhost(current, intent.prospect().orElse(null));
    if (Intent.hasParty(current)) {
      boolean aiming =
          cursor.shown() && Intent.canBuild(current) && !current.building().members().isEmpty();
      LinkMarks marks = new LinkMarks(chalk, current.building());
      if (comings == null) {
        comings = new Comings(current, figures, character -> likenessOf(current, character));
      }
      marks.mounts(inView(picture), intent.prospect().isPresent());
      marks.links(current, share, aiming);
      comings.show(share, marks);
      if (aiming) {
        remark = showAim(game, share, cursor, intent, marks);
      }
    }
    chalk.end();
    double above =
        intent
            .prospect()
            .map(
                prospect -> Bounds.around(prospect.outline().cornersAt(prospect.perch())).max().y())
            .orElse(cursor.point().y() + 0.5);
    Vec3 at =
        picture.keptInside(new Vec3(cursor.point().x(), above + 28 * pixel, picture.z()), 0.09);
    words.show(
        renderer,
        remark.filter(any -> worn).stream().toList(),
        supplies,
        new Signboard.Face(new Pose(at, Quat.NONE), Remarks.WIDTH * pixel, Remarks.HEIGHT * pixel));
    return remark.filter(any -> !worn).map(shown -> new Callout.Words(shown, at));
  }

  /** Returns the words that go with it. */
  private Optional<ShownScreen> showAim(
      Game game, double share, Cursor cursor, Intent intent, LinkMarks marks) {
    World current = game.world();
    Remarks remarks = new Remarks(game.project(), game.texts());
    Prospect prospect = intent.prospect().orElse(null);
    if (prospect != null) {
      double since =
          (current.tick() + share - current.building().refusedAt()) * Simulation.TICK / REFUSAL;
      marks.prospect(
          prospect,
          Vec3.RIGHT.times(
              since < 1 ? 7 * chalk.pixel() * Math.sin(6 * Math.PI * since) * (1 - since) : 0));
      return remarks.on(prospect);
    }
    marks.taking(intent.taken().stream().map(id -> marks.outlineOf(current, id, share)).toList());
    marks.cursor(cursor.point());
    return Optional.of(
        intent.taken().isEmpty() ? remarks.noneLeft() : remarks.takingBack(intent.taken().size()));
  }

  private void showGhost(World current, @Nullable Prospect prospect) {
    if (prospect == null || (ghost != null && !ghost.character.id().equals(prospect.character()))) {
      dropGhost();
    }
    if (prospect != null) {
      if (ghost == null) {
        ghost = likenessOf(current, current.building().chosen().orElseThrow());
      }
      ghost.put(prospect.perch().pose(current.building().lane().z()), 1);
      ghost.seeThrough(prospect.isLegal() ? 0.85 : 0.55);
    }
  }

  private void dropGhost() {
    if (ghost != null) {
      ghost.remove();
    }
    ghost = null;
  }

  private Likeness likenessOf(World current, Entity character) {
    return new Likeness(
        root,
        current,
        character,
        current.building().outlineOf(character).centre(),
        figures::copyOf);
  }

  /** Generously, since a head may turn. */
  private static Bounds inView(SideView picture) {
    Vec3 eye = picture.eye().position();
    return new Bounds(eye, eye).grown(2 * picture.slopes().x() * Math.abs(eye.z() - picture.z()));
  }
}
