package dev.deckle.shared.component.player;

import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.movement.Build;
import dev.deckle.shared.movement.Crouch;
import dev.deckle.shared.movement.JumpArc;
import dev.deckle.shared.movement.JumpMode;
import dev.deckle.shared.movement.Sweep;
import dev.deckle.shared.movement.Walker;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Unit;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

@Doc("Where the player starts, and how they move. A level has one.")
public record Player(
    @Doc("How the level is seen and steered.") View view,
    @Doc("How far behind the player the camera is, where no wall is in the way.")
        @Unit("m")
        @Range(min = 0.5, max = 100)
        @Live
        double followDistance,
    @Doc("How far from the player's plane the camera is.")
        @Label("Side distance")
        @Unit("m")
        @Range(min = 0.5, max = 500)
        @Live
        double sideDistance,
    @Doc("How far above the player's eyes the middle of the picture is.")
        @Unit("m")
        @Range(min = -20, max = 20)
        @Live
        double cameraHeight,
    @Doc("How far the picture moves ahead of the way that the player faces.")
        @Label("Look-ahead")
        @Unit("m")
        @Range(min = 0, max = 50)
        @Live
        double lookAhead,
    @Doc("How long the camera takes to catch up. At 0 it is fixed to the player.")
        @Unit("s")
        @Range(min = 0, max = 5)
        @Live
        double smoothing,
    @Doc("The angle from the top of the picture to the bottom.")
        @Unit("°")
        @Range(min = 5, max = 140)
        @Live
        double fieldOfView,
    @Doc("Running speed.") @Unit("m/s") @Range(min = 0.1, max = 50) @Live double speed,
    @Doc("Height against time from leaving the ground. The fall curve takes over at its end.")
        @Nullable Ref<Curve> jumpCurve,
    @Doc("Height against time from the start of a fall, going down from zero.")
        @Nullable Ref<Curve> fallCurve,
    @Doc("What holding the jump button does.") JumpMode jumpMode,
    @Doc("A shorter press counts as this long, so that a tap gives a proper hop.")
        @Label("Shortest press")
        @Unit("s")
        @Range(min = 0, max = 10)
        @Live
        double shortestJump,
    @Doc("Holding the button for longer adds no more height.")
        @Unit("s")
        @Range(min = 0, max = 10)
        @Live
        double longestHold,
    @Doc("How long after running off a ledge a jump still counts.")
        @Unit("s")
        @Range(min = 0, max = 2)
        @Live
        double coyoteTime,
    @Doc("How long before landing a press still makes a jump.")
        @Unit("s")
        @Range(min = 0, max = 2)
        @Live
        double jumpBuffer,
    @Doc("The head's height from standing, on its way down from zero.") @IfEmpty("No crouching")
        @Nullable Ref<Curve> crouchCurve,
    @Doc("The head's height from standing, on its way back up to zero.") @IfEmpty("No crouching")
        @Nullable Ref<Curve> standCurve,
    @Doc("The speed when fully crouched, as a share of the running speed.")
        @Range(min = 0, max = 2)
        @Live
        double crouchPace,
    @Doc("From the feet to the top of the head.") @Unit("m") @Range(min = 0.2, max = 10)
        double height,
    @Doc("Half the width.") @Unit("m") @Range(min = 0.05, max = 5) double radius,
    @Doc("The highest step that needs no jump.") @Unit("m") @Range(min = 0, max = 2)
        double stepHeight,
    @Doc("The player slides down anything steeper.") @Unit("°") @Range(min = 5, max = 75)
        double steepestSlope,
    @Doc("How hard the player pushes loose objects.")
        @Unit("N")
        @Range(min = 0, max = 100_000)
        @Live
        double strength,
    @Doc(
            "How far beyond the level's lowest or highest point the player, or any loose object, has fallen out of it.")
        @Label("Falls out at")
        @Unit("m")
        @Range(min = 0.1, max = 100_000)
        @Live
        double lostDepth,
    @Doc("About how far a teleport goes in VR. It never goes higher than a jump.")
        @Unit("m")
        @Range(min = 0.5, max = 100)
        @Live
        double teleportRange)
    implements Component, Conditional {
  /** Where the camera is. */
  public enum View {
    @Doc("Through the player's eyes.")
    FIRST_PERSON,
    @Doc("From behind the player, turned by the mouse.")
    FOLLOW,
    @Doc("From the side, looking along -Z. The player and every loose body stay in their plane.")
    @Label("Side-on")
    SIDE_ON
  }

  /** The eyes' share of the standing height. */
  private static final double EYES = 0.93;

  public Player(
      @Nullable Ref<Curve> jumpCurve,
      @Nullable Ref<Curve> fallCurve,
      double speed,
      double height,
      double radius,
      double stepHeight) {
    this(
        View.FIRST_PERSON,
        5,
        6,
        0.4,
        1.5,
        0.12,
        62,
        speed,
        jumpCurve,
        fallCurve,
        JumpMode.CUT_SHORT,
        0.12,
        0.35,
        0.1,
        0.12,
        null,
        null,
        0.5,
        height,
        radius,
        stepHeight,
        50,
        500,
        20,
        6);
  }

  public Player() {
    this(null, null, 4, 1.75, 0.3, 0.3);
  }

  /** The object that is a level's player. */
  public static Optional<SceneObject> in(Level level) {
    return level.objects().stream().filter(object -> object.has(Player.class)).findFirst();
  }

  @Override
  public boolean uses(String field) {
    return switch (field) {
      case "followDistance" -> view == View.FOLLOW;
      case "teleportRange" -> view == View.FIRST_PERSON;
      case "sideDistance", "lookAhead" -> view == View.SIDE_ON;
      case "cameraHeight", "smoothing" -> view != View.FIRST_PERSON;
      case "longestHold" -> jumpMode == JumpMode.EXTEND;
      case "crouchPace" -> crouchCurve != null;
      default -> true;
    };
  }

  public boolean crouches() {
    return crouchCurve != null && standCurve != null;
  }

  public double eyeHeight() {
    return height * EYES;
  }

  /** Empty where the jump or the fall curve is missing. */
  public Optional<JumpArc> arc(Function<Ref<Curve>, Optional<Curve>> curves) {
    return Optional.ofNullable(jumpCurve)
        .flatMap(curves)
        .flatMap(
            jump ->
                Optional.ofNullable(fallCurve)
                    .flatMap(curves)
                    .map(fall -> new JumpArc(jump, fall, jumpMode, shortestJump, longestHold)));
  }

  /** The controller for a world. The game and the jump checks both start from this. */
  public Optional<Walker> walker(Function<Ref<Curve>, Optional<Curve>> curves, Sweep world) {
    Crouch crouch =
        Optional.ofNullable(crouchCurve)
            .flatMap(curves)
            .flatMap(
                down ->
                    Optional.ofNullable(standCurve).flatMap(curves).map(up -> new Crouch(down, up)))
            .orElse(null);
    return arc(curves)
        .map(
            arc ->
                new Walker(
                    view == View.SIDE_ON ? world.flattened() : world,
                    new Build(
                        arc,
                        crouch,
                        height,
                        radius,
                        stepHeight,
                        steepestSlope,
                        coyoteTime,
                        jumpBuffer,
                        crouchPace)));
  }
}
