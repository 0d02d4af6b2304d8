package dev.deckle.shared.component.joint;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.schema.Unit;
import org.jspecify.annotations.Nullable;

@Doc(
    "Joins the object's Body, or else the nearest above it, to another object or to the world. For more joints, give it children that have one each.")
public record Joint(
    @Doc("How it lets the two move.") Kind kind,
    @Doc("What it is joined to. That needs no Body.") @Label("Joined to") @IfEmpty("The world")
        @Nullable Ref<Thing> to,
    @Doc("Where it holds, in this object's own space. The Points tool drags it.")
        @Unit("m")
        @Range(min = -100_000, max = 100_000)
        Vec3 point,
    @Doc("Where the other end is fixed, measured from the point along this object's axes.")
        @Label("Far end")
        @Unit("m")
        @Range(min = -100_000, max = 100_000)
        Vec3 worldEnd,
    @Doc("Where the other end holds, in the other object's own space.")
        @Label("Far point")
        @Unit("m")
        @Range(min = -100_000, max = 100_000)
        Vec3 farPoint,
    @Doc("At 0, it is as long as it is placed. A rule can wind it in or out.")
        @Unit("m")
        @Range(min = 0, max = 10_000)
        @Live
        double length,
    @Doc("How hard it pulls for each metre that it is stretched.")
        @Unit("N/m")
        @Range(min = 0, max = 1_000_000)
        @Live
        double stiffness,
    @Doc("How quickly its bouncing dies away.") @Unit("N·s/m") @Range(min = 0, max = 100_000) @Live
        double damping,
    @Doc("Which of this object's axes it turns about.") Axis axis,
    @Doc("Whether it can only turn so far.") boolean limited,
    @Doc("How far it can turn clockwise, seen from the axis's tip.")
        @Label("Least angle")
        @Unit("°")
        @Range(min = -175, max = 0)
        double least,
    @Doc("How far it can turn anticlockwise.")
        @Label("Most angle")
        @Unit("°")
        @Range(min = 0, max = 175)
        double most,
    @Doc("How hard its motor turns it. At 0 it has none, and with no speed it is a brake.")
        @Label("Motor torque")
        @Unit("N·m")
        @Range(min = 0, max = 1_000_000)
        @Live
        double torque,
    @Doc("How fast its motor turns it, anticlockwise.")
        @Unit("°/s")
        @Range(min = -3600, max = 3600)
        @Live
        double motorSpeed,
    @Doc("The force that breaks it. A kilogram weighs about 10 N. At 0 it never breaks.")
        @Unit("N")
        @Range(min = 0, max = 100_000_000)
        @Live
        double breaksAt,
    @Doc("What it is drawn in.") @Live Colour colour,
    @Doc("How thick it is drawn. At 0 it is unseen.") @Unit("m") @Range(min = 0, max = 2)
        double thickness)
    implements Component, Conditional {
  /** The ways of joining. */
  public enum Kind {
    @Doc("Keeps the two ends from going further apart than its length.")
    ROPE,
    @Doc("Pins the two together at a point, free to turn every way.")
    BALL,
    @Doc("Lets it turn about one axis, as a door or a wheel does.")
    HINGE,
    @Doc("Pulls and pushes the two ends towards its length.")
    SPRING
  }

  /** One of an object's own axes. */
  public enum Axis {
    X,
    Y,
    Z;

    public Vec3 direction() {
      return this == X ? Vec3.RIGHT : this == Y ? Vec3.UP : Vec3.BACK;
    }
  }

  public Joint() {
    this(
        Kind.ROPE,
        null,
        Vec3.ZERO,
        Vec3.UP.times(2),
        Vec3.ZERO,
        0,
        200,
        5,
        Axis.Y,
        false,
        -90,
        90,
        0,
        0,
        0,
        new Colour(0xb08850),
        0.04);
  }

  /** Whether it has two ends and is drawn between them. */
  public boolean isCord() {
    return kind == Kind.ROPE || kind == Kind.SPRING;
  }

  public Vec3 nearEnd(Placement own) {
    return own.toWorld().point(point);
  }

  /** Both placements are in the world's space. The other is null for the world. */
  public Vec3 farEnd(Placement own, @Nullable Placement other) {
    if (!isCord()) {
      return nearEnd(own);
    }
    return other == null
        ? nearEnd(own).plus(own.pose().rotation().turn(worldEnd))
        : other.toWorld().point(farPoint);
  }

  @Override
  public boolean uses(String field) {
    return switch (field) {
      case "worldEnd" -> isCord() && to == null;
      case "farPoint" -> isCord() && to != null;
      case "length", "colour", "thickness" -> isCord();
      case "stiffness", "damping" -> kind == Kind.SPRING;
      case "axis", "limited", "torque", "motorSpeed" -> kind == Kind.HINGE;
      case "least", "most" -> kind == Kind.HINGE && limited;
      default -> true;
    };
  }
}
