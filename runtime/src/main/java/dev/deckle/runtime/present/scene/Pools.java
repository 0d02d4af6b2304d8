package dev.deckle.runtime.present.scene;

import com.jme3.bounding.BoundingBox;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector4f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.renderer.queue.TransparentComparator;
import com.jme3.scene.Geometry;
import dev.deckle.runtime.physics.Jme;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Ripples;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.water.Water;
import dev.deckle.shared.geometry.mesh.Subdivision;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Draws the surface of each entity's water. */
final class Pools {
  private static final double RING_SECONDS = 2.2;

  private static final String NAME = "water";

  /**
   * Fading land comes first, and then water. Going by their nearest edges, they would be laid over
   * the splashes and signs above them.
   */
  static final class Order extends TransparentComparator {
    @Override
    public int compare(Geometry one, Geometry other) {
      int order = Integer.compare(layerOf(one), layerOf(other));
      return order == 0 ? super.compare(one, other) : order;
    }

    private static int layerOf(Geometry geometry) {
      return geometry instanceof ChunkMesh ? 0 : NAME.equals(geometry.getName()) ? 1 : 2;
    }
  }

  /** With what its mesh was made from. */
  private record Drawn(Geometry geometry, List<Object> form, Optional<Sea> sea) {
    boolean remove() {
      sea.ifPresent(Sea::remove);
      return geometry.removeFromParent();
    }
  }

  private final DrawnSpace root;
  private final Materials materials;
  private final Map<Entity, Drawn> drawn = new HashMap<>();

  Pools(DrawnSpace root, Materials materials) {
    this.root = root;
    this.materials = materials;
  }

  void show(World world, double share, Vec3 viewer) {
    List<Entity> waters = world.with(Water.class);
    drawn
        .entrySet()
        .removeIf(
            entry ->
                (!waters.contains(entry.getKey())
                        || !entry.getValue().form.equals(formOf(entry.getKey())))
                    && entry.getValue().remove());
    for (Entity entity : waters) {
      Drawn pool = drawn.computeIfAbsent(entity, this::build);
      Pose pose = entity.poseAt(share);
      pool.sea.ifPresentOrElse(
          sea ->
              sea.show(entity.settings(Water.class), pose.position().y(), viewer, world.expanse()),
          () -> root.put(pool.geometry, pose));
      dress(pool.geometry.getMaterial(), entity, (world.tick() + share - 1) * Simulation.TICK);
    }
  }

  private static List<Object> formOf(Entity entity) {
    Water water = entity.settings(Water.class);
    return List.of(water.endless(), water.size(), water.round(), Math.ceil(water.waveHeight()));
  }

  private void dress(com.jme3.material.Material material, Entity entity, double seconds) {
    Water water = entity.settings(Water.class);
    Vec3 drift = entity.pose().rotation().turn(water.current()).times(seconds);
    material.setVector3("Colour", Jme.vector(water.colour().linear()));
    material.setFloat("Clearness", (float) water.clearness());
    material.setFloat("Time", (float) seconds);
    material.setVector2("Drift", new Vector2f((float) drift.x(), (float) drift.z()));
    material.setParam(
        "Trains",
        com.jme3.shader.VarType.Vector4Array,
        water.waves().trains().stream()
            .map(
                train ->
                    packed(
                        train.across(),
                        Math.IEEEremainder(
                            train.across().dot(root.origin()) - train.pace() * seconds,
                            2 * Math.PI),
                        train.rise()))
            .toArray(Vector4f[]::new));
    List<Vector4f> rings =
        Ripples.on(entity).rings().stream()
            .map(ring -> packed(ring, Math.max(0, seconds - ring.tick() * Simulation.TICK)))
            .filter(ring -> ring.w > 0)
            .limit(Ripples.MOST)
            .toList();
    material.setInt("RingCount", rings.size());
    material.setParam(
        "Rings",
        com.jme3.shader.VarType.Vector4Array,
        Stream.concat(rings.stream(), Stream.generate(Vector4f::new))
            .limit(Ripples.MOST)
            .toArray(Vector4f[]::new));
  }

  private Vector4f packed(Ripples.Ring ring, double age) {
    return packed(
        ring.at().minus(root.origin()), age, ring.strength() * Math.max(0, 1 - age / RING_SECONDS));
  }

  private static Vector4f packed(Vec3 level, double third, double fourth) {
    return new Vector4f((float) level.x(), (float) level.z(), (float) third, (float) fourth);
  }

  private Drawn build(Entity entity) {
    Water water = entity.settings(Water.class);
    Geometry geometry =
        new Geometry(
            NAME,
            Buffers.of(
                water.endless()
                    ? Sea.disc()
                    : Subdivision.of(
                        water.surface(
                            entity.source().placement().scale(), water.waveHeight() > 0))));
    BoundingBox box = (BoundingBox) geometry.getModelBound();
    box.setYExtent((float) Math.ceil(water.waveHeight()));
    geometry.setMaterial(materials.create("Water"));
    geometry.setQueueBucket(RenderQueue.Bucket.Transparent);
    geometry.setShadowMode(RenderQueue.ShadowMode.Receive);
    root.attachChild(geometry);
    return new Drawn(
        geometry,
        formOf(entity),
        water.endless() ? Optional.of(new Sea(root, materials, geometry)) : Optional.empty());
  }
}
