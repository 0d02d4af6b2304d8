package dev.deckle.studio.editor.playthrough;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.component.link.Linkable;
import dev.deckle.shared.component.link.Linker;
import dev.deckle.shared.component.link.MountPoint;
import dev.deckle.shared.linking.CharacterOutline;
import dev.deckle.shared.linking.Mount;
import dev.deckle.shared.linking.Nudge;
import dev.deckle.shared.linking.Perch;
import dev.deckle.shared.linking.Prospect;
import dev.deckle.shared.linking.Site;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.PlaceCharacter;
import dev.deckle.shared.playthrough.Step;
import dev.deckle.shared.playthrough.TakeCharacterBack;
import dev.deckle.shared.playthrough.WalkToObject;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import dev.deckle.studio.document.Document;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which characters stand where after some steps of a route, as far as the steps themselves tell.
 * Terrain is left to a run.
 */
final class RouteParty {
  private final Site site = new Site();
  private final Optional<Linker> settings;
  private final Map<Id, CharacterOutline> outlines = new LinkedHashMap<>();
  private final Set<Id> joined = new LinkedHashSet<>();

  /** By the number of the step that places it. */
  private final Map<Integer, List<Vec3>> shapes = new HashMap<>();

  private final Map<Integer, Vec3> takings = new HashMap<>();

  /**
   * Those that link to nothing count as placed all the same, so that a route can be laid out
   * roughly first.
   */
  private final Map<Id, Perch> placed = new LinkedHashMap<>();

  private final double z;

  RouteParty(List<Step> steps, Document document) {
    List<SceneObject> objects = document.family().flattened().objects();
    Optional<SceneObject> player =
        objects.stream().filter(object -> object.has(Linker.class)).findFirst();
    settings = player.flatMap(object -> object.component(Linker.class));
    z = player.map(object -> object.placement().position().z()).orElse(0.0);
    if (settings.isPresent()) {
      objects.forEach(object -> meet(object, document));
      IntStream.range(0, steps.size()).forEach(index -> follow(index, steps.get(index)));
    }
  }

  /** Where a ray meets the plane that the party is placed in. Empty in a level that has none. */
  Optional<Vec3> pointOn(Ray ray) {
    return settings.flatMap(any -> ray.meet(new Plane(Vec3.BACK.times(z), Vec3.BACK)));
  }

  /** Takes back the character that is at a point, or else places the next one there. */
  Optional<Step> building(Vec3 point) {
    return site.characterAt(point, 0)
        .<Step>map(id -> new TakeCharacterBack(new Ref<>(id)))
        .or(
            () ->
                Stream.concat(joined.stream(), outlines.keySet().stream())
                    .filter(id -> !placed.containsKey(id))
                    .findFirst()
                    .map(id -> new PlaceCharacter(new Ref<>(id), point.rounded(2), 0)));
  }

  /** The closed outline of what a step places. */
  List<Vec3> shapeAt(int step) {
    return shapes.getOrDefault(step, List.of());
  }

  /**
   * Where the character is that a step takes back. It is to one side, so that its number hides no
   * other.
   */
  Optional<Vec3> takenAt(int step) {
    return Optional.ofNullable(takings.get(step));
  }

  private void meet(SceneObject object, Document document) {
    Placement placement = object.placement();
    object
        .component(MountPoint.class)
        .ifPresent(
            mount ->
                site.put(
                    new Mount(
                        object.id(),
                        new Perch(placement.position().x(), placement.position().y(), 0),
                        mount.reach())));
    object
        .component(Linkable.class)
        .ifPresent(
            character ->
                document
                    .meshOf(object)
                    .flatMap(mesh -> character.outlineOf(placement.scale(), () -> mesh))
                    .ifPresent(
                        outline -> {
                          outlines.put(object.id(), outline);
                          if (character.startsInParty()) {
                            joined.add(object.id());
                          }
                        }));
  }

  private void follow(int index, Step step) {
    if (step instanceof WalkToObject walk) {
      known(walk.object()).ifPresent(joined::add);
    } else if (step instanceof PlaceCharacter place) {
      known(place.character()).ifPresent(id -> place(index, id, place));
    } else if (step instanceof TakeCharacterBack take) {
      known(take.character())
          .filter(placed::containsKey)
          .ifPresent(
              id -> {
                List<Vec3> corners =
                    requireNonNull(outlines.get(id)).cornersAt(requireNonNull(placed.remove(id)));
                takings.put(
                    index,
                    Collections.max(corners, Comparator.comparingDouble(Vec3::y)).withAxis(2, z));
                site.takeBack(id).forEach(placed::remove);
              });
    }
  }

  private void place(int index, Id character, PlaceCharacter step) {
    CharacterOutline outline = requireNonNull(outlines.get(character));
    Prospect prospect =
        Nudge.from(
            step.point(),
            centre ->
                site.prospect(
                    character,
                    outline,
                    outline.centredOn(centre, step.angle()),
                    settings.orElseThrow().reach()));
    if (prospect.isLegal() && !site.chains().isPlaced(character)) {
      site.place(prospect, 1);
    }
    placed.put(character, prospect.perch());
    List<Vec3> corners = outline.cornersAt(prospect.perch());
    shapes.put(
        index,
        Lists.plus(corners, corners.get(0)).stream().map(corner -> corner.withAxis(2, z)).toList());
  }

  private Optional<Id> known(@Nullable Ref<Thing> object) {
    return Optional.ofNullable(object).map(Ref::id).filter(outlines::containsKey);
  }
}
