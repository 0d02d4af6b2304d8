package dev.deckle.studio.viewport;

import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.component.water.Water;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.SceneObject;
import java.util.List;
import java.util.Optional;

/** Shows water as a sheet of glass, each built once. */
final class WaterSheets {
  private final Recent<List<Object>, StandIn> sheets = new Recent<>(16);

  /** Empty for an object that has no water, or has a model to be seen by. */
  Optional<StandIn> of(SceneObject object) {
    Vec3 scale = object.placement().scale();
    return object
        .component(Water.class)
        .filter(water -> !water.endless() && !object.has(Look.class))
        .map(
            water ->
                sheets.get(
                    List.of(water, scale),
                    none -> {
                      // One layer of glass is too faint to be taken for water.
                      Section sheet = water.surface(scale, false);
                      return new StandIn(
                          List.of(),
                          List.of(
                              sheet,
                              sheet.transformed(
                                  Affine.of(Pose.ORIGIN.movedBy(Vec3.UP.times(0.01)), Vec3.ONE))));
                    }));
  }
}
