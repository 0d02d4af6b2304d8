package dev.deckle.shared.component.logic;

import dev.deckle.shared.expression.Tag;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Ref;
import java.util.List;

@Doc("Labels by which rules can find the object.")
public record Tags(@Doc("Its tags.") List<Ref<Tag>> tags) implements Component {
  public Tags {
    tags = List.copyOf(tags);
  }

  public Tags() {
    this(List.of());
  }
}
