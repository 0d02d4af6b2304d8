package dev.deckle.runtime.present.scene;

import com.jme3.material.MatParamOverride;
import com.jme3.math.Vector4f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.sim.Ambience;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Playhead;
import dev.deckle.runtime.sim.Shape;
import dev.deckle.shared.component.animate.Animator;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.geometry.mesh.Rig;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.material.Finish;
import dev.deckle.shared.material.Laying;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Wardrobe;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** The drawn node of one entity. Copies of a model share their buffers until one is animated. */
final class Figure {
  /**
   * One section as it is drawn. Laying a texture may have split its vertices, so {@code origins}
   * leads back to the section's.
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and read on every frame.
  private record Part(Geometry geometry, int[] origins) {}

  private static final double FLASH_TICKS = 32;

  final Node node;
  final PaintCoat paint;
  private final Shape shape;
  private final MatParamOverride flashPlane =
      new MatParamOverride(com.jme3.shader.VarType.Vector4, "FlashPlane", new Vector4f());
  private final MatParamOverride flash =
      new MatParamOverride(com.jme3.shader.VarType.Float, "Flash", 0f);
  private boolean flashing;
  private final Entity entity;
  private final Outfit outfit;
  private final Materials materials;

  private Look look;
  private final List<Part> parts = new ArrayList<>();
  private Object posedFor = "";

  Figure(
      Entity entity,
      Wardrobe wardrobe,
      Materials materials,
      BiFunction<Section, Laying, com.jme3.scene.Mesh> shared) {
    this.entity = entity;
    this.materials = materials;
    outfit = new Outfit(wardrobe);
    node = new Node(entity.source().name());
    paint = new PaintCoat(node, materials);
    look = entity.settings(Look.class);
    shape = entity.shape().orElseThrow();
    dev.deckle.shared.geometry.mesh.Mesh mesh = shape.mesh();
    boolean animated = entity.source().has(Animator.class) && !mesh.rig().animations().isEmpty();
    Iterator<Finish> finishes = outfit.finishes(entity, UnaryOperator.identity()).iterator();
    for (Section section : mesh.sections()) {
      Finish finish = finishes.next();
      Geometry geometry = new Geometry(section.surface().name());
      if (animated) {
        Section laid = finish.laying().on(section, Vec3.ONE);
        int[] origins = new int[laid.vertexCount()];
        for (int corner = 0; corner < laid.indices().length; corner++) {
          origins[laid.indices()[corner]] = section.indices()[corner];
        }
        geometry.setMesh(Buffers.of(laid));
        parts.add(new Part(geometry, origins));
      } else {
        geometry.setMesh(shared.apply(section, finish.laying()));
      }
      geometry.setMaterial(materials.surface(finish));
      node.attachChild(geometry);
    }
  }

  /** Whether it has been cut, or a rule or a live edit has changed its material. */
  boolean isStale() {
    return !Objects.equals(look.material(), entity.settings(Look.class).material())
        || shape != entity.shape().orElseThrow();
  }

  /** Follows its tint, and what timelines do to its materials. */
  void repaint(Ambience ambience) {
    if (!look.equals(entity.settings(Look.class)) || outfit.isOutdated(ambience)) {
      look = entity.settings(Look.class);
      List<Finish> finishes = outfit.finishes(entity, ambience::of);
      for (int i = 0; i < finishes.size(); i++) {
        node.getChild(i).setMaterial(materials.surface(finishes.get(i)));
      }
    }
  }

  /** Lights it up along a plane in its own space, less and less with the ticks that have passed. */
  void flash(Plane plane, Pose drawn, double age) {
    double left = Numbers.clamp(1 - age / FLASH_TICKS, 0, 1);
    if (flashing != (left > 0)) {
      flashing = left > 0;
      List.of(flashPlane, flash)
          .forEach(flashing ? node::addMatParamOverride : node::removeMatParamOverride);
    }
    if (flashing) {
      Vec3 normal = drawn.rotation().turn(plane.normal());
      flashPlane.setValue(
          new Vector4f(
              (float) normal.x(),
              (float) normal.y(),
              (float) normal.z(),
              (float) -normal.dot(drawn.toWorld(plane.point()))));
      flash.setValue((float) (left * left));
    }
  }

  void animate(Playhead playhead, double share) {
    Rig.Moment moment = playhead.momentAt(share);
    Object wanted = List.of(moment.animation().name(), moment.time(), playhead.weight());
    if (!wanted.equals(posedFor)) {
      posedFor = wanted;
      List<Section> posed = shape.mesh().rig().pose(playhead.fading(), moment, playhead.weight());
      for (int i = 0; i < parts.size(); i++) {
        Buffers.reshape(parts.get(i).geometry, posed.get(i), parts.get(i).origins);
      }
    }
  }
}
