package dev.deckle.shared.component.companion;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.sound.SoundEvent;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@Doc("The sounds of one kind of companion.")
public record Voice(
    @Doc("Shown beside the preview.") String name,
    @Doc("Heard now and then while it waits to be found.") @IfEmpty("None")
        @Nullable Ref<SoundEvent> calling,
    @Doc("Heard as it is found.") @IfEmpty("None") @Nullable Ref<SoundEvent> found,
    @Doc("Heard now and then while it follows.") @IfEmpty("None") @Nullable Ref<SoundEvent> chatter,
    @Doc("Heard as it sets off to fetch something.") @IfEmpty("None")
        @Nullable Ref<SoundEvent> fetching,
    @Doc("Heard as it hands something over.") @IfEmpty("None") @Nullable Ref<SoundEvent> giving) {
  /** The times at which a companion speaks. */
  public enum Line {
    @Doc("What it says while it waits to be found.")
    @Label("calling")
    CALLING,
    @Doc("What it says as it is found.")
    @Label("found")
    FOUND,
    @Doc("What it says while it follows.")
    @Label("chatter")
    CHATTER,
    @Doc("What it says as it sets off to fetch something.")
    @Label("fetching")
    FETCHING,
    @Doc("What it says as it hands something over.")
    @Label("giving")
    GIVING
  }

  public Voice() {
    this("Voice", null, null, null, null, null);
  }

  public Optional<Ref<SoundEvent>> sound(Line line) {
    return Optional.ofNullable(
        switch (line) {
          case CALLING -> calling;
          case FOUND -> found;
          case CHATTER -> chatter;
          case FETCHING -> fetching;
          case GIVING -> giving;
        });
  }
}
