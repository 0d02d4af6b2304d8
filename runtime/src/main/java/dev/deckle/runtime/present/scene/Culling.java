package dev.deckle.runtime.present.scene;

import com.jme3.renderer.Camera;
import com.jme3.renderer.queue.RenderQueue;
import dev.deckle.runtime.present.material.DrawnSpace;

/**
 * Queues what one view sees of the world. jME's own culling would look for things where they are
 * before the bend.
 */
final class Culling extends Pass {
  private final DrawnSpace world;
  private final Camera camera;

  /** The camera is one of {@link Curvature#cullingFor}. */
  Culling(DrawnSpace world, Camera camera) {
    this.world = world;
    this.camera = camera;
  }

  @Override
  public void postQueue(RenderQueue queue) {
    world.forEachSeen(camera, geometry -> queue.addToQueue(geometry, geometry.getQueueBucket()));
  }
}
