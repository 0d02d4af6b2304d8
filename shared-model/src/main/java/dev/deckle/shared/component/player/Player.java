package dev.deckle.shared.component.player;

import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Unit;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@Doc("Where the player starts, and how they move. A level has one.")
public record Player(
    @Doc("Height against time from leaving the ground. The fall curve takes over at its end.")
        @Nullable Ref<Curve> jumpCurve,
    @Doc("Height against time from the start of a fall, going down from zero.")
        @Nullable Ref<Curve> fallCurve,
    @Doc("Walking speed.") @Unit("m/s") @Range(min = 0.1, max = 50) @Live double speed,
    @Doc("From the feet to the top of the head.") @Unit("m") @Range(min = 0.2, max = 10)
        double height,
    @Doc("Half the width.") @Unit("m") @Range(min = 0.05, max = 5) double radius,
    @Doc("The highest step that needs no jump.") @Unit("m") @Range(min = 0, max = 2)
        double stepHeight,
    @Doc(
            "How far under the level's lowest point the player, or any loose object, has fallen out of it.")
        @Label("Falls out at")
        @Unit("m")
        @Range(min = 0.1, max = 100_000)
        @Live
        double lostDepth)
    implements Component {
  public Player(
      @Nullable Ref<Curve> jumpCurve,
      @Nullable Ref<Curve> fallCurve,
      double speed,
      double height,
      double radius,
      double stepHeight) {
    this(jumpCurve, fallCurve, speed, height, radius, stepHeight, 20);
  }

  public Player() {
    this(null, null, 4, 1.75, 0.3, 0.3);
  }

  /** The object that is a level's player. */
  public static Optional<SceneObject> in(Level level) {
    return level.objects().stream().filter(object -> object.has(Player.class)).findFirst();
  }

  public double eyeHeight() {
    return height * 0.93;
  }
}
