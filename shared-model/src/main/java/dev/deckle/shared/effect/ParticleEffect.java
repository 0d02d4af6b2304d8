package dev.deckle.shared.effect;

import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Hidden;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Label;
import java.util.List;

@Doc(
    "Sparks, smoke, confetti or a trail, in layers that play together. It changes nothing in the game.")
@Label("Particle effect")
public record ParticleEffect(
    Id id,
    @Doc("Shown where an effect is chosen.") String name,
    @Doc("Each gives off one kind of particle.") @Hidden List<Spray> layers)
    implements Asset {
  public ParticleEffect {
    layers = List.copyOf(layers);
  }

  public ParticleEffect() {
    this(Id.random(), "Particle effect", List.of());
  }

  public ParticleEffect withLayers(List<Spray> changed) {
    return new ParticleEffect(id, name, changed);
  }

  /** Whether it goes on until it is stopped. */
  public boolean loops() {
    return layers.stream().anyMatch(Spray::loops);
  }

  /** In seconds, the longest that any of its particles lasts. */
  public double longestLife() {
    return layers.stream().mapToDouble(layer -> layer.motion().life()).max().orElse(0);
  }

  /** In seconds, from its start until the last particle of one pass has gone. */
  public double length() {
    return layers.stream().mapToDouble(Spray::length).max().orElse(0);
  }
}
