package dev.deckle.shared.sound;

import dev.deckle.shared.expression.Option;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Unit;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

@Doc("A sound that rules and timelines play. Each time it takes another of its variations.")
public record SoundEvent(
    Id id,
    @Doc("Shown among the assets, and in rules.") String name,
    @Doc("The files that it picks from. All are heard before any comes again.")
        List<Ref<Sound>> variations,
    @Doc("The group that it is turned up and down with.") Bus bus,
    @Doc("1 is as loud as its files.") @Range(min = 0, max = 1) double volume,
    @Doc("How much quieter it may be each time, by chance.")
        @Label("Vary volume")
        @Unit("dB")
        @Range(min = 0, max = 24)
        double volumeSpread,
    @Doc("In semitones. Higher is also faster.") @Unit("st") @Range(min = -12, max = 12)
        double pitch,
    @Doc("How many semitones higher or lower it may be each time, by chance.")
        @Label("Vary pitch")
        @Unit("st")
        @Range(min = 0, max = 12)
        double pitchSpread,
    @Doc("Whether it goes on until it is stopped, or its object goes.") boolean loops,
    @Doc("Played at an object, it is at full volume this near.")
        @Label("Full within")
        @Unit("m")
        @Range(min = 0.1, max = 1000)
        double near,
    @Doc("Played at an object, it has faded to nothing this far off.")
        @Label("Silent from")
        @Unit("m")
        @Range(min = 0.1, max = 10_000)
        double far,
    @Doc(
            "A variable that holds a choice, such as a character's voice. One that belongs to each object is read from the object that makes the sound.")
        @IfEmpty("Nothing")
        @Nullable Ref<Variable> switchOn,
    @Doc("Other variations, for some of that variable's options.") List<Case> cases)
    implements Asset, Conditional {

  /** What is played for one option. */
  @Doc("The variations for one option of the variable that a sound event switches on.")
  public record Case(
      @Doc("The option.") @Label("When it is") @Nullable Ref<Option> option,
      @Doc("The files that it then picks from. With none, it is silent.")
          List<Ref<Sound>> variations) {
    public Case {
      variations = List.copyOf(variations);
    }

    public Case() {
      this(null, List.of());
    }
  }

  public SoundEvent {
    variations = List.copyOf(variations);
    cases = List.copyOf(cases);
  }

  public SoundEvent() {
    this(
        Id.random(),
        "Sound event",
        List.of(),
        Bus.EFFECTS,
        1,
        0,
        0,
        0,
        false,
        3,
        40,
        null,
        List.of());
  }

  /** {@code option} is what the variable that it switches on holds. */
  public List<Ref<Sound>> variationsFor(@Nullable Id option) {
    return cases.stream()
        .filter(each -> switchOn != null && each.option != null && each.option.id().equals(option))
        .findFirst()
        .map(Case::variations)
        .orElse(variations);
  }

  /** Every file that it can play, each once. */
  public List<Ref<Sound>> files() {
    return Stream.concat(
            variations.stream(),
            cases.stream()
                .filter(each -> switchOn != null)
                .flatMap(each -> each.variations.stream()))
        .distinct()
        .toList();
  }

  /**
   * The share of its volume that is left at a distance. It falls as in the open air, and is eased
   * down to nothing.
   */
  public double carry(double metres) {
    if (metres <= near) {
      return 1;
    }
    if (metres >= far) {
      return 0;
    }
    double way = (metres - near) / (far - near);
    return near / metres * (1 - way * way);
  }

  @Override
  public boolean uses(String field) {
    return !field.equals("cases") || switchOn != null;
  }
}
