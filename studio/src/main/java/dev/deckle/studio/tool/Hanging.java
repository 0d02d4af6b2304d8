package dev.deckle.studio.tool;

import dev.deckle.shared.component.sign.Signboard;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.Screen;
import java.util.List;
import java.util.stream.Stream;

/** Puts a screen on the surface that it is dropped on. */
public final class Hanging {
  private Hanging() {}

  /**
   * A signboard for the object under a pixel, which lies on its surface there and faces the
   * viewer's side.
   */
  public static Signboard on(
      Picking.Hit hit, Screen screen, Picking picking, Lens lens, Pixel pixel) {
    Vec3 back = lens.ray(pixel).direction().negated();
    List<Vec3> beside =
        Stream.of(new Pixel(pixel.x(), pixel.y() + 0.1), new Pixel(pixel.x() + 0.1, pixel.y()))
            .flatMap(near -> picking.on(hit.object(), lens.ray(near)).stream())
            .map(near -> near.point().minus(hit.point()).unit())
            .toList();
    Vec3 out = beside.size() == 2 ? beside.get(0).cross(beside.get(1)).unit() : back;
    Placement placement = hit.object().placement();
    Vec3 scale = placement.scale();
    Vec3 at = placement.toWorld().inverse().point(hit.point());
    // On a floor, its top is the side that is away from the viewer.
    Quat facing =
        Math.abs(out.y()) > 0.99
            ? Quat.facing(back.horizontal().negated())
                .times(Quat.around(Vec3.RIGHT, -90 * Math.signum(out.y())))
            : Quat.facing(out.negated());
    Signboard usual =
        hit.object()
            .component(Signboard.class)
            .orElseGet(
                () ->
                    Descriptor.with(
                        new Signboard(),
                        "width",
                        Numbers.round(Numbers.clamp(1 / Math.abs(scale.x()), 0.01, 1000), 3)));
    return new Signboard(
        Ref.to(screen),
        at.rounded(4),
        placement.pose().rotation().inverse().times(facing).degrees().rounded(1),
        usual.width(),
        usual.glow(),
        usual.reach());
  }
}
