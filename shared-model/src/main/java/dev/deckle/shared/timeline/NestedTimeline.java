package dev.deckle.shared.timeline;

import dev.deckle.shared.expression.Glossary;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Ref;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@Doc("Plays the whole of another timeline once, stretched to the length of the clip.")
@Label("Another timeline")
public record NestedTimeline(@Doc("The timeline to play.") @Nullable Ref<Timeline> timeline)
    implements Effect {
  public NestedTimeline() {
    this(null);
  }

  public Optional<Timeline> in(Glossary glossary) {
    return Optional.ofNullable(timeline)
        .flatMap(chosen -> glossary.named(chosen.id()))
        .filter(Timeline.class::isInstance)
        .map(Timeline.class::cast);
  }
}
