package dev.deckle.shared.math;

/** A position and a rotation, with no scale. */
public record Pose(Vec3 position, Quat rotation) {
  public static final Pose ORIGIN = new Pose(Vec3.ZERO, Quat.NONE);

  public Vec3 toWorld(Vec3 local) {
    return position.plus(rotation.turn(local));
  }

  public Pose toWorld(Pose local) {
    return new Pose(toWorld(local.position), rotation.times(local.rotation));
  }

  public Vec3 toLocal(Vec3 world) {
    return rotation.inverse().turn(world.minus(position));
  }

  public Ray toLocal(Ray world) {
    return new Ray(toLocal(world.origin()), rotation.inverse().turn(world.direction()));
  }

  public Plane toLocal(Plane world) {
    return new Plane(toLocal(world.point()), rotation.inverse().turn(world.normal()));
  }

  public Pose toLocal(Pose world) {
    return new Pose(toLocal(world.position), rotation.inverse().times(world.rotation));
  }

  public Pose movedBy(Vec3 offset) {
    return new Pose(position.plus(offset), rotation);
  }

  public Pose towards(Pose other, double share) {
    return new Pose(
        position.towards(other.position, share), rotation.towards(other.rotation, share));
  }

  public Ray ahead() {
    return new Ray(position, rotation.turn(Vec3.FORWARD));
  }
}
