package dev.deckle.shared.validation;

import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.geometry.anchor.Grip;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.problem.Fix;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.SceneObject;
import java.util.List;
import java.util.Optional;

/** Finds anchors that float in mid-air, and brings them down. */
record AnchorChecks(Project project, Meshes meshes) {
  void run(Findings findings) {
    for (Arrangement arrangement : project.all(Arrangement.class)) {
      for (SceneObject object : arrangement.objects()) {
        long floating =
            meshOf(object)
                .map(
                    mesh ->
                        anchors(object).stream()
                            .filter(anchor -> Grip.floats(anchor, mesh))
                            .count())
                .orElse(0L);
        if (floating > 0) {
          findings.warning(
              object,
              floating == 1
                  ? "An anchor floats in mid-air, and holds whichever piece is nearest. Move it onto the surface."
                  : floating
                      + " anchors float in mid-air, and hold whichever pieces are nearest. Move them onto the surface.",
              Fix.SNAP_ANCHORS);
        }
      }
    }
  }

  SceneObject snapped(SceneObject object) {
    return meshOf(object)
        .map(
            mesh ->
                object.with(
                    object
                        .component(Cuttable.class)
                        .orElseThrow()
                        .withAnchors(
                            anchors(object).stream()
                                .map(
                                    anchor ->
                                        Grip.floats(anchor, mesh)
                                            ? Grip.snapped(anchor, mesh)
                                            : anchor)
                                .toList())))
        .orElse(object);
  }

  private static List<Vec3> anchors(SceneObject object) {
    return object.component(Cuttable.class).map(Cuttable::anchors).orElse(List.of());
  }

  /** Only of an object with anchors. A model that cannot be read is a problem of its own. */
  private Optional<Mesh> meshOf(SceneObject object) {
    try {
      return anchors(object).isEmpty() ? Optional.empty() : project.modelOf(object).map(meshes::of);
    } catch (Refusal unreadable) {
      return Optional.empty();
    }
  }
}
