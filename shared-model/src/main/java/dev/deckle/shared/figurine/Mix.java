package dev.deckle.shared.figurine;

import dev.deckle.shared.component.companion.CompanionKit;
import dev.deckle.shared.component.companion.CompanionPart;
import dev.deckle.shared.component.companion.Voice;
import dev.deckle.shared.schema.Id;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * What one companion is made of.
 *
 * @param parts one for each place on the body that the kit can fill
 * @param voice counts round the kit's voices
 */
public record Mix(List<Choice> parts, int voice) {
  /** The part in one place. */
  public record Choice(CompanionPart.Role place, Id part) {}

  private static final int TRIES = 30;

  public Mix {
    parts = List.copyOf(parts);
  }

  public static Mix random(CompanionKit kit, Random random) {
    List<Choice> parts = new ArrayList<>();
    for (CompanionPart.Role place : CompanionPart.Role.values()) {
      List<CompanionPart> offered = kit.partsFor(place);
      /* Drawn even for an empty set, so that filling one leaves the other places as they were. */
      double draw = random.nextDouble();
      if (!offered.isEmpty()) {
        parts.add(new Choice(place, offered.get((int) (draw * offered.size())).id()));
      }
    }
    return new Mix(parts, random.nextInt(Integer.MAX_VALUE));
  }

  /** The same for the same number. */
  public static Mix numbered(CompanionKit kit, long number) {
    /* Random's first draw is nearly the same for neighbouring seeds. */
    return random(kit, new Random(new SplittableRandom(number).nextLong()));
  }

  /** One whose parts are unlike those of some others, if a few tries find any. */
  public static Mix unlike(Set<List<Choice>> taken, CompanionKit kit, Random random) {
    Mix mix = random(kit, random);
    for (int i = 0; i < TRIES && taken.contains(mix.parts); i++) {
      mix = random(kit, random);
    }
    return mix;
  }

  /** Where its own has left the kit or no longer fits, the first that does. */
  public Optional<CompanionPart> partIn(CompanionPart.Role place, CompanionKit kit) {
    List<CompanionPart> offered = kit.partsFor(place);
    return offered.stream()
        .filter(part -> parts.contains(new Choice(place, part.id())))
        .findFirst()
        .or(() -> offered.stream().findFirst());
  }

  public Optional<Voice> voiceIn(CompanionKit kit) {
    return kit.voices().isEmpty()
        ? Optional.empty()
        : Optional.of(kit.voices().get(Math.floorMod(voice, kit.voices().size())));
  }

  /** With a part in every place that it fits. */
  public Mix wearing(CompanionPart part) {
    return new Mix(
        parts.stream()
            .map(choice -> part.fits(choice.place) ? new Choice(choice.place, part.id()) : choice)
            .toList(),
        voice);
  }
}
