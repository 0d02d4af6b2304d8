package dev.deckle.runtime.present.scene;

import com.jme3.bounding.BoundingBox;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Node;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.instancing.InstancedGeometry;
import com.jme3.util.BufferUtils;
import dev.deckle.runtime.physics.Jme;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.present.material.SealedMesh;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.material.Finish;
import dev.deckle.shared.material.Laying;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;

/**
 * Any number of copies of a mesh. The graphics card draws each of its sections in one go, for those
 * copies that the camera can see.
 */
final class Batch {
  /** For each copy: its three axes and its origin, as the columns of a matrix. */
  private static final int NUMBERS = 16;

  /** jME's own would want a scene node for every copy. */
  private final class Copies extends InstancedGeometry implements SealedMesh.Repeated {
    Copies(String name) {
      super(name);
    }

    @Override
    public int getNumVisibleInstances() {
      return shown;
    }

    @Override
    public VertexBuffer[] getAllInstanceData() {
      return places;
    }

    @Override
    public boolean checkCulling(Camera camera) {
      return true;
    }

    @Override
    protected void updateWorldBound() {
      super.updateWorldBound();
      worldBound = new BoundingBox(Jme.vector(box.min()), Jme.vector(box.max()));
    }

    @Override
    public boolean showsBacksTo(Vector3f eye) {
      return mirrored || isNearACopy(Jme.vec3(eye));
    }

    void moved() {
      setBoundRefresh();
    }
  }

  /** Each view, and the sun, asks it just before drawing it. */
  final Node node =
      new Node("batch") {
        @Override
        public boolean checkCulling(Camera camera) {
          return super.checkCulling(camera) && choose(camera);
        }
      };

  private final List<Copies> sections = new ArrayList<>();
  private final VertexBuffer[] places = {new VertexBuffer(VertexBuffer.Type.InstanceData)};
  private final Bounds own;
  private float[] matrices = new float[4 * NUMBERS];

  /** For each copy, the middle and the radius of a ball round it. */
  private float[] balls = new float[4 * 4];

  private FloatBuffer chosen = BufferUtils.createFloatBuffer(matrices.length);
  private Bounds box = Bounds.EMPTY;
  private int count;
  private int shown;
  private boolean mirrored;

  /** There is a finish for each section. */
  Batch(
      dev.deckle.shared.geometry.mesh.Mesh mesh,
      List<Finish> finishes,
      Materials materials,
      BiFunction<Section, Laying, com.jme3.scene.Mesh> buffers) {
    own = mesh.bounds();
    places[0].setInstanced(true);
    places[0].setupData(VertexBuffer.Usage.Stream, NUMBERS, VertexBuffer.Format.Float, chosen);
    for (int i = 0; i < finishes.size(); i++) {
      Section section = mesh.sections().get(i);
      Copies copies = new Copies(section.surface().name());
      copies.setMesh(buffers.apply(section, finishes.get(i).laying()));
      sections.add(copies);
      node.attachChild(copies);
    }
    wear(finishes, materials);
    node.setShadowMode(RenderQueue.ShadowMode.CastAndReceive);
  }

  void wear(List<Finish> finishes, Materials materials) {
    for (int i = 0; i < finishes.size(); i++) {
      com.jme3.material.Material material = materials.surface(finishes.get(i));
      material.setBoolean("UseInstancing", true);
      sections.get(i).setMaterial(material);
    }
  }

  /** Forgets its copies. */
  void clear() {
    count = 0;
    mirrored = false;
    box = Bounds.EMPTY;
  }

  /** The world is as it is drawn, from its origin. */
  void add(Affine toWorld) {
    if (count * NUMBERS == matrices.length) {
      matrices = Arrays.copyOf(matrices, 2 * matrices.length);
      balls = Arrays.copyOf(balls, 2 * balls.length);
      chosen = BufferUtils.createFloatBuffer(matrices.length);
    }
    Section.put(matrices, count * NUMBERS, toWorld.x());
    Section.put(matrices, count * NUMBERS + 4, toWorld.y());
    Section.put(matrices, count * NUMBERS + 8, toWorld.z());
    Section.put(matrices, count * NUMBERS + 12, toWorld.origin());
    Vec3 middle = toWorld.point(own.centre());
    double radius =
        own.size()
                .times(new Vec3(toWorld.x().length(), toWorld.y().length(), toWorld.z().length()))
                .length()
            / 2;
    Section.put(balls, 4 * count, middle);
    balls[4 * count + 3] = (float) radius;
    box = box.with(middle.minus(Vec3.ONE.times(radius))).with(middle.plus(Vec3.ONE.times(radius)));
    mirrored |= toWorld.mirrors();
    count++;
  }

  void showIn(Node root) {
    shown = count;
    if (count == 0) {
      node.removeFromParent();
    } else {
      sections.forEach(Copies::moved);
      root.attachChild(node);
    }
  }

  /** Says whether the camera sees any. */
  private boolean choose(Camera camera) {
    Vector3f middle = new Vector3f();
    chosen.clear();
    for (int i = 0; i < count; i++) {
      if (View.sees(
          camera, middle.set(balls[4 * i], balls[4 * i + 1], balls[4 * i + 2]), balls[4 * i + 3])) {
        chosen.put(matrices, i * NUMBERS, NUMBERS);
      }
    }
    shown = chosen.position() / NUMBERS;
    places[0].updateData(chosen.flip());
    return shown > 0;
  }

  private boolean isNearACopy(Vec3 eye) {
    for (int i = 0; i < count; i++) {
      if (eye.distance(Vec3.at(balls, 4 * i)) < balls[4 * i + 3] + SealedMesh.MARGIN) {
        int first = i * NUMBERS;
        Affine toWorld =
            new Affine(
                Vec3.at(matrices, first),
                Vec3.at(matrices, first + 4),
                Vec3.at(matrices, first + 8),
                Vec3.at(matrices, first + 12));
        if (toWorld.point(own.nearest(toWorld.inverse().point(eye))).distance(eye)
            < SealedMesh.MARGIN) {
          return true;
        }
      }
    }
    return false;
  }
}
