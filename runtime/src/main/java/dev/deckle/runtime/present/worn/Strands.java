package dev.deckle.runtime.present.worn;

import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.BufferUtils;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.nio.FloatBuffer;

/** Unlit lines of one colour, which are drawn afresh for each frame into the same buffer. */
final class Strands {
  private static final int SIDES = 4;
  private static final int FLOATS = SIDES * 6 * 3;
  private static final int RING_PARTS = 24;

  private final DrawnSpace space;
  private final Geometry geometry = new Geometry("strands", new com.jme3.scene.Mesh());
  private FloatBuffer corners = BufferUtils.createFloatBuffer(64 * FLOATS);

  /**
   * @param hidable whether what stands before them hides them
   */
  Strands(DrawnSpace space, Materials materials, boolean hidable) {
    this.space = space;
    geometry.getMesh().setBuffer(VertexBuffer.Type.Position, 3, corners);
    geometry.getMesh().setStreamed();
    geometry.setMaterial(materials.create("Strand"));
    geometry.getMaterial().getAdditionalRenderState().setDepthTest(hidable);
    geometry.setCullHint(Spatial.CullHint.Always);
    space.attachChild(geometry);
  }

  /** Forgets the last frame's lines. */
  void begin() {
    corners.clear();
  }

  /** The widths are in metres, at each end. */
  void line(Vec3 from, double fromWidth, Vec3 to, double toWidth) {
    if (corners.remaining() < FLOATS) {
      corners = BufferUtils.createFloatBuffer(2 * corners.capacity()).put(corners.flip());
    }
    Vec3 way = to.minus(from).unit();
    Vec3 side = way.perpendicular().times(0.5);
    for (int i = 0; i < SIDES; i++) {
      Vec3 next = way.cross(side);
      put(from, side, fromWidth);
      put(from, next, fromWidth);
      put(to, next, toWidth);
      put(from, side, fromWidth);
      put(to, next, toWidth);
      put(to, side, toWidth);
      side = next;
    }
  }

  void ring(Vec3 middle, Vec3 axis, double radius, double width) {
    Quat step = Quat.around(axis, 360.0 / RING_PARTS);
    Vec3 spoke = axis.perpendicular().times(radius);
    for (int i = 0; i < RING_PARTS; i++) {
      Vec3 next = step.turn(spoke);
      line(middle.plus(spoke), width, middle.plus(next), width);
      spoke = next;
    }
  }

  /** Shows the lines since {@link #begin}, if there are any. */
  void end(Colour colour) {
    geometry.setCullHint(corners.position() > 0 ? Spatial.CullHint.Never : Spatial.CullHint.Always);
    if (corners.position() > 0) {
      geometry.getMesh().getBuffer(VertexBuffer.Type.Position).updateData(corners.flip());
      geometry.getMesh().updateCounts();
      geometry
          .getMaterial()
          .setVector3(
              "Colour", new Vector3f(colour.red(), colour.green(), colour.blue()).divideLocal(255));
    }
  }

  private void put(Vec3 point, Vec3 side, double width) {
    Vector3f drawn = space.drawn(point.plus(side.times(width)));
    corners.put(drawn.x).put(drawn.y).put(drawn.z);
  }
}
