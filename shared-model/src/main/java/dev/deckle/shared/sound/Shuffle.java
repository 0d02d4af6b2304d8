package dev.deckle.shared.sound;

import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Deals each event's variations as from a shuffled pack, and never the same one twice running. */
public final class Shuffle {
  private static final class Pack {
    final List<Ref<Sound>> left = new ArrayList<>();
    @Nullable Ref<Sound> last;
  }

  private final Map<List<Ref<Sound>>, Pack> packs = new HashMap<>();
  private final Random random;

  public Shuffle(Random random) {
    this.random = random;
  }

  /** Empty where the event has no variation for the option. */
  public Optional<Take> next(SoundEvent event, @Nullable Id option) {
    List<Ref<Sound>> all = event.variationsFor(option).stream().distinct().toList();
    if (all.isEmpty()) {
      return Optional.empty();
    }
    Pack pack = packs.computeIfAbsent(all, none -> new Pack());
    if (pack.left.isEmpty()) {
      pack.left.addAll(all);
      Collections.shuffle(pack.left, random);
      if (all.size() > 1 && pack.left.get(0).equals(pack.last)) {
        Collections.swap(pack.left, 0, random.nextInt(1, all.size()));
      }
    }
    Ref<Sound> dealt = pack.left.remove(0);
    pack.last = dealt;
    return Optional.of(
        new Take(
            dealt,
            event.volume() * Math.pow(10, -event.volumeSpread() * random.nextDouble() / 20),
            Math.pow(2, (event.pitch() + event.pitchSpread() * random.nextDouble(-1, 1)) / 12)));
  }
}
