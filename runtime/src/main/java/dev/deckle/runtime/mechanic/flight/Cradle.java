package dev.deckle.runtime.mechanic.flight;

import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Voyage;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.flight.Course;
import dev.deckle.shared.component.flight.Projectile;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import org.jspecify.annotations.Nullable;

/**
 * Where a projectile lies until it is launched: turned with its launcher, and drawn back by its
 * charge.
 */
final class Cradle {
  private final World world;
  private final Projectile settings;
  private final @Nullable Entity launcher;
  private final Pose start;
  private final Pose pivot;

  Cradle(World world, Entity projectile) {
    this.world = world;
    settings = projectile.settings(Projectile.class);
    Ref<Thing> chosen = settings.launcher();
    launcher =
        chosen == null || chosen.id().equals(projectile.id())
            ? null
            : world.inPlay(chosen.id()).orElse(null);
    pivot = world.carrying().start(launcher == null ? projectile : launcher);
    start = launcher == null ? pivot : pivot.toWorld(launcher.start().toLocal(projectile.start()));
  }

  /** The way that it was placed. */
  Course course() {
    return Course.of(start.ahead().direction());
  }

  Course limited(Course aim) {
    double traverse = world.presence().view() == Player.View.SIDE_ON ? 0 : settings.traverse();
    return new Course(
        course().heading() + Numbers.clamp(aim.minus(course()).heading(), -traverse, traverse),
        Numbers.clamp(
            aim.pitch(),
            settings.lowestAim(),
            Math.max(settings.lowestAim(), settings.highestAim())));
  }

  /** Turns the launcher to the aim, and returns the projectile's pose in it. */
  Pose hold(Voyage voyage) {
    Quat turn = voyage.course.rotation().times(course().rotation().inverse());
    Pose turned = new Pose(pivot.position(), turn.times(pivot.rotation()));
    if (launcher != null && !turned.equals(launcher.pose())) {
      world.carrying().place(launcher, turned);
    }
    Pose lying = turned.toWorld(pivot.toLocal(start));
    return lying.movedBy(lying.ahead().direction().times(-settings.drawBack() * voyage.charge));
  }
}
