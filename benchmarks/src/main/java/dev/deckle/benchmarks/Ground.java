package dev.deckle.benchmarks;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.geometry.hull.BlockOut;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.studio.edit.ModelEdits;
import java.util.List;

/** A level with a wide floor, whose box also serves as a crate. */
record Ground(Project project, Look box) {
  static Ground under(ProjectFolder folder, Level empty) {
    SceneObject floor =
        new SceneObject(
            Id.random(),
            "Ground",
            new Placement(Vec3.UP.negated(), Vec3.ZERO, new Vec3(100, 1, 100)),
            List.of());
    Project project =
        new ModelEdits(folder.models())
            .addShape(folder.saved(), empty, floor, "Box", BlockOut.box());
    return new Ground(
        project,
        project
            .find(floor.id(), SceneObject.class)
            .orElseThrow()
            .component(Look.class)
            .orElseThrow());
  }

  List<Component> crate(Component further) {
    return List.of(box, Descriptor.with(new Body(), "motion", Body.Motion.DYNAMIC), further);
  }
}
