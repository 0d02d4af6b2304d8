package dev.deckle.shared.terrain;

import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Unit;
import org.jspecify.annotations.Nullable;

@Doc("One prefab, strewn wherever the land suits it.")
public record Scatter(
    @Doc("What is strewn.") @Nullable Ref<Prefab> prefab,
    @Doc(
            "How many there are in 100 m of distance. Where little of the land suits, there are fewer.")
        @Label("In 100 m")
        @Range(min = 0, max = 200)
        double density,
    @Doc("The lowest ground that suits it, above the sea.")
        @Unit("m")
        @Range(min = -1000, max = 10_000)
        double lowest,
    @Doc("The highest ground that suits it.") @Unit("m") @Range(min = -1000, max = 10_000)
        double highest,
    @Doc("The least slope that suits it.") @Unit("°") @Range(min = 0, max = 90) double flattest,
    @Doc("The greatest slope that suits it.") @Unit("°") @Range(min = 0, max = 90) double steepest,
    @Doc("The distance where it begins.")
        @Unit("m")
        @Range(min = -Land.FURTHEST, max = Land.FURTHEST)
        double from,
    @Doc("Otherwise it goes on for ever.") boolean ends,
    @Doc("The distance where it ends.") @Unit("m") @Range(min = -Land.FURTHEST, max = Land.FURTHEST)
        double until,
    @Doc("The share of the land's width that it keeps to, about the middle.")
        @Range(min = 0, max = 1)
        double spread,
    @Doc("How far above the ground it is at least. Below zero it is sunk in.")
        @Unit("m")
        @Range(min = -100, max = 1000)
        double lift,
    @Doc("How much further up it may be, by chance.")
        @Label("Further lift")
        @Unit("m")
        @Range(min = 0, max = 1000)
        double extraLift,
    @Doc("How much larger or smaller it may be, as a share of its size.") @Range(min = 0, max = 0.9)
        double sizeVariety,
    @Doc("Whether it faces any way, by chance. Otherwise it faces down the land.") boolean turned,
    @Doc("Whether it leans with the ground. Otherwise it is upright.") boolean leans)
    implements Conditional {
  public Scatter() {
    this(null, 10, 2, 100, 0, 30, -200, false, 1000, 1, 0, 0, 0.25, true, false);
  }

  @Override
  public boolean uses(String field) {
    return ends || !field.equals("until");
  }

  boolean suits(double distance, double height, double slope) {
    return distance >= from
        && (!ends || distance < until)
        && height >= lowest
        && height <= highest
        && slope >= flattest
        && slope <= steepest;
  }
}
