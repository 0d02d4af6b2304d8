package dev.deckle.studio.tool.hand;

import dev.deckle.shared.component.hand.Guide;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.movement.Reach;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.studio.edit.Workpiece;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Pixel;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/** A slider or a hinge on trial, by its own spring and weight. It is no part of the project. */
public final class Tryout {
  private static final double TICK = 1.0 / Reach.TICKS_PER_SECOND;

  /** The share of its range within which it has arrived. */
  private static final double THERE = 0.002;

  private final Deque<Double> goals = new ArrayDeque<>();
  private Workpiece piece;
  private Guide guide;
  private double value;
  private double speed;
  private double spare;

  /** It must have a guide. */
  public Tryout(Workpiece piece) {
    this.piece = piece;
    guide = piece.guide().orElseThrow();
  }

  /** Goes on with the object as it now is. */
  public void follow(Workpiece changed) {
    piece = changed;
    guide = changed.guide().orElseThrow();
    value = guide.limited(value);
  }

  public Id object() {
    return piece.object().id();
  }

  public double value() {
    return value;
  }

  public boolean isMoving() {
    return !goals.isEmpty();
  }

  /** Puts it there at once. */
  public void set(double wanted) {
    goals.clear();
    speed = 0;
    value = guide.limited(wanted);
  }

  /** Takes it to each end and back. */
  public void play() {
    goals.clear();
    goals.addAll(List.of(guide.most(), guide.least(), 0.0));
  }

  /** Takes hold of a point of the world. What it gives is told where the pointer goes. */
  public Consumer<Pixel> grab(Vec3 point, Pixel start, Lens lens) {
    double first = value;
    Stroke stroke = new Stroke(new GuidePath(piece, guide, lens), point, lens, start);
    return at -> pullTo(first + stroke.to(at));
  }

  /** It springs back, or settles in a detent, as it does in the game. */
  public void letGo() {
    double goal = goals.isEmpty() ? value : goals.getLast();
    pullTo(guide.springsBack() ? 0 : guide.detentFor(goal).orElse(goal));
  }

  public void advance(double seconds) {
    for (spare += seconds; spare >= TICK; spare -= TICK) {
      if (!goals.isEmpty()) {
        step(guide.limited(goals.getFirst()));
      }
    }
  }

  /** The level with the object where the trial has it. */
  public Family posed(Family family, Arrangement level) {
    return value == 0
        ? family
        : level
            .object(object())
            .map(
                stored -> {
                  Pose pose = piece.poseAt(value);
                  Placement world =
                      new Placement(pose.position(), pose.rotation().degrees(), piece.scale());
                  return new Family(
                      level.withObjects(
                          Lists.with(
                              level.objects(),
                              level.objects().indexOf(stored),
                              stored.placed(
                                  family
                                      .parentOf(stored)
                                      .map(
                                          parent ->
                                              world.seenFrom(family.inWorld(parent).placement()))
                                      .orElse(world)))));
                })
            .orElse(family);
  }

  private void pullTo(double goal) {
    goals.clear();
    goals.add(goal);
  }

  private void step(double goal) {
    speed =
        Numbers.clamp(
            guide.carrying(piece.mass()).step(goal - value, speed, TICK),
            -guide.fastest(),
            guide.fastest());
    double next = guide.limited(value + speed * TICK);
    speed = (next - value) / TICK;
    value = next;
    double near = THERE * (guide.most() - guide.least());
    if (Math.abs(goal - value) <= near && Math.abs(speed) <= 10 * near) {
      value = goal;
      speed = 0;
      goals.removeFirst();
    }
  }
}
