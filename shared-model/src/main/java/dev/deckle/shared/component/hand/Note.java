package dev.deckle.shared.component.hand;

import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Unit;
import dev.deckle.shared.strings.StringKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Doc(
    "The player can read it, in their own language. It is put down by pressing again, or by walking away.")
public record Note(
    @Doc("What it says.") @Nullable Ref<StringKey> text,
    @Doc("From how far away it can be read. At 0 it cannot.")
        @Unit("m")
        @Range(min = 0, max = 100)
        @Live
        double reach)
    implements Interactive {
  public Note() {
    this(null, 2.4);
  }

  @Override
  public Manner manner() {
    return Manner.READ;
  }

  @Override
  public List<Class<? extends Component>> needs() {
    return List.of(Look.class);
  }
}
