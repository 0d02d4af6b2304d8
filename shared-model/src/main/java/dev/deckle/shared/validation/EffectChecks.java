package dev.deckle.shared.validation;

import dev.deckle.shared.effect.Emission;
import dev.deckle.shared.effect.ParticleEffect;
import dev.deckle.shared.effect.Spray;
import dev.deckle.shared.effect.Swarm;
import dev.deckle.shared.project.Project;

/** Checks that there is something to see of each particle effect. */
final class EffectChecks {
  private EffectChecks() {}

  static void run(Project project, Findings findings) {
    for (ParticleEffect effect : project.all(ParticleEffect.class)) {
      if (effect.layers().isEmpty()) {
        findings.warning(effect, "It has no layers, so nothing is seen. Add one.");
      }
      effect.layers().stream()
          .filter(layer -> !layer.isRibbon())
          .forEach(layer -> check(layer, findings));
    }
  }

  private static void check(Spray layer, Findings findings) {
    Emission emission = layer.emission();
    if (emission.rate() == 0 && emission.perMetre() == 0 && emission.bursts().isEmpty()) {
      findings.warning(layer, "It gives off no particles. Raise its rate, or add a burst.");
    }
    if (emission.bursts().stream().anyMatch(burst -> burst.time() > layer.duration())) {
      findings.warning(
          layer,
          "A burst comes after its duration is over, so it never happens. Make it earlier, or the duration longer.");
    }
    double flowing =
        layer.loops() ? layer.motion().life() : Math.min(layer.duration(), layer.motion().life());
    if (emission.rate() * flowing * (1 - layer.motion().variety() / 2) > Swarm.MOST) {
      findings.warning(
          layer,
          "A layer has at most "
              + Swarm.MOST
              + " particles at once, so this one will have gaps. Lower its rate or its life.");
    }
  }
}
