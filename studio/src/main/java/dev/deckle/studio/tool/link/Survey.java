package dev.deckle.studio.tool.link;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.body.CollisionLayer;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.link.Linkable;
import dev.deckle.shared.component.link.Linker;
import dev.deckle.shared.component.link.MountPoint;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.geometry.hull.Convex;
import dev.deckle.shared.geometry.hull.Film;
import dev.deckle.shared.geometry.hull.Hull;
import dev.deckle.shared.linking.Blocker;
import dev.deckle.shared.linking.Footprint;
import dev.deckle.shared.linking.Lane;
import dev.deckle.shared.linking.Mount;
import dev.deckle.shared.linking.Perch;
import dev.deckle.shared.linking.Site;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.tool.Extents;
import java.util.List;
import java.util.Optional;

/**
 * Reads what is shown in the Scene view as the game would when it starts. Objects are in the
 * world's space.
 */
public final class Survey {
  private final Document document;
  private final Family family;
  private final List<SceneObject> objects;
  private final Optional<SceneObject> player;

  public Survey(Document document) {
    this.document = document;
    family = document.family();
    objects = family.flattened().objects();
    player = objects.stream().filter(object -> object.has(Player.class)).findFirst();
  }

  public Optional<SceneObject> player() {
    return player;
  }

  /** Empty where the player has no party. */
  public Optional<Linker> party() {
    return player.flatMap(object -> object.component(Linker.class));
  }

  public boolean isSideOn() {
    return player
        .flatMap(object -> object.component(Player.class))
        .filter(settings -> settings.view() == Player.View.SIDE_ON)
        .isPresent();
  }

  /** With no player, as in a prefab, it is through the origin. */
  public Lane lane() {
    return new Lane(
        player.map(object -> object.placement().position().z()).orElse(0.0),
        party().orElseGet(Linker::new).thickness());
  }

  /** Where a ray meets the middle of the lane, at a Z of zero. */
  public Optional<Vec3> pointOn(Ray ray) {
    return ray.meet(new Plane(Vec3.BACK.times(lane().z()), Vec3.BACK))
        .map(point -> point.withAxis(2, 0));
  }

  /** Those that have an outline, whether they start in the party or are found later. */
  public List<Member> members() {
    return objects.stream()
        .flatMap(
            object ->
                object
                    .component(Linkable.class)
                    .flatMap(
                        settings ->
                            document
                                .meshOf(object)
                                .flatMap(
                                    mesh ->
                                        settings.outlineOf(object.placement().scale(), () -> mesh))
                                .map(outline -> new Member(object, settings, outline)))
                    .stream())
        .toList();
  }

  /** A new site with the bodies and the mounts. What is under a character is away with it. */
  public Site site() {
    Site site = new Site();
    Extents extents = new Extents(document);
    for (SceneObject object : objects) {
      if (!object.has(Linkable.class)
          && family.ancestorsOf(object).noneMatch(above -> above.has(Linkable.class))) {
        object
            .component(MountPoint.class)
            .ifPresent(
                mount ->
                    site.put(
                        new Mount(
                            object.id(), Perch.of(object.placement().pose()), mount.reach())));
        object
            .component(Body.class)
            .filter(body -> !body.passesThrough().contains(CollisionLayer.WORLD))
            .flatMap(body -> blocker(object, body, extents))
            .ifPresent(blocker -> site.put(blocker, false));
      }
    }
    return site;
  }

  private Optional<Blocker> blocker(SceneObject object, Body body, Extents extents) {
    Lane lane = lane();
    /* An anchor holds even what is declared dynamic. */
    boolean loose =
        body.motion() == Body.Motion.DYNAMIC
            && object
                .component(Cuttable.class)
                .map(cuttable -> cuttable.anchors().isEmpty())
                .orElse(true);
    return extents
        .of(object)
        .filter(lane::meets)
        .map(
            box ->
                new Blocker(
                    object.id(),
                    loose ? Blocker.Kind.OBJECT : Blocker.Kind.TERRAIN,
                    box,
                    () ->
                        body.shape() == Body.Shape.BALL
                            ? Footprint.ofBall(box.centre(), box.size().x() / 2, lane)
                            : Footprint.ofHulls(hulls(object, extents), lane)));
  }

  private List<List<Vec3>> hulls(SceneObject object, Extents extents) {
    List<Convex> parts =
        extents.hullsOf(object).stream().flatMap(set -> Hull.solids(set.hulls()).stream()).toList();
    Affine toWorld = object.placement().toWorld();
    return document.meshOf(object).stream()
        .flatMap(mesh -> Film.unless(parts, mesh).stream())
        .map(part -> part.points().stream().map(toWorld::point).toList())
        .toList();
  }
}
