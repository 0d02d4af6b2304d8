package dev.deckle.shared.component.move;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;
import dev.deckle.shared.timeline.Easing;
import java.util.List;

@Doc("Moves the object along a path, carrying whatever stands on it.")
public record Mover(
    @Doc(
            "Where it goes, measured from where it starts along its own axes. The Points tool drags them.")
        @Unit("m")
        @Range(min = -100_000, max = 100_000)
        List<Vec3> points,
    @Doc("What it does at the last point.") Travels travels,
    @Doc("Its average speed between two stops.") @Unit("m/s") @Range(min = 0, max = 40) @Live
        double speed,
    @Doc("How it leaves one stop and comes to the next.") Easing easing,
    @Doc(
            "How long it stops at the start and at the end of its path. A loop only stops at the start.")
        @Label("Wait at ends")
        @Unit("s")
        @Range(min = 0, max = 3600)
        @Live
        double endWait,
    @Doc("How long it stops at each point between. At 0 it passes them without slowing.")
        @Label("Wait between")
        @Unit("s")
        @Range(min = 0, max = 3600)
        @Live
        double pointWait,
    @Doc("Otherwise it waits for a rule to start it.") boolean startsMoving,
    @Doc("Which side of it leads. One that turns stays upright.") Faces faces)
    implements Component {
  /** How a mover turns as it travels. */
  public enum Faces {
    @Doc("It does not turn.")
    AS_PLACED,
    @Doc("Its -Z leads, which is the way that cameras and spawners point.")
    @Label("-Z ahead")
    MINUS_Z,
    @Doc("Its +Z leads, which is the way that most imported characters face.")
    @Label("+Z ahead")
    PLUS_Z
  }

  /** The ways of following a path. */
  public enum Travels {
    @Doc("It stays at the last point.")
    ONCE,
    @Doc("It goes from the last point straight to the start, and round again.")
    @Label("In a loop")
    LOOP,
    @Doc("It comes back the way it went, and sets off again.")
    THERE_AND_BACK
  }

  public Mover {
    points = List.copyOf(points);
  }

  public Mover() {
    this(
        List.of(new Vec3(4, 0, 0)),
        Travels.THERE_AND_BACK,
        2,
        Easing.EASE_IN_AND_OUT,
        0.5,
        0,
        true,
        Faces.AS_PLACED);
  }

  public Mover withPoints(List<Vec3> changed) {
    return Descriptor.with(this, "points", changed);
  }
}
