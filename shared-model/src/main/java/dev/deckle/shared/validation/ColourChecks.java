package dev.deckle.shared.validation;

import dev.deckle.shared.flatten.Resolution;
import dev.deckle.shared.material.Pictures;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.problem.Fix;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.project.ColourSpot;
import dev.deckle.shared.project.Pigments;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.vision.ColourSet;
import dev.deckle.shared.vision.MeaningfulColour;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the meaningful colours that look alike with some kind of vision, and parts them. */
public final class ColourChecks {
  private static final int STEPS = 40;

  private final Project project;
  private final Pigments pigments;
  private final ColourSet set;
  private final Map<MeaningfulColour, Colour> shown = new LinkedHashMap<>();

  private ColourChecks(Pigments pigments, ColourSet set) {
    project = pigments.project();
    this.pigments = pigments;
    this.set = set;
    set.colours()
        .forEach(
            mark ->
                ColourSpot.of(mark, project).ifPresent(spot -> shown.put(mark, pigments.of(spot))));
  }

  /** Takes a project as it is stored. */
  public static List<Problem> of(Project stored, Meshes meshes, Pictures pictures) {
    if (stored.all(ColourSet.class).isEmpty()) {
      return List.of();
    }
    Project project = Resolution.of(stored).project();
    Findings findings = new Findings(project);
    for (ColourSet set : project.all(ColourSet.class)) {
      ColourChecks checks = new ColourChecks(new Pigments(project, meshes, pictures), set);
      set.colours().forEach(mark -> checks.check(mark, findings));
    }
    return findings.problems();
  }

  /** Makes a marked colour just enough lighter or darker to be like no other of its set. */
  public static Project setApart(Problem problem, Pigments pigments) {
    Project project = pigments.project();
    return Optional.ofNullable(problem.place().subject())
        .flatMap(subject -> project.locate(new Id(subject)))
        .flatMap(
            found ->
                new ColourChecks(pigments, (ColourSet) project.part(found.file()))
                    .setApart((MeaningfulColour) found.value()))
        .map(project::with)
        .orElse(project);
  }

  /** Each pair is the later one's problem. */
  private void check(MeaningfulColour mark, Findings findings) {
    Colour colour = shown.get(mark);
    if (colour == null) {
      findings.warning(mark, "What it marks is gone, or no longer has that colour.", Fix.UNMARK);
      return;
    }
    List<String> clashes =
        shown.entrySet().stream()
            .takeWhile(other -> !other.getKey().equals(mark))
            .flatMap(
                other ->
                    toWhom(other.getValue(), colour).stream()
                        .map(
                            whom ->
                                Words.quoted(other.getKey().name())
                                    + " and "
                                    + Words.quoted(mark.name())
                                    + " are hard to tell apart "
                                    + whom
                                    + ". Make one lighter or darker."))
            .toList();
    boolean mendable = !clashes.isEmpty() && setApart(mark).isPresent();
    for (String clash : clashes) {
      if (mendable) {
        findings.warning(mark, clash, Fix.SET_APART);
      } else {
        findings.warning(mark, clash);
      }
    }
  }

  private Optional<String> toWhom(Colour one, Colour other) {
    if (set.tooAlike(one, other)) {
      return Optional.of("even with full colour vision");
    }
    List<String> kinds =
        set.confusing(one, other).stream()
            .map(kind -> kind.inWords().toLowerCase(Locale.ROOT))
            .toList();
    if (kinds.isEmpty()) {
      return Optional.empty();
    }
    String others = String.join(", ", kinds.subList(0, kinds.size() - 1));
    return Optional.of("with " + (others.isEmpty() ? "" : others + " or ") + Lists.last(kinds));
  }

  private Optional<Named> setApart(MeaningfulColour mark) {
    return ColourSpot.of(mark, project)
        .flatMap(
            spot ->
                IntStream.range(1, STEPS)
                    .boxed()
                    .flatMap(
                        step ->
                            Stream.of(255, 0)
                                .map(
                                    end ->
                                        spot.recoloured(
                                            colour -> towards(colour, end, (double) step / STEPS))))
                    .filter(tried -> isApart(mark, pigments.of(tried)))
                    .findFirst()
                    .map(ColourSpot::thing));
  }

  private boolean isApart(MeaningfulColour mark, Colour colour) {
    return shown.entrySet().stream()
        .allMatch(
            other -> other.getKey().equals(mark) || toWhom(other.getValue(), colour).isEmpty());
  }

  private static Colour towards(Colour colour, int end, double share) {
    IntUnaryOperator moved = channel -> (int) Math.round(channel + (end - channel) * share);
    return Colour.of(
        moved.applyAsInt(colour.red()),
        moved.applyAsInt(colour.green()),
        moved.applyAsInt(colour.blue()));
  }
}
