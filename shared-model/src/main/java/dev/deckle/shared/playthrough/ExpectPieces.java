package dev.deckle.shared.playthrough;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Thing;
import org.jspecify.annotations.Nullable;

@Doc("Waits until an object is in so many pieces.")
@Says("expect {object} in {held} held and {loose} loose pieces")
public record ExpectPieces(
    @Doc("The object that was cut.") @Nullable Ref<Thing> object,
    @Doc("Pieces that stay where they are.") @Range(min = 0, max = 1000) int held,
    @Doc("Pieces that are free to fall.") @Range(min = 0, max = 1000) int loose)
    implements Expectation {
  public ExpectPieces() {
    this(null, 1, 1);
  }
}
