package dev.deckle.shared.component.effect;

import dev.deckle.shared.effect.ParticleEffect;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Unit;
import org.jspecify.annotations.Nullable;

@Doc(
    "Plays a particle effect at an object, and moves it with that. One that loops goes on until it is stopped or the object leaves play, and is not doubled by playing it again.")
@Says("play particles {effect} at {object} plus {offset}")
public record PlayParticles(
    @Doc("What is played.") @Nullable Ref<ParticleEffect> effect,
    @Doc("Where. It may just have been removed.") Target object,
    @Doc("From the middle of the object's model.") @Unit("m") @Range(min = -1000, max = 1000)
        Vec3 offset)
    implements Action {
  public PlayParticles() {
    this(null, new Target(), Vec3.ZERO);
  }
}
