package dev.deckle.shared.component.hand;

import dev.deckle.shared.material.Texture;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.rule.Event;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Unit;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.sound.SoundEvent;
import dev.deckle.shared.strings.StringKey;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

@Doc(
    "How the game tells the player of one kind of interaction. Every object of that kind shares it.")
public record HandStyle(
    Id id,
    @Doc("Shown among the assets.") String name,
    @Doc("The kind of interaction. Each can have one style.") @Label("Is for")
        Interactive.Manner manner,
    @Doc("How thick the line is round what is aimed at. At 0 there is none.")
        @Unit("px")
        @Range(min = 0, max = 8)
        double outline,
    @Doc("The colour of that line.") Colour outlineColour,
    @Doc("How large the hand's picture is. At 0 the reticle stays a dot.")
        @Unit("px")
        @Range(min = 0, max = 256)
        double handSize,
    @Doc("The tint of the hand.") Colour handColour,
    @Doc(
            "The reticle while it is aimed at. The middle of the picture is the point that is aimed at.")
        @IfEmpty("Built in")
        @Nullable Ref<Texture> handBefore,
    @Doc("The reticle while it is held or pressed.") @IfEmpty("Built in")
        @Nullable Ref<Texture> handDuring,
    @Doc("The reticle on one that is locked.") @IfEmpty("Built in")
        @Nullable Ref<Texture> handLocked,
    @Doc("After this many uses the player has learned it, and its prompts stop. At 0 it has none.")
        @Label("Uses to learn")
        @Range(min = 0, max = 1000)
        int lessons,
    @Doc("The words beside the player's own key, while it is aimed at.") @IfEmpty("Built in")
        @Nullable Ref<StringKey> promptBefore,
    @Doc("The words beside the player's own key, while it is held or read.") @IfEmpty("Built in")
        @Nullable Ref<StringKey> promptDuring,
    @Doc("Heard as it is taken, pressed or opened to be read.") @IfEmpty("None")
        @Nullable Ref<SoundEvent> useSound,
    @Doc("Heard as it is let go.") @IfEmpty("None") @Nullable Ref<SoundEvent> dropSound,
    @Doc("Heard as it reaches an end or a detent.") @IfEmpty("None")
        @Nullable Ref<SoundEvent> stopSound,
    @Doc("Heard as it is tried while locked.") @IfEmpty("None")
        @Nullable Ref<SoundEvent> rattleSound)
    implements Asset, Conditional {
  private static final List<HandStyle> BUILT_IN =
      Arrays.stream(Interactive.Manner.values())
          .map(manner -> new HandStyle(new Id(Words.key(manner)), manner))
          .toList();

  public HandStyle() {
    this(Id.random(), Interactive.Manner.HOLD);
  }

  /** The same as the built-in one. */
  public HandStyle(Id id, Interactive.Manner manner) {
    this(
        id,
        Words.label(manner),
        manner,
        2.5,
        new Colour(0xffe9a8),
        72,
        Colour.WHITE,
        null,
        null,
        null,
        3,
        null,
        null,
        null,
        null,
        null,
        null);
  }

  /** The project's own, or else the built-in one. */
  public static HandStyle among(List<HandStyle> styles, Interactive.Manner manner) {
    return Stream.concat(styles.stream(), BUILT_IN.stream())
        .filter(style -> style.manner == manner)
        .findFirst()
        .orElseThrow();
  }

  /** What is heard when something of its kind has an event. */
  public Optional<Ref<SoundEvent>> soundOf(Class<? extends Event> event) {
    if (event == IsGrabbed.class || event == IsPushed.class || event == IsRead.class) {
      return Optional.ofNullable(useSound);
    }
    return Optional.ofNullable(
        event == IsDropped.class
            ? dropSound
            : event == ReachesStop.class ? stopSound : event == Rattles.class ? rattleSound : null);
  }

  @Override
  public boolean uses(String field) {
    return switch (field) {
      case "outlineColour" -> outline > 0;
      case "handColour", "handBefore" -> handSize > 0;
      case "handDuring" -> handSize > 0 && manner != Interactive.Manner.READ;
      case "handLocked" -> handSize > 0 && manner.isGuided();
      case "promptBefore" -> lessons > 0;
      case "promptDuring" -> lessons > 0 && manner != Interactive.Manner.PRESS;
      case "dropSound" -> manner.isGrip();
      case "stopSound", "rattleSound" -> manner.isGuided();
      default -> true;
    };
  }
}
