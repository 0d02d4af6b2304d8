package dev.deckle.studio.tool;

import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.terrain.Land;
import dev.deckle.shared.terrain.Terrain;
import java.util.Optional;

/** All that decides a terrain's ground, as a value. */
public record LandPlan(Terrain terrain, Optional<Curve> mask) {
  /** Empty where a number is out of its range; the problems list says which. */
  public static Optional<LandPlan> of(Terrain terrain, Project project) {
    return Optional.of(terrain)
        .filter(Terrain::canBeLaid)
        .map(any -> new LandPlan(terrain, project.find(terrain.mask(), Curve.class)));
  }

  public Land land() {
    return terrain.land(any -> mask);
  }
}
