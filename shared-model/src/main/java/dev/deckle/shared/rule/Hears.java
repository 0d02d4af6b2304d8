package dev.deckle.shared.rule;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import org.jspecify.annotations.Nullable;

@Doc(
    "A rule has sent a signal. One that is sent to an object is heard by that object's rules and the level's; other is the sender.")
@Label("Signal")
@Says("{signal} is sent")
public record Hears(@Doc("The signal.") @Nullable Ref<Signal> signal) implements Event {
  public Hears() {
    this(null);
  }

  @Override
  public @Nullable Object topic() {
    return signal;
  }

  @Override
  public Target subject() {
    return Target.ANYTHING;
  }

  @Override
  public Target other() {
    return Target.ANYTHING;
  }
}
