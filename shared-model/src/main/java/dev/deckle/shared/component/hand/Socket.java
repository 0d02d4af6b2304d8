package dev.deckle.shared.component.hand;

import dev.deckle.shared.expression.Tag;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Unit;
import org.jspecify.annotations.Nullable;

@Doc(
    "Takes a loose object with a tag that is brought near it, or held over it in the view, and seats it.")
public record Socket(
    @Doc("What fits.") @Nullable Ref<Tag> takes,
    @Doc("Where the object's origin ends up, in this one's own space.")
        @Unit("m")
        @Range(min = -1000, max = 1000)
        Vec3 point,
    @Doc("How the object ends up turned, from this one.") @Unit("°") @Range(min = -360, max = 360)
        Vec3 rotation,
    @Doc("How near the object must come. At 0 the socket takes nothing.")
        @Label("Takes within")
        @Unit("m")
        @Range(min = 0, max = 100)
        @Live
        double radius,
    @Doc("The object cannot be taken out again.") @Label("Keeps it") boolean keeps)
    implements Component {
  public Socket() {
    this(null, Vec3.ZERO, Vec3.ZERO, 0.15, true);
  }

  /** In the socket's object's own space, at its final size. */
  public Pose seat(Vec3 scale) {
    return new Pose(point.times(scale), Quat.ofDegrees(rotation));
  }
}
