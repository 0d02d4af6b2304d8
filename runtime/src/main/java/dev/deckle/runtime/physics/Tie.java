package dev.deckle.runtime.physics;

import com.jme3.bullet.RotationOrder;
import com.jme3.bullet.joints.Constraint;
import com.jme3.bullet.joints.New6Dof;
import com.jme3.bullet.joints.Point2PointJoint;
import com.jme3.bullet.joints.motors.MotorParam;
import com.jme3.bullet.joints.motors.RotationMotor;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;

/**
 * A constraint between two bodies, at least one of them dynamic. Points and frames are in each
 * one's own space.
 */
public final class Tie {
  private static final int ALONG_X = 0;
  private static final int ABOUT_X = 3;
  static final int ITERATIONS = 40;

  /** The share of a rope's or a hinge's error that is mended in one step. */
  private static final float FIRMNESS = 0.8f;

  final Constraint bullet;
  private final boolean collides;

  private Tie(Constraint bullet, boolean collides) {
    this.bullet = bullet;
    this.collides = collides;
    bullet.overrideIterations(ITERATIONS);
    if (!collides) {
      bullet.setCollisionBetweenLinkedBodies(false);
    }
  }

  public static Tie ball(RigidBody one, Vec3 onOne, RigidBody other, Vec3 onOther) {
    return new Tie(
        new Point2PointJoint(
            one.bullet, other.bullet, one.fromCentre(onOne), other.fromCentre(onOther)),
        false);
  }

  /** Holds the other body at a pose from the first one's, by a point on the first. */
  static Tie weld(RigidBody one, Vec3 onOne, RigidBody other, Pose place) {
    Pose seam = Pose.ORIGIN.movedBy(onOne);
    New6Dof joint = sixWays(one, seam, other, place.toLocal(seam));
    for (int way = 0; way < 6; way++) {
      limit(joint, way, 0, 0);
    }
    return new Tie(joint, false);
  }

  /** Turns about the X of both frames. */
  public static Tie hinge(RigidBody one, Pose onOne, RigidBody other, Pose onOther) {
    New6Dof joint = sixWays(one, onOne, other, onOther);
    for (int way = 0; way < 6; way++) {
      limit(joint, way, 0, 0);
    }
    free(joint, ABOUT_X);
    return new Tie(joint, false);
  }

  /**
   * Bullet has no rope, so this is a stop along the line between the points as they are now. It is
   * good for one step.
   */
  public static Tie rope(RigidBody one, Vec3 onOne, RigidBody other, Vec3 onOther, double length) {
    Pose first = one.pose();
    Pose second = other.pose();
    Quat line = alongX(second.toWorld(onOther).minus(first.toWorld(onOne)));
    New6Dof joint =
        sixWays(
            one,
            new Pose(onOne, first.rotation().inverse().times(line)),
            other,
            new Pose(onOther, second.rotation().inverse().times(line)));
    for (int way = 0; way < 6; way++) {
      free(joint, way);
    }
    limit(joint, ALONG_X, -1000, length);
    return new Tie(joint, true);
  }

  /**
   * Lets a body slide along or turn about the X of a frame, from where it is now in the world. It
   * is good for one step.
   *
   * @param back how far it may go backwards, in metres or degrees; not above 0
   * @param force in newtons or newton metres, to keep it at its speed
   */
  public static Tie rail(
      RigidBody body,
      Pose frame,
      boolean turns,
      double back,
      double ahead,
      double speed,
      double force) {
    Pose inWorld = body.pose().toWorld(frame);
    New6Dof joint =
        new New6Dof(
            body.bullet,
            body.fromCentre(frame.position()),
            Jme.vector(inWorld.position()),
            body.fromAxes(frame.rotation()),
            Jme.rotation(inWorld.rotation()).toRotationMatrix(),
            RotationOrder.XYZ);
    for (int way = 0; way < 6; way++) {
      limit(joint, way, 0, 0);
    }
    Tie tie = new Tie(joint, true);
    if (turns) {
      // Bullet measures the world's turn from the body, and only within half a turn.
      tie.limitTurn(-Math.min(ahead, 90), Math.min(-back, 90));
      tie.drive(-speed, force);
    } else {
      limit(joint, ALONG_X, back, ahead);
      joint.getTranslationMotor().setMotorEnabled(ALONG_X, force > 0);
      joint.set(MotorParam.TargetVelocity, ALONG_X, (float) -speed);
      joint.set(MotorParam.MaxMotorForce, ALONG_X, (float) force);
    }
    return tie;
  }

  /** A rotation that points X in a direction. */
  public static Quat alongX(Vec3 direction) {
    return Quat.facing(direction).times(Quat.around(Vec3.UP, 90));
  }

  /** How far a hinge's first body may turn, in degrees anticlockwise. */
  public void limitTurn(double least, double most) {
    limit((New6Dof) bullet, ABOUT_X, Math.toRadians(least), Math.toRadians(most));
  }

  /** Drives a hinge's first body at degrees a second, with newton metres. */
  public void drive(double speed, double torque) {
    RotationMotor motor = ((New6Dof) bullet).getRotationMotor(0);
    motor.setMotorEnabled(torque > 0);
    motor.set(MotorParam.TargetVelocity, (float) Math.toRadians(speed));
    motor.set(MotorParam.MaxMotorForce, (float) torque);
  }

  /** In newton seconds, within one step. */
  public void breakAbove(double impulse) {
    bullet.setBreakingImpulseThreshold((float) impulse);
  }

  public boolean isBroken() {
    return !bullet.isEnabled();
  }

  void undo() {
    if (!collides) {
      bullet.setCollisionBetweenLinkedBodies(true);
    }
    bullet.destroy();
  }

  private static New6Dof sixWays(RigidBody one, Pose onOne, RigidBody other, Pose onOther) {
    return new New6Dof(
        one.bullet,
        other.bullet,
        one.fromCentre(onOne.position()),
        other.fromCentre(onOther.position()),
        one.fromAxes(onOne.rotation()),
        other.fromAxes(onOther.rotation()),
        RotationOrder.XYZ);
  }

  private static void limit(New6Dof joint, int way, double least, double most) {
    joint.set(MotorParam.LowerLimit, way, (float) least);
    joint.set(MotorParam.UpperLimit, way, (float) most);
    joint.set(MotorParam.StopErp, way, FIRMNESS);
  }

  /** Bullet takes crossed limits to mean none. */
  private static void free(New6Dof joint, int way) {
    limit(joint, way, 1, -1);
  }
}
