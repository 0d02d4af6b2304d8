package dev.deckle.shared.component.effect;

import dev.deckle.shared.effect.ParticleEffect;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Unit;
import dev.deckle.shared.timeline.Flourish;
import org.jspecify.annotations.Nullable;

@Doc("Plays a particle effect at an object. One that loops is stopped at the clip's end.")
@Label("Particles")
public record ParticlesClip(
    @Doc("What is played.") @Nullable Ref<ParticleEffect> effect,
    @Doc("Where.") Target object,
    @Doc("From the middle of the object's model.") @Unit("m") @Range(min = -1000, max = 1000)
        Vec3 offset)
    implements Flourish {
  public ParticlesClip() {
    this(null, Target.PLAYER, Vec3.ZERO);
  }
}
