package dev.deckle.runtime.present.scene;

import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import dev.deckle.runtime.physics.Jme;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Voyage;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.flight.Course;
import dev.deckle.shared.component.flight.Projectile;
import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.material.Finish;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;

/**
 * Shows where the projectile that the player rides is aimed or steered: a ring of specks, some way
 * ahead of it.
 */
final class FlightSight {
  private static final int SPECKS = 12;

  /** In metres. */
  private static final double AHEAD = 30;

  private static final double RADIUS = 1.1;
  private static final double SPECK = 0.3;
  private final DrawnSpace root;
  private final Node node = new Node("sight");

  FlightSight(DrawnSpace root, Materials materials) {
    this.root = root;
    Section speck =
        Convex.wrapping(Bounds.centred(Vec3.ONE.times(SPECK)).corners())
            .toSection(Surface.plain("", Colour.WHITE));
    com.jme3.scene.Mesh mesh = Buffers.of(speck);
    for (int i = 0; i < SPECKS; i++) {
      Geometry geometry = new Geometry("speck", mesh);
      // Light and dark in turn, so that it shows against both sky and ground.
      geometry.setMaterial(
          materials.surface(
              Finish.of(Surface.plain("", new Colour(i % 2 == 0 ? 0xffe066 : 0x202830)))));
      geometry.setLocalTranslation(
          Jme.vector(Quat.around(Vec3.BACK, 360.0 * i / SPECKS).turn(Vec3.UP.times(RADIUS))));
      node.attachChild(geometry);
    }
  }

  /** {@code seen} is whether the player has their own view. */
  void show(World world, double share, boolean seen) {
    Entity seat =
        world
            .presence()
            .seat()
            .filter(any -> seen && Voyage.of(any).isGuided(any.settings(Projectile.class)))
            .orElse(null);
    if (seat == null) {
      node.removeFromParent();
      return;
    }
    Voyage voyage = Voyage.of(seat);
    Course course = voyage.isLoaded() ? voyage.course : voyage.wish;
    root.attachChild(node);
    root.put(
        node,
        new Pose(
            seat.poseAt(share).position().plus(course.direction().times(AHEAD)),
            course.rotation()));
  }
}
