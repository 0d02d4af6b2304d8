package dev.deckle.runtime.present.scene;

import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.sim.Tether;
import dev.deckle.shared.component.joint.Cord;
import dev.deckle.shared.component.joint.Joint;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.geometry.mesh.SectionBuilder;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.material.Finish;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Draws ropes and springs as tubes. */
final class Tethers {
  private static final int SIDES = 6;

  private record Drawn(Geometry geometry, Joint joint, List<Object> pose) {}

  private final DrawnSpace root;
  private final Materials materials;
  private final List<Drawn> drawn = new ArrayList<>();

  Tethers(DrawnSpace root, Materials materials) {
    this.root = root;
    this.materials = materials;
  }

  void show(List<Tether> tethers, double share) {
    while (drawn.size() > tethers.size()) {
      drawn.remove(drawn.size() - 1).geometry.removeFromParent();
    }
    for (int i = 0; i < tethers.size(); i++) {
      if (i == drawn.size()) {
        drawn.add(show(tethers.get(i), null, share));
      } else {
        drawn.set(i, show(tethers.get(i), drawn.get(i), share));
      }
    }
  }

  private Drawn show(Tether tether, @Nullable Drawn old, double share) {
    Joint joint = tether.joint();
    Vec3 from = tether.near().at(share).minus(root.origin());
    Vec3 to = tether.far().at(share).minus(root.origin());
    List<Object> pose = List.of(joint, from, to, tether.length(), tether.floor());
    if (old != null && old.pose.equals(pose)) {
      return old;
    }
    Section tube =
        tube(
            Cord.line(joint, from, to, tether.length()).stream()
                .map(point -> point.withAxis(1, Math.max(point.y(), tether.floor())))
                .toList(),
            joint.thickness() / 2,
            joint.colour());
    if (old != null
        && old.joint.kind() == joint.kind()
        && old.joint.colour().equals(joint.colour())) {
      Buffers.reshape(old.geometry, tube, IntStream.range(0, tube.vertexCount()).toArray());
      return new Drawn(old.geometry, joint, pose);
    }
    if (old != null) {
      old.geometry.removeFromParent();
    }
    Geometry geometry = new Geometry("tether", Buffers.of(tube));
    geometry.setMaterial(materials.surface(Finish.of(tube.surface())));
    geometry.setShadowMode(RenderQueue.ShadowMode.CastAndReceive);
    root.attachChild(geometry);
    return new Drawn(geometry, joint, pose);
  }

  private static Section tube(List<Vec3> line, double radius, Colour colour) {
    SectionBuilder tube = new SectionBuilder(Surface.plain("", colour));
    Vec3 across = Vec3.ZERO;
    for (int i = 0; i < line.size(); i++) {
      Vec3 along =
          line.get(Math.min(i + 1, line.size() - 1)).minus(line.get(Math.max(i - 1, 0))).unit();
      // Each ring starts where the last did, so that the tube does not twist.
      across =
          across.without(along).length() < 0.1
              ? along.perpendicular()
              : across.without(along).unit();
      for (int side = 0; side < SIDES; side++) {
        Vec3 out = Quat.around(along, 360.0 * side / SIDES).turn(across);
        int here = tube.vertex(line.get(i).plus(out.times(radius)), out, 0, 0);
        int beside = i * SIDES + (side + 1) % SIDES;
        if (i > 0) {
          tube.triangle(here - SIDES, beside - SIDES, beside);
          tube.triangle(here - SIDES, beside, here);
        }
      }
    }
    return tube.build();
  }
}
