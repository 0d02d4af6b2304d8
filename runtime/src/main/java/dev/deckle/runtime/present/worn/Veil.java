package dev.deckle.runtime.present.worn;

import com.jme3.math.Vector4f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import dev.deckle.runtime.present.material.DrawnSpace;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.screen.shown.Layer;
import java.util.List;

/** A box round the head, which tints, darkens and narrows all that is seen through it. */
final class Veil {
  /**
   * Degrees from straight ahead that stay clear: beyond any headset's edge, and at the narrowest.
   */
  private static final double WIDEST = 65;

  private static final double NARROWEST = 10;

  private final DrawnSpace space;
  private final Geometry box = new Geometry("veil", new com.jme3.scene.shape.Box(1, 1, 1));

  Veil(DrawnSpace space, Materials materials) {
    this.space = space;
    box.setMaterial(materials.create("Veil"));
    box.setCullHint(Spatial.CullHint.Always);
    space.attachChild(box);
  }

  void show(Pose head, List<Layer.Tint> tints, Comfort comfort) {
    Vector4f colour = over(new Vector4f(), Colour.BLACK, comfort.darkness());
    for (Layer.Tint tint : tints) {
      colour = over(colour, tint.colour(), Numbers.clamp(tint.opacity(), 0, 1));
    }
    double narrowing = comfort.narrowing();
    box.setCullHint(
        colour.w > 0 || narrowing > 0 ? Spatial.CullHint.Never : Spatial.CullHint.Always);
    box.getMaterial().setVector4("Tint", colour);
    box.getMaterial()
        .setFloat(
            "Opening",
            (float)
                Math.toRadians(narrowing > 0 ? WIDEST + (NARROWEST - WIDEST) * narrowing : 180));
    space.put(box, head);
  }

  private static Vector4f over(Vector4f under, Colour colour, double opacity) {
    return under.interpolateLocal(
        new Vector4f(colour.red() / 255f, colour.green() / 255f, colour.blue() / 255f, 1),
        (float) opacity);
  }
}
