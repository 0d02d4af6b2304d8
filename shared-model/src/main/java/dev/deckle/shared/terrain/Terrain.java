package dev.deckle.shared.terrain;

import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.curve.Preset;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Unit;
import dev.deckle.shared.schema.Walk;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

@Doc("Land that goes on without end along -Z, a chunk at a time. A Landscape puts it in a level.")
public record Terrain(
    Id id,
    @Doc("Shown among the assets.") String name,
    @Doc("Each number gives other hills and another scatter, the same on every machine.")
        @Range(min = 0, max = 999_999)
        int seed,
    @Doc(
            "The noise is multiplied by this curve, from the left edge at 0 to the right edge at 1. Below zero it counts as zero.")
        @IfEmpty("A valley between two ridges")
        @Nullable Ref<Curve> mask,
    @Doc("The hills, before the mask shapes them.") @Label("Noise") Relief relief,
    @Doc("How far up the land the sea comes. All other heights are measured from there.")
        @Unit("m")
        @Range(min = 0, max = 1000)
        double seaLevel,
    @Doc("How the land is divided, and how much of it exists at a time.") @Label("Chunks")
        Chunking chunking,
    @Doc("Sand, grass and rock, by height.") Bands bands,
    @Doc("Prefabs that are strewn over the land.") List<Scatter> scatter,
    @Doc("Prefabs at an exact distance.") List<Landmark> landmarks)
    implements Asset {
  /**
   * The mask of a terrain that has none of its own: sea, a ridge, a floor of middle height, a ridge
   * and sea.
   */
  public static final List<Key> VALLEY = Preset.VALLEY.keys(1, 0, 1);

  public Terrain {
    scatter = List.copyOf(scatter);
    landmarks = List.copyOf(landmarks);
  }

  public Terrain() {
    this(
        Id.random(),
        "Terrain",
        1,
        null,
        new Relief(),
        4,
        new Chunking(),
        new Bands(),
        List.of(),
        List.of());
  }

  /** Whether every number is within its range. A damaged file's might take for ever to work out. */
  public boolean canBeLaid() {
    List<Field> outOfRange = new ArrayList<>();
    Walk.through(
        this,
        visit -> {
          if (visit.value() instanceof Number number
              && !visit.field().allows(number.doubleValue())) {
            outOfRange.add(visit.field());
          }
        });
    return outOfRange.isEmpty();
  }

  public Land land(Function<Ref<Curve>, Optional<Curve>> curves) {
    return new Land(
        this, Optional.ofNullable(mask).flatMap(curves).map(Curve::keys).orElse(VALLEY));
  }

  /** A curve as a mask must be: its keys within the width, and none below zero. */
  public static Curve asMask(Curve curve) {
    return curve.withKeys(
        curve.keys().stream()
            .map(key -> key.at(Math.min(1, key.time()), Math.max(0, key.value())))
            .toList());
  }
}
