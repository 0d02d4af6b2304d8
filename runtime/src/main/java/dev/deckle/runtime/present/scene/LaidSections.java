package dev.deckle.runtime.present.scene;

import dev.deckle.runtime.sim.Cuts;
import dev.deckle.runtime.sim.Severance;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.geometry.mesh.Subdivision;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.shared.material.Laying;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Bending;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.scene.SceneObject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;

/** The renderer's buffers for each section. Copies of a model that are laid alike share theirs. */
final class LaidSections {
  private final Map<Section, Map<Laying, com.jme3.scene.Mesh>> buffers = new WeakHashMap<>();
  private final Map<Cuts.Pending, CompletableFuture<Map<Section, Map<Laying, com.jme3.scene.Mesh>>>>
      coming = new HashMap<>();

  private boolean bends;

  com.jme3.scene.Mesh of(Section section, Laying laying) {
    return buffers
        .computeIfAbsent(section, none -> new HashMap<>())
        .computeIfAbsent(laying, none -> lay(section, laying, bends));
  }

  /** Whether large faces are divided, to follow a bend. */
  boolean bends() {
    return bends;
  }

  /** Forgets the layings, which would pile up while a size is being dragged. */
  void dress(Wardrobe wardrobe) {
    if (bends != Bending.isUsedIn(wardrobe.project())) {
      bends = !bends;
      buffers.clear();
    }
    buffers.values().forEach(laid -> laid.keySet().retainAll(Set.of(Laying.AS_MODELLED)));
  }

  /**
   * Has another thread fill the buffers of heavy cuts' pieces before they land, and takes in those
   * that have.
   */
  void prepare(List<Cuts.Pending> cuts, Wardrobe wardrobe) {
    coming.forEach(
        (cut, laid) -> {
          if (!cuts.contains(cut) && cut.entity().isInPlay()) {
            laid.join().forEach(buffers::putIfAbsent);
          }
        });
    coming.keySet().retainAll(cuts);
    cuts.forEach(cut -> coming.computeIfAbsent(cut, none -> layAhead(cut, wardrobe, bends)));
  }

  private static CompletableFuture<Map<Section, Map<Laying, com.jme3.scene.Mesh>>> layAhead(
      Cuts.Pending cut, Wardrobe wardrobe, boolean bends) {
    SceneObject object = cut.entity().source();
    List<Section> old = cut.entity().shape().orElseThrow().mesh().sections();
    Laying ofCaps = wardrobe.finish(object, Surface.cap(Colour.WHITE)).laying();
    Map<Surface, Laying> layings = new HashMap<>();
    old.forEach(
        section ->
            layings.put(section.surface(), wardrobe.finish(object, section.surface()).laying()));
    return cut.whenWorkedOut(
        severance -> {
          Map<Section, Map<Laying, com.jme3.scene.Mesh>> laid = new HashMap<>();
          for (Severance.Part part : severance.parts()) {
            for (Section section : part.shape().mesh().sections()) {
              if (!old.contains(section)) {
                Laying laying = layings.getOrDefault(section.surface(), ofCaps);
                laid.put(section, new HashMap<>(Map.of(laying, lay(section, laying, bends))));
              }
            }
          }
          return laid;
        });
  }

  /**
   * A shape's scale is already in its mesh, and a piece keeps the space of what it was cut from.
   */
  private static com.jme3.scene.Mesh lay(Section section, Laying laying, boolean bends) {
    Section laid = laying.on(section, Vec3.ONE);
    return Buffers.ofModel(section, bends ? Subdivision.of(laid) : laid);
  }
}
