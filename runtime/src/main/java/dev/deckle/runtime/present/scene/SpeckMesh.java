package dev.deckle.runtime.present.scene;

import com.jme3.bounding.BoundingBox;
import com.jme3.math.Vector3f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.BufferUtils;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.shared.effect.Specks;
import dev.deckle.shared.effect.Sprite;
import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.math.Colour;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Draws specks as quads. The vertex shader turns them to face each view. */
final class SpeckMesh {
  /** A streak is as long as the way that it goes in this many seconds. */
  static final float STREAK_SECONDS = 0.05f;

  private final Geometry geometry = new Geometry("particles");
  private final Materials materials;
  private final BoundingBox bound = new BoundingBox();
  private final Vector3f low = new Vector3f();
  private final Vector3f high = new Vector3f();
  private final Vector3f point = new Vector3f();
  private FloatBuffer places = BufferUtils.createFloatBuffer(0);
  private FloatBuffer ways = places;
  private FloatBuffer corners = places;
  private FloatBuffer colours = places;
  private IntBuffer indices = BufferUtils.createIntBuffer(0);
  private int room;
  private Sprite.Form form = Sprite.Form.PARTICLES;

  SpeckMesh(Materials materials) {
    this.materials = materials;
    geometry.setQueueBucket(RenderQueue.Bucket.Transparent);
    geometry.setShadowMode(RenderQueue.ShadowMode.Off);
  }

  void dress(Sprite look, @Nullable Picture texture) {
    form = look.form();
    geometry.setMaterial(materials.particles(look, texture));
  }

  void remove() {
    geometry.removeFromParent();
  }

  void show(Node parent, Specks specks, Colour tint) {
    boolean ribbon = form == Sprite.Form.RIBBON;
    int quads = specks.count() - (ribbon ? 1 : 0);
    if (quads <= 0) {
      remove();
      return;
    }
    makeRoom(quads);
    Stream.of(places, ways, corners, colours).forEach(FloatBuffer::clear);
    low.set(Vector3f.POSITIVE_INFINITY);
    high.set(Vector3f.NEGATIVE_INFINITY);
    for (int quad = 0; quad < quads; quad++) {
      edge(specks, quad, -1);
      edge(specks, ribbon ? quad + 1 : quad, 1);
    }
    com.jme3.scene.Mesh mesh = geometry.getMesh();
    mesh.getBuffer(VertexBuffer.Type.Position).updateData(places.flip());
    mesh.getBuffer(VertexBuffer.Type.Normal).updateData(ways.flip());
    mesh.getBuffer(VertexBuffer.Type.TexCoord).updateData(corners.flip());
    mesh.getBuffer(VertexBuffer.Type.Color).updateData(colours.flip());
    mesh.getBuffer(VertexBuffer.Type.Index).updateData(indices.limit(6 * quads).rewind());
    mesh.updateCounts();
    bound.setMinMax(low, high);
    geometry.setModelBound(bound);
    geometry
        .getMaterial()
        .setVector3("Tint", new Vector3f(tint.red(), tint.green(), tint.blue()).divideLocal(255));
    parent.attachChild(geometry);
  }

  /** The two vertices at one end of a quad. */
  private void edge(Specks specks, int speck, int end) {
    boolean ribbon = form == Sprite.Form.RIBBON;
    float half = specks.get(speck, Specks.SIZE) / 2;
    for (int axis = 0; axis < 3; axis++) {
      point.set(
          axis,
          ribbon
              ? specks.get(Math.min(speck + 1, specks.count() - 1), Specks.PLACE + axis)
                  - specks.get(Math.max(speck - 1, 0), Specks.PLACE + axis)
              : specks.get(speck, Specks.VELOCITY + axis) * STREAK_SECONDS / 2);
    }
    float reach = 1.5f * half + point.length();
    for (int side = -1; side <= 1; side += 2) {
      for (int axis = 0; axis < 3; axis++) {
        float place = specks.get(speck, Specks.PLACE + axis);
        places.put(place);
        ways.put(point.get(axis));
        colours.put(specks.get(speck, Specks.COLOUR + axis));
        low.set(axis, Math.min(low.get(axis), place - reach));
        high.set(axis, Math.max(high.get(axis), place + reach));
      }
      colours.put(specks.get(speck, Specks.OPACITY));
      corners
          .put(side)
          .put(ribbon ? 1 - 2 * specks.get(speck, Specks.AGE) : end)
          .put(half)
          .put(specks.get(speck, Specks.TURN));
    }
  }

  private void makeRoom(int quads) {
    if (quads <= room) {
      return;
    }
    room = Math.max(64, 2 * quads);
    places = BufferUtils.createFloatBuffer(12 * room);
    ways = BufferUtils.createFloatBuffer(12 * room);
    corners = BufferUtils.createFloatBuffer(16 * room);
    colours = BufferUtils.createFloatBuffer(16 * room);
    indices = BufferUtils.createIntBuffer(6 * room);
    for (int first = 0; first < 4 * room; first += 4) {
      indices.put(first).put(first + 1).put(first + 2).put(first + 2).put(first + 1).put(first + 3);
    }
    com.jme3.scene.Mesh mesh = new com.jme3.scene.Mesh();
    mesh.setBuffer(VertexBuffer.Type.Position, 3, places);
    mesh.setBuffer(VertexBuffer.Type.Normal, 3, ways);
    mesh.setBuffer(VertexBuffer.Type.TexCoord, 4, corners);
    mesh.setBuffer(VertexBuffer.Type.Color, 4, colours);
    mesh.setBuffer(VertexBuffer.Type.Index, 3, indices.flip());
    mesh.setStreamed();
    geometry.setMesh(mesh);
  }
}
