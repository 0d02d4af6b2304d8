package dev.deckle.runtime.present.scene;

import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Playhead;
import dev.deckle.shared.component.animate.Animator;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.geometry.mesh.Rig;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.material.Finish;
import dev.deckle.shared.material.Laying;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Wardrobe;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** The drawn node of one entity. Copies of a model share their buffers until one is animated. */
final class Figure {
  /**
   * One section as it is drawn. Laying a texture may have split its vertices, so {@code origins}
   * leads back to the section's.
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and read on every frame.
  private record Part(Geometry geometry, int[] origins) {}

  final Node node;
  private final Entity entity;
  private final Look look;
  private final List<Part> parts = new ArrayList<>();
  private Object posedFor = "";

  Figure(
      Entity entity,
      Wardrobe wardrobe,
      Materials materials,
      BiFunction<Section, Laying, com.jme3.scene.Mesh> shared) {
    this.entity = entity;
    node = new Node(entity.source().name());
    look = entity.settings(Look.class);
    dev.deckle.shared.geometry.mesh.Mesh mesh = entity.shape().orElseThrow().mesh();
    boolean animated = entity.source().has(Animator.class) && !mesh.rig().animations().isEmpty();
    for (Section section : mesh.sections()) {
      Finish finish = wardrobe.finish(look, section.surface());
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

  /** Whether a rule or a live edit has changed its material or its tint. */
  boolean isStale() {
    return !look.equals(entity.settings(Look.class));
  }

  void animate(Playhead playhead, double share) {
    Rig.Moment moment = playhead.momentAt(share);
    Object wanted = List.of(moment.animation().name(), moment.time(), playhead.weight());
    if (!wanted.equals(posedFor)) {
      posedFor = wanted;
      List<Section> posed =
          entity
              .shape()
              .orElseThrow()
              .mesh()
              .rig()
              .pose(playhead.fading(), moment, playhead.weight());
      for (int i = 0; i < parts.size(); i++) {
        Buffers.reshape(parts.get(i).geometry, posed.get(i), parts.get(i).origins);
      }
    }
  }
}
