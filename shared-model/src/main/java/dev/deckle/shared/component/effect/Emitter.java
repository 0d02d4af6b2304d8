package dev.deckle.shared.component.effect;

import dev.deckle.shared.effect.ParticleEffect;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Unit;
import org.jspecify.annotations.Nullable;

@Doc(
    "Plays a particle effect for as long as the object is in play. One that does not loop plays each time that the object appears.")
@Label("Particles")
public record Emitter(
    @Doc("What is played.") @Nullable Ref<ParticleEffect> effect,
    @Doc("Where, from the middle of the object's model.") @Unit("m") @Range(min = -1000, max = 1000)
        Vec3 offset,
    @Doc("Multiplies how many particles are given off. At 0 there are none.")
        @Unit("×")
        @Range(min = 0, max = 10)
        @Live
        double amount,
    @Doc("Multiplies their colours; white leaves them as they are.") @Live Colour tint)
    implements Component {
  public Emitter() {
    this(null, Vec3.ZERO, 1, Colour.WHITE);
  }

  public Emitter(Ref<ParticleEffect> effect) {
    this(effect, Vec3.ZERO, 1, Colour.WHITE);
  }
}
