package dev.deckle.shared.figurine;

import dev.deckle.shared.component.companion.CompanionPart;
import dev.deckle.shared.component.companion.PartSocket;
import dev.deckle.shared.component.companion.Sway;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * A companion that has been put together. It stands on its origin and faces along -Z. Each part
 * hangs from the torso as that is at the same moment, so none can drift.
 */
public final class Figurine {
  /**
   * One part at one moment. The mesh is at its model's size, and the pose is that of its origin.
   */
  public record Posed(Limb limb, Mesh mesh, Pose pose) {
    public Affine toCompanion() {
      return Affine.of(pose, Vec3.ONE.times(limb.part().size()));
    }

    Vec3 point(Vec3 modelled) {
      return pose.toWorld(modelled.times(limb.part().size()));
    }
  }

  private record Hung(Limb limb, IntFunction<Vec3> socket, Quat turn) {}

  /** In degrees. */
  private static final double ARM_HELD_OUT = 75;

  private static final double ARMS_UP = 125;

  private final Sway sway;
  private final Limb torso;
  private final List<Hung> hung;
  private final Vec3 heart;
  private final Bounds bounds;

  Figurine(Sway sway, Limb torso, List<Limb> others) {
    this.sway = sway;
    this.torso = torso;
    hung =
        others.stream()
            .map(
                limb -> {
                  PartSocket socket = torso.part().socket(limb.place());
                  return new Hung(
                      limb, torso.reel.track(socket.point()), Quat.ofDegrees(socket.turn()));
                })
            .toList();
    Bounds round =
        Bounds.around(
            assemble(Pose.ORIGIN, 0, place -> Quat.NONE).stream()
                .flatMap(each -> each.mesh.bounds().corners().stream().map(each::point))
                .toList());
    heart = Vec3.UP.times(-round.min().y());
    bounds = new Bounds(round.min().plus(heart), round.max().plus(heart));
  }

  /** The box round it at rest. */
  public Bounds bounds() {
    return bounds;
  }

  /** Its parts with no sway at all, the torso first. */
  public List<Posed> atRest() {
    return assemble(Pose.ORIGIN.movedBy(heart), 0, place -> Quat.NONE);
  }

  /** Its parts, the torso first. */
  public List<Posed> pose(Mood mood) {
    double phase = phaseOf(mood);
    double wave = StrictMath.sin(2 * Math.PI * phase);
    /* A quarter of a beat behind, as loose things are. */
    double lag = -StrictMath.cos(2 * Math.PI * phase);
    double lean = sway.lean() * mood.hurry();
    Pose body =
        new Pose(
            heart.plus(Vec3.UP.times(sway.bob() * (1 + wave))), Quat.around(Vec3.RIGHT, -lean));
    return assemble(
        body,
        frameOf(mood),
        place ->
            switch (place) {
              case HEAD ->
                  Quat.around(Vec3.RIGHT, lean * 0.7 + 15 * mood.cheer())
                      .times(Quat.around(Vec3.BACK, sway.head() * lag));
              case LEFT_ARM -> arm(-1, lag, -lean, mood.cheer());
              case RIGHT_ARM ->
                  mood.carry() == 0
                      ? arm(1, lag, -lean, mood.cheer())
                      : arm(1, lag, -lean, mood.cheer())
                          .towards(Quat.around(Vec3.RIGHT, ARM_HELD_OUT + lean), mood.carry());
              case LEGS, TORSO -> Quat.around(Vec3.RIGHT, sway.legs() * lag - lean);
            });
  }

  /** Where it carries things: in its right hand, or with no such arm, in front of it. */
  public Vec3 hand(Mood mood) {
    int frame = frameOf(mood);
    return pose(mood).stream()
        .filter(each -> each.limb.place() == CompanionPart.Role.RIGHT_ARM)
        .findFirst()
        .map(arm -> arm.point(arm.limb.hand.apply(frame)))
        .orElseGet(() -> heart.withAxis(2, bounds.min().z()));
  }

  private int frameOf(Mood mood) {
    return Math.min((int) (phaseOf(mood) * Reel.FRAMES), Reel.FRAMES - 1);
  }

  private double phaseOf(Mood mood) {
    double beats = mood.seconds() / Math.max(sway.beat(), 0.1);
    return beats - Math.floor(beats);
  }

  private Quat arm(int side, double swing, double forwards, double cheer) {
    return Quat.around(Vec3.RIGHT, forwards)
        .times(Quat.around(Vec3.BACK, side * (sway.arms() * (1 + swing) / 2 + ARMS_UP * cheer)));
  }

  private List<Posed> assemble(Pose body, int frame, Function<CompanionPart.Role, Quat> swing) {
    List<Posed> parts = new ArrayList<>(hung.size() + 1);
    Posed trunk = hang(torso, body.position(), body.rotation(), frame);
    parts.add(trunk);
    for (Hung each : hung) {
      parts.add(
          hang(
              each.limb,
              trunk.point(each.socket.apply(frame)),
              body.rotation().times(swing.apply(each.limb.place())).times(each.turn),
              frame));
    }
    return parts;
  }

  private static Posed hang(Limb limb, Vec3 socket, Quat swing, int frame) {
    Quat rotation = swing.times(limb.turn);
    return new Posed(
        limb,
        limb.reel.frame(frame),
        new Pose(
            socket.minus(rotation.turn(limb.joint.apply(frame).times(limb.part().size()))),
            rotation));
  }
}
