package dev.deckle.shared.component.animate;

import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.PickFrom;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;
import java.util.List;

@Doc(
    "Plays the animations that its model was imported with. They change how it is drawn, and not what it collides by.")
public record Animator(
    @Doc("Otherwise it keeps still until a rule plays an animation.") boolean startsPlaying,
    @Doc("The one that it starts with.")
        @PickFrom(PickFrom.Source.ANIMATIONS)
        @IfEmpty("The model's first")
        String animation,
    @Doc("Whether that one repeats.") boolean loops,
    @Doc("1 is as they were made.") @Unit("×") @Range(min = 0, max = 20) @Live double speed,
    @Doc("How long one animation takes to give way to the next.")
        @Unit("s")
        @Range(min = 0, max = 10)
        double blend)
    implements Component, Conditional {
  public Animator() {
    this(true, "", true, 1, 0.2);
  }

  @Override
  public boolean uses(String field) {
    return startsPlaying || !(field.equals("animation") || field.equals("loops"));
  }

  @Override
  public List<Class<? extends Component>> needs() {
    return List.of(Look.class);
  }
}
