package dev.deckle.runtime.game;

import dev.deckle.runtime.sim.Entity;
import dev.deckle.shared.schema.Id;
import org.jspecify.annotations.Nullable;

/** Who self and other are in something that waits, as a save holds it. */
record Parties(Id cause, @Nullable Id self, @Nullable Id other) {
  static Parties of(Cast cast) {
    return of(cast.cause(), cast.self, cast.other);
  }

  static Parties of(Id cause, @Nullable Entity self, @Nullable Entity other) {
    return new Parties(cause, self == null ? null : self.id(), other == null ? null : other.id());
  }

  Cast in(Stage stage) {
    return new Cast(
        stage,
        cause,
        self == null ? null : stage.world.find(self).orElse(null),
        other == null ? null : stage.world.find(other).orElse(null));
  }
}
