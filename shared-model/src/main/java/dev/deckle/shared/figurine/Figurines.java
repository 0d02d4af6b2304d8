package dev.deckle.shared.figurine;

import dev.deckle.shared.component.companion.CompanionKit;
import dev.deckle.shared.component.companion.CompanionPart;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Puts companions together, so that those with the same part share its meshes. It belongs to one
 * thread.
 */
public final class Figurines {
  private record Side(Mesh mesh, boolean mirrored) {}

  private final Meshes meshes;
  private final Map<Side, Reel> reels = new HashMap<>();

  public Figurines(Meshes meshes) {
    this.meshes = meshes;
  }

  /**
   * A part whose model is missing or damaged is left off; the problems list names it. With no torso
   * there is nothing.
   */
  public Optional<Figurine> assemble(CompanionKit kit, Mix mix, Project project) {
    List<Limb> limbs =
        Stream.of(CompanionPart.Role.values())
            .flatMap(
                place ->
                    mix.partIn(place, kit).flatMap(part -> limb(part, place, project)).stream())
            .toList();
    return limbs.stream()
        .filter(limb -> limb.place() == CompanionPart.Role.TORSO)
        .findFirst()
        .map(
            torso ->
                new Figurine(
                    kit.sway(), torso, limbs.stream().filter(limb -> limb != torso).toList()));
  }

  private Optional<Limb> limb(CompanionPart part, CompanionPart.Role place, Project project) {
    try {
      return project
          .find(part.model(), Model.class)
          .map(meshes::of)
          .filter(mesh -> !mesh.bounds().isEmpty())
          .map(
              mesh ->
                  reels.computeIfAbsent(
                      new Side(mesh, place != part.role()),
                      side ->
                          new Reel(
                              side.mirrored
                                  ? mesh.transformed(Affine.scaling(Limb.MIRROR))
                                  : mesh)))
          .map(reel -> new Limb(part, place, reel));
    } catch (Refusal unreadable) {
      return Optional.empty();
    }
  }
}
