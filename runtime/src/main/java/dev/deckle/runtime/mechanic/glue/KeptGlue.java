package dev.deckle.runtime.mechanic.glue;

import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.glue.Paste;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import java.util.List;
import java.util.stream.Stream;

/** The blobs in a save, oldest first. */
record KeptGlue(List<Spot> blobs) {
  /** One blob. Each of its lists has one item, or none. */
  record Spot(
      Id on,
      Vec3 point,
      Vec3 normal,
      double radius,
      Colour colour,
      List<Id> slipsOff,
      List<Held> holds) {}

  /** What a blob holds. */
  record Held(Id object, Pose place) {}

  static KeptGlue of(List<Blob> blobs, World world) {
    return new KeptGlue(
        blobs.stream()
            .filter(blob -> world.exists(blob.on.id()))
            .map(
                blob ->
                    new Spot(
                        blob.on.id(),
                        blob.point,
                        blob.normal,
                        blob.paste.radius(),
                        blob.paste.colour(),
                        Stream.ofNullable(blob.paste.slipsOff()).map(Ref::id).toList(),
                        Stream.ofNullable(blob.hold)
                            .filter(hold -> world.exists(hold.held().id()))
                            .map(hold -> new Held(hold.held().id(), hold.place()))
                            .toList()))
            .toList());
  }

  /** Leaves out those whose objects are gone. */
  List<Blob> in(World world) {
    return blobs.stream()
        .flatMap(spot -> world.find(spot.on).map(on -> blob(spot, on, world)).stream())
        .toList();
  }

  private static Blob blob(Spot spot, Entity on, World world) {
    Paste paste =
        new Paste(
            spot.radius,
            spot.colour,
            spot.slipsOff.isEmpty() ? null : new Ref<>(spot.slipsOff.get(0)));
    Blob blob = new Blob(on, spot.point, spot.normal, paste, -Simulation.TICKS_PER_SECOND);
    on.spare();
    for (Held held : spot.holds) {
      world
          .find(held.object)
          .filter(entity -> entity != on)
          .ifPresent(
              entity -> {
                blob.hold = new Blob.Hold(entity, held.place);
                entity.spare();
              });
    }
    return blob;
  }
}
