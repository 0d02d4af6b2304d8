package dev.deckle.runtime.physics;

import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Dynamic bodies that are welded into one, or a single one. Bullet's solver leaves a chain of welds
 * bent and trembling, so after each step they are put back into shape, with the momentum that it
 * gave them.
 */
public final class Assembly {
  /** A body, and its pose from the anchor's, or with no anchor, from the first member's. */
  record Member(RigidBody body, Pose place) {}

  /** The most that one member outweighs another by, as far as the solver knows. */
  private static final double MOST_RATIO = 6;

  /** The kilograms that each member of one that cannot move seems to weigh. */
  private static final double ROOTED = 2000;

  private final List<Member> members;
  private final @Nullable RigidBody anchor;

  /**
   * @param anchor what they are welded to that does not give way
   */
  Assembly(List<Member> members, @Nullable RigidBody anchor) {
    this.members = members;
    this.anchor = anchor;
  }

  static Assembly of(RigidBody alone) {
    return new Assembly(List.of(new Member(alone, Pose.ORIGIN)), null);
  }

  public List<RigidBody> bodies() {
    return members.stream().map(Member::body).toList();
  }

  /** Whether it is welded to something that is not free. */
  public boolean isAnchored() {
    return anchor != null;
  }

  public double mass() {
    return members.stream().mapToDouble(member -> member.body.ownMass).sum();
  }

  /** How far its furthest member is from the centre of mass. */
  public double spread() {
    Vec3 centre = movement().point();
    return members.stream()
        .mapToDouble(member -> member.body.centreOfMass().distance(centre))
        .max()
        .orElse(0);
  }

  /** Of the whole, at its centre of mass. */
  public Movement movement() {
    return members.size() == 1
        ? members.get(0).body.movement()
        : blend(members.stream().map(member -> member.body.movement()).toList());
  }

  /** Wakes it, and sets it going as one. */
  public void move(Movement movement) {
    for (Member member : members) {
      member.body.wake();
      member.body.move(movement);
    }
  }

  void ballast() {
    double least =
        isRooted()
            ? ROOTED
            : members.stream().mapToDouble(member -> member.body.ownMass).max().orElseThrow()
                / MOST_RATIO;
    members.forEach(member -> member.body.ballast(least));
  }

  /** Its members and its anchor. */
  Set<RigidBody> whole() {
    return Stream.concat(bodies().stream(), Stream.ofNullable(anchor)).collect(Collectors.toSet());
  }

  boolean isAwake() {
    return members.stream().anyMatch(member -> member.body.isAwake());
  }

  /**
   * @param fall the speed that gravity will add in the step
   */
  void beforeStep(Vec3 fall) {
    if (anchor == null || !isRooted()) {
      return;
    }
    Movement carried = anchor.movement();
    if (!carried.equals(Movement.NONE)) {
      members.forEach(member -> member.body.wake());
    }
    if (isAwake()) {
      members.forEach(
          member -> member.body.quietly(() -> member.body.move(carried.plus(fall.negated()))));
    }
  }

  void afterStep() {
    if (!isAwake()) {
      return;
    }
    Pose frame = anchor == null ? bestFrame() : anchor.pose();
    members.forEach(member -> member.body.place(frame.toWorld(member.place)));
    Movement movement = anchor == null ? movement() : anchor.movement();
    members.forEach(member -> member.body.quietly(() -> member.body.move(movement)));
  }

  private boolean isRooted() {
    return anchor != null && !anchor.isDynamic();
  }

  /** The first member's pose that leaves all of them nearest to where the step has put them. */
  private Pose bestFrame() {
    Pose first = members.get(0).body.pose();
    Movement error =
        blend(
            members.stream()
                .map(
                    member ->
                        Movement.between(
                            member.body.centred(first.toWorld(member.place)),
                            member.body.centred(member.body.pose()),
                            1))
                .toList());
    Quat turn = Quat.around(error.spin().unit(), Math.toDegrees(error.spin().length()));
    Vec3 centre = error.point().minus(error.velocity());
    return new Pose(
        error.point().plus(turn.turn(first.position().minus(centre))),
        turn.times(first.rotation()).unit());
  }

  /**
   * The one movement that has the momentum of each member's own, which is at its centre of mass.
   */
  private Movement blend(List<Movement> own) {
    double mass = members.stream().mapToDouble(member -> member.body.mass()).sum();
    Vec3 centre = Vec3.ZERO;
    Vec3 velocity = Vec3.ZERO;
    for (int i = 0; i < own.size(); i++) {
      double share = members.get(i).body.mass() / mass;
      centre = centre.plus(own.get(i).point().times(share));
      velocity = velocity.plus(own.get(i).velocity().times(share));
    }
    Vec3 momentum = Vec3.ZERO;
    Vec3[] inertia = {Vec3.ZERO, Vec3.ZERO, Vec3.ZERO};
    for (int i = 0; i < own.size(); i++) {
      RigidBody body = members.get(i).body;
      double ownInertia = body.inertia();
      Vec3 arm = own.get(i).point().minus(centre);
      momentum =
          momentum
              .plus(own.get(i).spin().times(ownInertia))
              .plus(arm.cross(own.get(i).velocity()).times(body.mass()));
      for (int axis = 0; axis < 3; axis++) {
        Vec3 about = Vec3.ZERO.withAxis(axis, 1);
        inertia[axis] =
            inertia[axis]
                .plus(about.times(ownInertia))
                .plus(arm.cross(about.cross(arm)).times(body.mass()));
      }
    }
    return new Movement(
        centre,
        velocity,
        members.get(0).body.isFlat()
            ? Vec3.BACK.times(momentum.z() / inertia[2].z())
            : solve(inertia, momentum));
  }

  /** Cramer's rule. */
  private static Vec3 solve(Vec3[] columns, Vec3 sum) {
    Vec3 first = columns[1].cross(columns[2]);
    return new Vec3(
            sum.dot(first),
            sum.dot(columns[2].cross(columns[0])),
            sum.dot(columns[0].cross(columns[1])))
        .times(1 / columns[0].dot(first));
  }
}
