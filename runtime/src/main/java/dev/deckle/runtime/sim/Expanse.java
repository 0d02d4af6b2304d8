package dev.deckle.runtime.sim;

import dev.deckle.shared.math.Plane;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.terrain.Land;
import dev.deckle.shared.terrain.LandChunk;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** The level's endless land, if it has any. Points are in the world. */
public final class Expanse {
  private @Nullable Entity owner;
  private @Nullable Land land;
  private List<LandChunk> chunks = List.of();
  private double focus;

  Expanse() {}

  public Optional<Land> land() {
    return Optional.ofNullable(land);
  }

  /** The object that has the Landscape, which the ground's bodies belong to. */
  public Optional<Entity> owner() {
    return Optional.ofNullable(owner);
  }

  /** Where the land's own space has its origin. */
  public Vec3 origin() {
    return owner == null ? Vec3.ZERO : owner.start().position();
  }

  /**
   * Those that exist, each in a slot that is used again when it is left behind. It is the same list
   * until one changes.
   */
  public List<LandChunk> chunks() {
    return chunks;
  }

  /** How far down the land a point is. With no land, that is along -Z from the world's origin. */
  public double distanceOf(Vec3 point) {
    return origin().z() - point.z();
  }

  /**
   * The plane of the ground over or under a point, through its point there. It is known even where
   * no chunk exists.
   */
  public Optional<Plane> groundAt(Vec3 point) {
    Vec3 local = point.minus(origin());
    return land()
        .filter(any -> any.covers(local))
        .map(any -> any.facetAt(local))
        .map(facet -> new Plane(facet.point().plus(origin()), facet.normal()));
  }

  /** See {@link Land#firstTouch}. */
  public OptionalDouble firstTouch(Vec3 from, Vec3 to, double clearance) {
    return land == null
        ? OptionalDouble.empty()
        : land.firstTouch(from.minus(origin()), to.minus(origin()), clearance);
  }

  public void setLand(@Nullable Entity newOwner, @Nullable Land newLand) {
    owner = newOwner;
    land = newLand;
    chunks = List.of();
  }

  public void setChunks(List<LandChunk> changed) {
    chunks = List.copyOf(changed);
  }

  /** The distance that the chunks are kept round. */
  public double focus() {
    return focus;
  }

  public void setFocus(double distance) {
    focus = distance;
  }
}
