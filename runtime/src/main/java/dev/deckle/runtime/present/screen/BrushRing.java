package dev.deckle.runtime.present.screen;

import com.jme3.renderer.Camera;
import dev.deckle.runtime.sim.Paintwork;
import dev.deckle.runtime.sim.Wield;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.paint.Brush;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import java.util.Optional;

/**
 * The ring round the reticle that shows what a brush would paint.
 *
 * @param radius as a share of the picture's height
 */
public record BrushRing(Colour colour, double radius) {
  /**
   * As wide as the stroke would look where the brush is aimed, or at its reach. Empty unless a
   * mouse or a stick aims a brush.
   */
  public static Optional<BrushRing> of(World world, Camera camera, Vec3 eye) {
    return world
        .tools()
        .wield(0)
        .filter(wield -> wield.tool().source().has(Brush.class) && !wield.tracked())
        .map(
            wield -> {
              Brush brush = wield.tool().settings(Brush.class);
              Paintwork.Load load = world.paintwork().loadOf(wield.tool());
              Vec3 point =
                  wield.spot().map(Wield.Spot::point).orElse(wield.aim().ahead().at(brush.reach()));
              double height =
                  2
                      * Math.max(0.1, point.distance(eye))
                      * camera.getFrustumTop()
                      / camera.getFrustumNear();
              return new BrushRing(load.colourOf(brush), load.widthOf(brush) / 2 / height);
            });
  }
}
