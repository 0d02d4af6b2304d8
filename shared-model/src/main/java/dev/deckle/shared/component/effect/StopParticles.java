package dev.deckle.shared.component.effect;

import dev.deckle.shared.effect.ParticleEffect;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import org.jspecify.annotations.Nullable;

@Doc("Stops an object giving off particles. Those in the air live out their lives.")
@Says("stop particles {effect} at {object}")
public record StopParticles(
    @Doc("What is stopped.") @IfEmpty("Of every effect") @Nullable Ref<ParticleEffect> effect,
    @Doc("Where it is playing.") Target object)
    implements Action {
  public StopParticles() {
    this(null, new Target());
  }
}
