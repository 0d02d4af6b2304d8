package dev.deckle.runtime.mechanic.glue;

import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Dab;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.ToolMechanic;
import dev.deckle.runtime.sim.Wield;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.glue.Glue;
import dev.deckle.shared.geometry.mesh.Triangle;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Shows where the glue would leave a blob, and leaves one at a tap. */
public final class Dabbing extends ToolMechanic<Glue> {
  /** In metres: how far a spot may be from the face that it is on. */
  private static final double SLACK = 0.001;

  private final World world;

  public Dabbing(World world) {
    super(world, Glue.class);
    this.world = world;
  }

  @Override
  public void beforePhysics(InputFrame input) {
    world.dabs().aim(null);
    super.beforePhysics(input);
  }

  @Override
  protected void aim(Wield wield, Glue settings) {
    dab(wield, settings).ifPresent(world.dabs()::aim);
  }

  @Override
  protected void press(Wield wield, Glue settings) {
    dab(wield, settings).ifPresent(dab -> world.emit(new SimEvent.Dabbed(dab)));
  }

  /** On a part with no body, such as a handle, the blob belongs to what that is a part of. */
  private Optional<Dab> dab(Wield wield, Glue settings) {
    return wield
        .spot()
        .flatMap(
            spot ->
                world
                    .carrying()
                    .lineage(spot.entity())
                    .filter(each -> each.body().isPresent())
                    .findFirst()
                    .filter(solid -> Blob.sticks(settings.blob(), solid))
                    .map(
                        solid ->
                            new Dab(
                                solid,
                                solid.pose().toLocal(spot.point()),
                                solid.pose().rotation().inverse().turn(normal(spot)),
                                settings.blob(),
                                Dab.State.AIMED,
                                world.tick())));
  }

  /** In the world, and on the tool's side of a sheet. */
  private static Vec3 normal(Wield.Spot spot) {
    Pose pose = spot.entity().pose();
    Vec3 point = pose.toLocal(spot.point());
    List<Triangle> faces = new ArrayList<>();
    spot.entity()
        .shape()
        .orElseThrow()
        .patches()
        .forEachMeeting(
            new Bounds(point, point).grown(SLACK),
            (section, number) -> faces.add(section.triangle(number)));
    return faces.stream()
        .filter(face -> face.area() > 0)
        .min(Comparator.comparingDouble(face -> face.nearest(point).distance(point)))
        .map(face -> pose.rotation().turn(face.normal()))
        .map(normal -> normal.dot(spot.outwards()) < 0 ? normal.negated() : normal)
        .orElse(spot.outwards());
  }
}
