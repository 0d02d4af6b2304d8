package dev.deckle.shared.validation;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.flight.Projectile;
import dev.deckle.shared.component.land.Landscape;
import dev.deckle.shared.component.move.Mover;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.problem.Fix;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.terrain.Coverage;
import dev.deckle.shared.terrain.Landmark;
import dev.deckle.shared.terrain.Scatter;
import dev.deckle.shared.terrain.Terrain;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks that terrains can be laid, and that projectiles can fly. */
record TerrainChecks(Project project, Findings findings) {
  private static final int MOST_OBJECTS = 3000;

  /** In metres: how deep the start may lie unremarked, and how far under it the ground is put. */
  private static final double ANKLE = 0.1;

  private static final double SUNK = 0.05;

  private record Buried(SceneObject object, double depth) {}

  void run() {
    project.all(Terrain.class).stream().filter(Terrain::canBeLaid).forEach(this::check);
    for (Arrangement arrangement : project.all(Arrangement.class)) {
      List<SceneObject> lands =
          arrangement.objects().stream().filter(object -> object.has(Landscape.class)).toList();
      lands.stream()
          .skip(1)
          .forEach(
              extra ->
                  findings.error(
                      extra,
                      Words.quoted(lands.get(0).name())
                          + " already has a Landscape, and there can only be one. Remove one of them."));
      lands.forEach(land -> checkPlace(land, new Family(arrangement)));
      lands.stream().limit(1).forEach(land -> checkStart(land, arrangement));
      arrangement.objects().stream()
          .filter(object -> object.has(Projectile.class))
          .forEach(this::checkProjectile);
    }
  }

  private void checkPlace(SceneObject land, Family family) {
    Placement placement = family.inWorld(land).placement();
    if (!placement.rotation().rounded(3).equals(Vec3.ZERO)
        || !placement.scale().rounded(3).equals(Vec3.ONE)) {
      String message =
          "A Landscape cannot be turned or scaled. Change its terrain to give it another size.";
      if (land.parent() == null) {
        findings.error(land, message, Fix.STRAIGHTEN);
      } else {
        findings.error(land, message + " Straighten it and all that it is under.");
      }
    }
    if (Stream.concat(Stream.of(land), family.ancestorsOf(land)).anyMatch(TerrainChecks::moves)) {
      findings.error(
          land,
          "The land cannot move. Put the Landscape on an object that stands still, under nothing that moves.");
    }
  }

  /** Any change of the seed, the noise or the mask moves the ground under the start. */
  private void checkStart(SceneObject land, Arrangement arrangement) {
    buried(land, arrangement, project)
        .ifPresent(
            buried -> {
              String message =
                  Words.quoted(buried.object.name())
                      + " starts "
                      + Numbers.round(buried.depth, 1)
                      + " m under the ground. Lower the land, or raise what stands there.";
              if (land.parent() == null) {
                findings.warning(land, message, Fix.LOWER_LAND);
              } else {
                findings.warning(land, message);
              }
            });
  }

  /** With its ground just under the start. */
  static SceneObject lowered(SceneObject land, Project project) {
    Arrangement arrangement =
        (Arrangement) project.part(project.locate(land.id()).orElseThrow().file());
    return buried(land, arrangement, project)
        .map(buried -> land.placement().position().minus(Vec3.UP.times(buried.depth + SUNK)))
        .map(at -> land.placed(land.placement().at(at.rounded(3))))
        .orElse(land);
  }

  /** The player or a projectile, whichever is deepest. */
  private static Optional<Buried> buried(
      SceneObject land, Arrangement arrangement, Project project) {
    Family family = new Family(arrangement);
    Vec3 origin = family.inWorld(land).placement().position();
    return project
        .find(land.component(Landscape.class).orElseThrow().terrain(), Terrain.class)
        .filter(Terrain::canBeLaid)
        .map(terrain -> terrain.land(curve -> project.find(curve, Curve.class)))
        .flatMap(
            ground ->
                arrangement.objects().stream()
                    .filter(object -> object.has(Player.class) || object.has(Projectile.class))
                    .map(
                        object -> {
                          Vec3 at = family.inWorld(object).placement().position().minus(origin);
                          return new Buried(
                              object, ground.covers(at) ? ground.heightAt(at) - at.y() : 0);
                        })
                    .max(Comparator.comparingDouble(Buried::depth)))
        .filter(buried -> buried.depth > ANKLE);
  }

  private static boolean moves(SceneObject object) {
    return object.has(Mover.class)
        || object.has(Player.class)
        || object.has(Projectile.class)
        || object
            .component(Body.class)
            .filter(body -> body.motion() != Body.Motion.FIXED)
            .isPresent();
  }

  private void checkProjectile(SceneObject object) {
    if (object.has(Player.class)) {
      findings.error(
          object,
          "The player cannot be a Projectile. Put that on another object, and tick Player rides it.");
    }
    if (object
        .component(Body.class)
        .filter(body -> body.motion() == Body.Motion.DYNAMIC)
        .isPresent()) {
      findings.error(
          object,
          "A projectile works out its own flight, so it cannot have a dynamic Body. Remove that.",
          Fix.REMOVE_BODY);
    }
    Projectile projectile = object.component(Projectile.class).orElseThrow();
    if (projectile.lowestAim() > projectile.highestAim()) {
      findings.warning(
          object,
          "Its lowest aim is above its highest, so it cannot be aimed up or down. Swap them.");
    }
  }

  private void check(Terrain terrain) {
    if (project
        .find(terrain.mask(), Curve.class)
        .filter(mask -> mask.values().getMax() <= 0)
        .isPresent()) {
      findings.warning(
          terrain,
          "Its mask is nowhere above zero, so there is only the sea's bed. Raise a key, or use a preset.");
    }
    Coverage coverage = new Coverage(terrain.land(curve -> project.find(curve, Curve.class)));
    for (int i = 0; i < terrain.scatter().size(); i++) {
      Scatter row = terrain.scatter().get(i);
      String place = "Row " + (i + 1) + " of its scatter";
      checkPrefab(terrain, place, row.prefab());
      backwards(row)
          .ifPresentOrElse(
              range ->
                  findings.warning(
                      terrain, place + " strews nothing, because its " + range + ". Swap them."),
              () -> {
                if (!coverage.hasGroundFor(row)) {
                  findings.warning(
                      terrain,
                      place
                          + " suits next to none of the land. Widen its heights, its slopes or its spread.");
                }
              });
    }
    for (int i = 0; i < terrain.landmarks().size(); i++) {
      Landmark landmark = terrain.landmarks().get(i);
      checkPrefab(terrain, "Landmark " + (i + 1), landmark.prefab());
      if (Math.abs(landmark.across()) > terrain.chunking().width() / 2) {
        findings.warning(
            terrain,
            "Landmark " + (i + 1) + " is beyond the land's edge. Bring it nearer to the middle.");
      }
    }
    long most = coverage.mostAtATime(row -> objectsOf(row.prefab()).size());
    if (most > MOST_OBJECTS) {
      findings.error(
          terrain,
          "Its scatter would make "
              + most
              + " objects at a time, and the limit is "
              + MOST_OBJECTS
              + ". Strew fewer, or have fewer chunks.");
    }
  }

  private static Optional<String> backwards(Scatter row) {
    if (row.lowest() > row.highest()) {
      return Optional.of("lowest is above its highest");
    }
    if (row.flattest() > row.steepest()) {
      return Optional.of("flattest is above its steepest");
    }
    return row.ends() && row.from() >= row.until()
        ? Optional.of("distances end before they begin")
        : Optional.empty();
  }

  private void checkPrefab(Terrain terrain, String place, @Nullable Ref<Prefab> prefab) {
    for (Class<? extends Component> single : List.of(Player.class, Landscape.class)) {
      if (objectsOf(prefab).stream().anyMatch(object -> object.has(single))) {
        findings.error(
            terrain,
            place
                + " has a prefab with a "
                + Words.label(single)
                + ", of which a level can only have one. Choose another prefab.");
      }
    }
  }

  private List<SceneObject> objectsOf(@Nullable Ref<Prefab> prefab) {
    return project.find(prefab, Prefab.class).map(Prefab::objects).orElse(List.of());
  }
}
