package dev.deckle.studio.edit;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.geometry.hull.BlockOut;
import dev.deckle.shared.geometry.hull.Hull;
import dev.deckle.shared.io.AssetFiles;
import dev.deckle.shared.io.glb.GlbReader;
import dev.deckle.shared.io.glb.GlbWriter;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.FileRef;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import java.util.List;
import java.util.Optional;

/** Adds models to a project, and gives them new shapes. */
public record ModelEdits(AssetFiles files) {
  public Project add(Project project, Id id, String name, byte[] glb, List<Hull> hulls) {
    Model model =
        new Model(id, Names.unique(name, project.all(Model.class)), new FileRef(), List.of());
    return files.add(
        project,
        hulls.isEmpty()
            ? HullEdits.takeNodes(model, nodeHulls(name, glb))
            : HullEdits.change(model, null, set -> set.withHulls(hulls)),
        glb);
  }

  /**
   * Adds an object that is a block-out shape. That becomes an ordinary model, unless the project
   * has that very one.
   */
  public Project addShape(
      Project project, Arrangement level, SceneObject object, String name, BlockOut shape) {
    return addDrawn(project, level, object.with(new Look()).with(new Body()), name, shape);
  }

  /** As {@link #addShape}, but it is only solid if it already has a Body. */
  public Project addDrawn(
      Project project, Arrangement level, SceneObject object, String name, BlockOut shape) {
    byte[] glb = GlbWriter.write(shape.mesh());
    String hash = FileRef.of("", glb).hash();
    Optional<Id> known =
        project.all(Model.class).stream()
            .filter(model -> model.file().hash().equals(hash))
            .map(Model::id)
            .findFirst();
    Id model = known.orElseGet(Id::random);
    return (known.isPresent() ? project : add(project, model, name, glb, shape.hulls()))
        .with(level.with(object.with(new Look(new Ref<>(model), Colour.WHITE))));
  }

  /** Adds a level with something to stand on. */
  public Project addWithGround(Project project, Level level) {
    return addShape(
        project,
        level,
        new SceneObject(
            Id.random(),
            "Ground",
            new Placement(Vec3.UP.negated(), Vec3.ZERO, new Vec3(30, 1, 30)),
            List.of()),
        "Box",
        BlockOut.box());
  }

  /**
   * Keeps its anchors, hulls and probes, and where it has any, marks them for review. Only hulls
   * that came from its collision nodes follow the new ones.
   */
  public Project replace(Project project, Id id, byte[] glb) {
    return project
        .find(id, Model.class)
        .map(
            model -> {
              Project changed = files.add(project, model, glb);
              boolean anchored =
                  project.all(Arrangement.class).stream()
                      .flatMap(level -> level.objects().stream())
                      .anyMatch(
                          object ->
                              !AnchorEdits.inWorld(object).isEmpty()
                                  && project.modelOf(object).filter(model::equals).isPresent());
              return changed.with(
                  HullEdits.takeNodes(
                          changed.find(id, Model.class).orElseThrow(), nodeHulls(model.name(), glb))
                      .withReviewDue(anchored || !model.hullSets().isEmpty()));
            })
        .orElse(project);
  }

  private static List<Hull> nodeHulls(String name, byte[] glb) {
    return GlbReader.collisionParts(name, glb).stream()
        .flatMap(part -> HullEdits.roundEachShell(part).stream())
        .toList();
  }
}
