package dev.deckle.studio.edit;

import dev.deckle.shared.component.companion.Companion;
import dev.deckle.shared.component.companion.CompanionKit;
import dev.deckle.shared.component.companion.CompanionPart;
import dev.deckle.shared.component.companion.PartSocket;
import dev.deckle.shared.io.glb.GlbWriter;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Ref;
import java.util.List;
import java.util.function.BiFunction;

/** Makes companion kits and their parts. */
public final class KitEdits {
  /**
   * How far in from the end of a part its joint or socket starts, as a share of its height, so that
   * no gap opens as it swings.
   */
  private static final double OVERLAP = 0.03;

  /** How far arms start out from the body, in degrees. */
  private static final double SPLAY = 14;

  private KitEdits() {}

  /**
   * A project's first kit comes with block-out parts, so that there is something to see at once.
   */
  public static Project add(Project project, CompanionKit kit, ModelEdits models) {
    Project changed = project;
    CompanionKit filled = kit;
    for (StarterParts.Starter starter :
        project.all(CompanionKit.class).isEmpty()
            ? StarterParts.all()
            : List.<StarterParts.Starter>of()) {
      Id id = Id.random();
      changed =
          models.add(
              changed, id, starter.name(), GlbWriter.write(starter.shape().mesh()), List.of());
      filled =
          withPart(
              filled,
              part(
                  starter.role(),
                  changed.find(id, Model.class).orElseThrow(),
                  starter.shape().mesh().bounds()));
    }
    return changed.with(filled);
  }

  public static CompanionKit withPart(CompanionKit kit, CompanionPart part) {
    return kit.withParts(
        Lists.plus(kit.parts(), Names.renamed(part, Names.unique(part.name(), kit.parts()))));
  }

  /** Its joint and its sockets are where the box round its model suggests. */
  public static CompanionPart part(CompanionPart.Role role, Model model, Bounds box) {
    Vec3 inset = Vec3.UP.times(OVERLAP * box.size().y());
    Vec3 top = box.centre().withAxis(1, box.max().y()).minus(inset).rounded(3);
    Vec3 bottom = box.centre().withAxis(1, box.min().y()).plus(inset).rounded(3);
    Vec3 chest = top.towards(bottom, 0.15);
    boolean torso = role == CompanionPart.Role.TORSO;
    BiFunction<Vec3, Double, PartSocket> socket =
        (point, roll) ->
            torso ? new PartSocket(point.rounded(3), Vec3.BACK.times(roll)) : new PartSocket();
    return new CompanionPart(
        Id.random(),
        model.name(),
        role,
        true,
        Ref.to(model),
        Colour.WHITE,
        1,
        Vec3.ZERO,
        torso ? Vec3.ZERO : role == CompanionPart.Role.HEAD ? bottom : top,
        role.isArm() ? bottom : Vec3.ZERO,
        socket.apply(top, 0.0),
        socket.apply(chest.withAxis(0, box.min().x()), -SPLAY),
        socket.apply(chest.withAxis(0, box.max().x()), SPLAY),
        socket.apply(bottom, 0.0));
  }

  /** Adds an object that is a companion, of the first kit that there is or else of a new one. */
  static Project addCompanion(
      Project project, Arrangement level, SceneObject blank, ModelEdits models) {
    Project ready =
        project.all(CompanionKit.class).isEmpty()
            ? add(project, NewObjects.asset(CompanionKit.class, project), models)
            : project;
    return ready.with(
        level.with(
            blank.with(
                Descriptor.with(
                    new Companion(), "kit", Ref.to(ready.all(CompanionKit.class).get(0))))));
  }
}
