package dev.deckle.shared.validation;

import dev.deckle.shared.geometry.hull.HullSet;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.model.Headroom;
import java.util.List;

/** Checks that a model's hulls leave its probes clear. */
record ProbeChecks(Mesh mesh, Findings findings) {
  void check(HullSet set) {
    List<Double> blockages = Headroom.blockages(set, mesh);
    for (int i = 0; i < blockages.size(); i++) {
      String probe = "probe " + (i + 1);
      boolean filled = Headroom.isFilled(set.probes().get(i), mesh);
      if (blockages.get(i) > 0) {
        findings.error(
            set,
            (set.hulls().isEmpty()
                    ? "With no hulls it collides as if wrapped in film, which blocks " + probe + "."
                    : "A hull reaches "
                        + Numbers.brief(1000 * blockages.get(i), 1)
                        + " mm into "
                        + probe
                        + ".")
                + (filled
                    ? " So does the model itself. Move the probe, or make it smaller."
                    : " Generate the hulls, or mend them, with the Hulls tool."));
      } else if (filled) {
        findings.warning(
            set,
            "The model reaches into "
                + probe
                + ", though no hull does. Check that the hulls and the probe still fit it.");
      }
    }
  }
}
