package dev.deckle.studio.edit;

import dev.deckle.shared.flatten.Resolution;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.project.ColourSpot;
import dev.deckle.shared.project.Found;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.vision.ColourSet;
import dev.deckle.shared.vision.MeaningfulColour;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Marks colours as meaningful. */
public final class ColourMarks {
  public static final String FIRST_SET = "Meaningful colours";

  private ColourMarks() {}

  /** A set that the project does not have yet. */
  public static ColourSet newSet(String name, Project project) {
    return Names.renamed(
        new ColourSet(),
        Names.unique(name.isBlank() ? FIRST_SET : name, project.all(ColourSet.class)));
  }

  /** Marks the spots in a set, or unmarks them where it has them all. */
  public static ColourSet toggled(ColourSet set, List<ColourSpot> spots) {
    if (spots.stream().allMatch(spot -> spot.isIn(set))) {
      return set.without(
          mark -> spots.stream().anyMatch(spot -> mark.marks(spot.thing().id(), spot.path())));
    }
    List<MeaningfulColour> marks = new ArrayList<>(set.colours());
    for (ColourSpot spot : spots) {
      if (!spot.isIn(set)) {
        marks.add(
            new MeaningfulColour(
                Id.random(),
                Names.unique(spot.thing().name(), marks),
                Ref.to(spot.thing()),
                spot.path()));
      }
    }
    return set.withColours(marks);
  }

  /**
   * What a set could still take: materials first, and none of the repeats in a prefab's instances.
   */
  public static List<ColourSpot> offered(ColourSet set, Resolution resolution) {
    return resolution.project().everythingNamed().stream()
        .map(Found::value)
        .filter(thing -> resolution.instanceOf(thing.id()).isEmpty())
        .sorted(Comparator.comparing(thing -> !(thing instanceof Material)))
        .flatMap(thing -> ColourSpot.of(thing).stream())
        .filter(spot -> !spot.isIn(set))
        .toList();
  }

  /** A mark goes with its thing. */
  static Project withoutLost(Project before, Project after) {
    return after.all(ColourSet.class).stream()
        .map(
            set ->
                set.without(
                    mark ->
                        after.find(mark.thing(), Named.class).isEmpty()
                            && before.find(mark.thing(), Named.class).isPresent()))
        .reduce(after, Project::with, (first, second) -> second);
  }
}
