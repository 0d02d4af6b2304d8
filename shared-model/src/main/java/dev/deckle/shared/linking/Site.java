package dev.deckle.shared.linking;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Id;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.operation.distance.DistanceOp;

/**
 * A level as linking sees it: what is in the way, the mounts, and the characters that are placed.
 */
public final class Site {
  /** A mount that has moved this many metres beyond its reach lets go. */
  private static final double TORN = 0.25;

  /** A character as a save holds it. */
  public record Kept(Id character, Perch rest, Perch perch, List<ChainLink> links) {}

  private final PlaneIndex<Blocker> blockers = new PlaneIndex<>();
  private final PlaneIndex<Mount> mountIndex = new PlaneIndex<>();
  private final Map<Id, Mount> mounts = new HashMap<>();
  private final Map<Id, Placed> placed = new HashMap<>();
  private final Chains chains = new Chains();
  private long changes;

  public Chains chains() {
    return chains;
  }

  /**
   * Adds or replaces it. One that {@code moves} is cheap to replace, and one that does not is cheap
   * to pass by.
   */
  public void put(Blocker blocker, boolean moves) {
    blockers.put(blocker.id(), blocker.box, blocker, moves);
  }

  public void removeBlocker(Id id) {
    blockers.remove(id);
  }

  /**
   * Adds, changes or moves a mount. A chain goes along with the first mount that it was linked to.
   */
  public void put(Mount mount) {
    Mount before = mounts.put(mount.id(), mount);
    mountIndex.put(
        mount.id(),
        Flat.grown(new Envelope(Flat.of(mount.point())), mount.reach()),
        mount,
        before != null);
    if (before == null || before.perch().equals(mount.perch())) {
      return;
    }
    for (List<Id> group : chains.groups()) {
      if (chains.linksAmong(group).stream()
          .filter(ChainLink::toMount)
          .findFirst()
          .orElseThrow()
          .other()
          .equals(mount.id())) {
        for (Id id : group) {
          placed(id).rest = placed(id).rest.carried(before.perch(), mount.perch());
          index(placed(id));
        }
        // A chain that has turned hangs differently.
        changes +=
            Math.round(before.perch().degrees() / 5) == Math.round(mount.perch().degrees() / 5)
                ? 0
                : 1;
      }
    }
  }

  /**
   * Once mounts have moved, breaks the links that no longer reach. Returns the characters that go
   * back to the party.
   */
  public List<Id> tear() {
    Predicate<ChainLink> torn =
        link ->
            link.toMount()
                && placed(link.character())
                        .rest
                        .toWorld(link.onCharacter())
                        .distance(mount(link.other()).point())
                    > mount(link.other()).reach() + TORN;
    return chains.links().stream().anyMatch(torn) ? cut(torn) : List.of();
  }

  /** Returns the characters that go back to the party. */
  public List<Id> removeMount(Id id) {
    mounts.remove(id);
    mountIndex.remove(id);
    return takeBack(id);
  }

  /** Those whose reach meets a box, in the order of their ids. */
  public List<Mount> mountsIn(Bounds box) {
    return mountIndex.near(Flat.box(box));
  }

  /**
   * The placement query. Outlines link where they come within {@code reach} metres of each other.
   */
  public Prospect prospect(Id character, CharacterOutline outline, Perch perch, double reach) {
    Polygon shape = outline.at(perch);
    List<LinkLine> links = new ArrayList<>();
    for (Mount mount : mountIndex.near(shape.getEnvelopeInternal())) {
      DistanceOp gap = new DistanceOp(shape, Flat.SHAPES.createPoint(Flat.of(mount.point())));
      if (gap.distance() <= mount.reach()) {
        links.add(line(character, perch, mount.id(), mount.perch(), true, gap));
      }
    }
    for (Blocker other : blockers.near(Flat.grown(shape.getEnvelopeInternal(), reach))) {
      if (other.kind() == Blocker.Kind.CHARACTER) {
        DistanceOp gap = new DistanceOp(shape, other.footprint().parts.get(0));
        if (gap.distance() <= reach) {
          links.add(line(character, perch, other.id(), perchOf(other.id()), false, gap));
        }
      }
    }
    return new Prospect(
        character, outline, perch, List.copyOf(links), blockers(outline, perch), false);
  }

  /** The prospect must be legal, and of the site as it is now. The mass is in kilograms. */
  public void place(Prospect prospect, double mass) {
    if (!prospect.isLegal() || placed.containsKey(prospect.character())) {
      throw new IllegalArgumentException("The character cannot be placed there");
    }
    List<ChainLink> links = prospect.links().stream().map(LinkLine::link).toList();
    // On a sagging chain it rises with its neighbour once the load is gone.
    Placed neighbour = links.get(0).toMount() ? null : placed(links.get(0).other());
    Perch rest =
        neighbour == null
            ? prospect.perch()
            : prospect.perch().carried(neighbour.perch(), neighbour.rest);
    add(new Kept(prospect.character(), rest, prospect.perch(), links), prospect.outline(), mass);
  }

  /**
   * Takes back a character, or what is linked to a mount. Returns all that go back to the party, in
   * the order of placing.
   */
  public List<Id> takeBack(Id id) {
    return cut(link -> link.involves(id));
  }

  /** The placed character that a point is on, or else the nearest within some metres. */
  public Optional<Id> characterAt(Vec3 point, double within) {
    Geometry dot = Flat.SHAPES.createPoint(Flat.of(point));
    ToDoubleFunction<Blocker> distance = blocker -> blocker.footprint().parts.get(0).distance(dot);
    return blockers.near(Flat.grown(dot.getEnvelopeInternal(), within)).stream()
        .filter(
            blocker ->
                blocker.kind() == Blocker.Kind.CHARACTER
                    && distance.applyAsDouble(blocker) <= within)
        .min(Comparator.comparingDouble(distance))
        .map(Blocker::id);
  }

  /** Where a placed character is now, with its sag. */
  public Perch perchOf(Id character) {
    return placed(character).perch();
  }

  /** Every link, as it is now. */
  public List<LinkLine> lines() {
    return chains.links().stream()
        .map(
            link ->
                new LinkLine(
                    link,
                    perchOf(link.character()).toWorld(link.onCharacter()),
                    link.toMount()
                        ? mount(link.other()).point()
                        : perchOf(link.other()).toWorld(link.onOther())))
        .toList();
  }

  public List<Kept> keep() {
    return chains.placed().stream()
        .map(id -> new Kept(id, placed(id).rest, perchOf(id), chains.linksAmong(List.of(id))))
        .toList();
  }

  /**
   * Puts one back as it was saved, less its links to what is gone. Once all are back, {@link
   * #dropUnheld} must follow.
   */
  public void add(Kept kept, CharacterOutline outline, double mass) {
    Placed added = new Placed(kept.character, outline, mass, kept.rest);
    if (!kept.perch.equals(kept.rest)) {
      added.sagTo(kept.perch);
    }
    placed.put(added.id, added);
    chains.add(
        added.id,
        kept.links.stream()
            .filter(link -> !link.toMount() || mounts.containsKey(link.other()))
            .toList());
    index(added);
    changes++;
  }

  /** Returns the characters that have no path to a mount, and takes them out. */
  public List<Id> dropUnheld() {
    return cut(link -> false);
  }

  List<Blocker> blockers(CharacterOutline outline, Perch perch) {
    PreparedGeometry core = PreparedGeometryFactory.prepare(outline.coreAt(perch));
    return blockers.near(core.getGeometry().getEnvelopeInternal()).stream()
        .filter(blocker -> blocker.overlaps(core))
        .toList();
  }

  List<Blocker> blockersIn(Envelope box) {
    return blockers.near(box);
  }

  Placed placed(Id character) {
    return requireNonNull(placed.get(character));
  }

  /** Goes up whenever a chain gains or loses something. */
  long changes() {
    return changes;
  }

  void index(Placed character) {
    Polygon shape = character.outline.at(character.perch());
    put(
        new Blocker(
            character.id,
            Blocker.Kind.CHARACTER,
            shape.getEnvelopeInternal(),
            () -> new Footprint(List.of(shape))),
        true);
  }

  private Mount mount(Id id) {
    return requireNonNull(mounts.get(id));
  }

  private List<Id> cut(Predicate<ChainLink> broken) {
    List<Id> lost = chains.cut(broken);
    lost.forEach(placed::remove);
    lost.forEach(blockers::remove);
    changes++;
    return lost;
  }

  private static LinkLine line(
      Id character, Perch perch, Id other, Perch otherPerch, boolean toMount, DistanceOp gap) {
    Vec3 from = Flat.point(gap.nearestPoints()[0]);
    Vec3 to = Flat.point(gap.nearestPoints()[1]);
    return new LinkLine(
        new ChainLink(character, other, toMount, perch.toLocal(from), otherPerch.toLocal(to)),
        from,
        to);
  }
}
