package dev.deckle.shared;

import dev.deckle.shared.component.companion.CompanionKit;
import dev.deckle.shared.component.companion.CompanionPart;
import dev.deckle.shared.component.companion.PartSocket;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import java.util.ArrayList;
import java.util.List;

/** Companion kits made of boxes. */
public final class Kits {
  private Kits() {}

  /**
   * With some of each part. A companion of it is 60 cm tall, and its arms are modelled as right
   * ones.
   */
  public static CompanionKit boxes(Yard yard, int each) {
    List<CompanionPart> parts = new ArrayList<>();
    for (int i = 0; i < each; i++) {
      parts.add(
          Yard.with(
              part(
                  yard,
                  CompanionPart.Role.TORSO,
                  Shapes.box(Vec3.ONE.times(-0.1), Vec3.ONE.times(0.1))),
              "neck",
              socket(0, 0.1),
              "leftShoulder",
              socket(-0.1, 0.1),
              "rightShoulder",
              socket(0.1, 0.1),
              "hips",
              socket(0, -0.1)));
      parts.add(
          part(
              yard,
              CompanionPart.Role.HEAD,
              Shapes.box(new Vec3(-0.1, 0, -0.1), new Vec3(0.1, 0.2, 0.1))));
      parts.add(
          Yard.with(
              part(
                  yard,
                  CompanionPart.Role.RIGHT_ARM,
                  Shapes.box(new Vec3(0, -0.2, -0.02), new Vec3(0.04, 0, 0.02))),
              "hand",
              new Vec3(0.02, -0.2, 0)));
      parts.add(
          part(
              yard,
              CompanionPart.Role.LEGS,
              Shapes.box(new Vec3(-0.05, -0.2, -0.05), new Vec3(0.05, 0, 0.05))));
    }
    return yard.put(new CompanionKit().withParts(parts));
  }

  public static CompanionPart part(Yard yard, CompanionPart.Role role, Mesh mesh) {
    SceneObject holder = yard.model("Part " + Id.random(), mesh, Vec3.ZERO);
    yard.project = yard.project.without(holder.id());
    return Yard.with(
        new CompanionPart(),
        "role",
        role,
        "model",
        holder.component(Look.class).orElseThrow().model());
  }

  private static PartSocket socket(double x, double y) {
    return new PartSocket(new Vec3(x, y, 0), Vec3.ZERO);
  }
}
