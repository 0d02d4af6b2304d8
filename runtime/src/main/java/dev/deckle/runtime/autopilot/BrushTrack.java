package dev.deckle.runtime.autopilot;

import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.Wield;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.DrawThrough;
import dev.deckle.shared.playthrough.EraseAt;
import dev.deckle.shared.playthrough.Step;
import dev.deckle.shared.schema.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Tells what the brush and the eraser do in a play as steps. */
final class BrushTrack {
  private final World world;
  private final List<Vec3> line = new ArrayList<>();
  private int marks;

  BrushTrack(World world) {
    this.world = world;
  }

  /** What the last tick comes to. A stroke is told as it ends. */
  List<Step> deeds(List<SimEvent> events) {
    List<Step> deeds = new ArrayList<>();
    Optional<Wield.Spot> spot = Brushwork.paintedSpot(world);
    if (spot.isPresent()) {
      line.add(spot.get().point());
    } else if (!line.isEmpty()) {
      deeds.add(DrawThrough.along(line));
      line.clear();
    }
    int before = marks;
    marks = world.tools().found().isEmpty() ? 0 : Brushwork.marks(world);
    if (marks < before) {
      Lists.ofType(events, SimEvent.Rubbed.class).stream()
          .limit(1)
          .forEach(rubbed -> deeds.add(new EraseAt(rubbed.point().rounded(3))));
    }
    return deeds;
  }
}
