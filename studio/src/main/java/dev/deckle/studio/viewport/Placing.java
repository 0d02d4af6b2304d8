package dev.deckle.studio.viewport;

import dev.deckle.shared.component.look.Light;
import dev.deckle.shared.component.look.Viewpoint;
import dev.deckle.shared.geometry.hull.BlockOut;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.ModelEdits;
import dev.deckle.studio.edit.Names;
import dev.deckle.studio.edit.NewObjects;
import dev.deckle.studio.edit.ObjectEdits;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Picking;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** Adds things to the level that is shown, where the Scene view is looking, and selects them. */
public record Placing(Document document, Supplier<Lens> lens) {
  private static final double EYE_LEVEL = 1.7;

  public void model(Model model) {
    model(model, spot(bounds(model)));
  }

  public void model(Model model, Vec3 foot) {
    add(level -> NewObjects.of(model, bounds(model), foot, level));
  }

  /** Lights and cameras start at eye level, and a camera faces as the view does. */
  public void component(Component component) {
    Vec3 spot =
        spot(Bounds.centred(Vec3.ONE))
            .plus(
                Vec3.UP.times(
                    component instanceof Light || component instanceof Viewpoint ? EYE_LEVEL : 0))
            .rounded(3);
    Vec3 turn =
        Vec3.UP.times(
            component instanceof Viewpoint ? Math.rint(lens.get().orbit().yaw() % 360) : 0);
    add(
        level ->
            NewObjects.at(Words.label(component.getClass()), spot, level, List.of(component))
                .placed(new Placement(spot, turn, Vec3.ONE)));
  }

  public void empty() {
    add(level -> NewObjects.at("Object", spot(Bounds.centred(Vec3.ONE)), level, List.of()));
  }

  public void shape(String name, BlockOut shape) {
    shape(name, shape, spot(shape.mesh().bounds()));
  }

  public void shape(String name, BlockOut shape, Vec3 origin) {
    document
        .shown(Level.class)
        .ifPresent(
            level -> {
              SceneObject object = NewObjects.at(name, origin, level, List.of());
              document.edit(
                  "Add " + Words.quoted(name),
                  project ->
                      new ModelEdits(document.folder().models())
                          .addShape(project, level, object, name, shape),
                  List.of(object.id()));
            });
  }

  public void rule() {
    document
        .shown(Level.class)
        .ifPresent(
            level -> {
              Rule rule = Names.renamed(new Rule(), Names.unique("Rule", level.rules()));
              document.edit(
                  "Add rule", project -> project.with(level.with(rule)), List.of(rule.id()));
            });
  }

  /** Adds copies of objects, in the same places. */
  public void copies(String label, List<SceneObject> objects) {
    document
        .shown(Level.class)
        .ifPresent(
            level -> {
              List<SceneObject> copies = ObjectEdits.copies(objects, level);
              document.edit(
                  label,
                  project -> project.with(ObjectEdits.add(level, copies)),
                  copies.stream().map(SceneObject::id).toList());
            });
  }

  private void add(Function<Level, SceneObject> make) {
    document
        .shown(Level.class)
        .ifPresent(
            level -> {
              SceneObject object = make.apply(level);
              document.edit(
                  "Add " + Words.quoted(object.name()),
                  project -> project.with(level.with(object)),
                  List.of(object.id()));
            });
  }

  private Bounds bounds(Model model) {
    return document.meshOf(model).map(Mesh::bounds).orElse(Bounds.centred(Vec3.ZERO));
  }

  private Vec3 spot(Bounds size) {
    return new Picking(document).freeSpot(lens.get(), size.size().horizontal().length() / 2);
  }
}
