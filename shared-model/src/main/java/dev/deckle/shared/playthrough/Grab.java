package dev.deckle.shared.playthrough;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Thing;
import org.jspecify.annotations.Nullable;

@Doc(
    "Looks at an object that can be held, slid or turned, and takes hold of it until a later step lets go. After a look at a point of something to hold, it takes it there.")
@Says("grab {object}")
public record Grab(
    @Doc("It, or a part of it such as its handle. It must be in reach.")
        @Nullable Ref<Thing> object)
    implements HandStep {
  public Grab() {
    this(null);
  }
}
