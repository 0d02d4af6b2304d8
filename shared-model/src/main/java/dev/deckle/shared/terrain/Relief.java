package dev.deckle.shared.terrain;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;

@Doc("Perlin noise of several octaves, each finer and fainter than the last.")
@Label("Noise")
public record Relief(
    @Doc("How high the land is on average, from the sea's bed, where the mask is 1.")
        @Unit("m")
        @Range(min = 0, max = 1000)
        double height,
    @Doc("How much hills and hollows differ from that. At 0 the land is the mask alone.")
        @Range(min = 0, max = 4)
        double hilliness,
    @Doc("How far apart the largest hills are.") @Unit("m") @Range(min = 1, max = 100_000)
        double hillSize,
    @Doc("How many layers of noise are added up.") @Range(min = 1, max = 10) int octaves,
    @Doc("How high each octave is beside the one before.") @Unit("×") @Range(min = 0, max = 1)
        double roughness,
    @Doc("How many times finer each octave is than the one before.")
        @Unit("×")
        @Range(min = 1, max = 4)
        double fineness) {
  public Relief() {
    this(26, 1, 90, 5, 0.48, 2.03);
  }
}
