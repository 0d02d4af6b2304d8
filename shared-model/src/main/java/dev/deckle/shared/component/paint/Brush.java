package dev.deckle.shared.component.paint;

import dev.deckle.shared.component.tool.Tool;
import dev.deckle.shared.expression.Tag;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Unit;
import dev.deckle.shared.sound.SoundEvent;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

@Doc(
    "A tool that paints strokes on whatever it touches. They move with their object, and are cut with it.")
public record Brush(
    @Doc("How far away it can paint.") @Unit("m") @Range(min = 0.1, max = 100) @Live double reach,
    @Doc("How near the player must come to pick it up.")
        @Label("Pick up within")
        @Unit("m")
        @Range(min = 0.1, max = 100)
        double pickUpDistance,
    @Doc("The wheel goes through these, from the first.") List<Colour> colours,
    @Doc("The tool's mode button goes through these, from the first.")
        @Unit("m")
        @Range(min = 0.002, max = 0.5)
        List<Double> widths,
    @Doc("How far the tip goes for each segment of a stroke. A sharp turn adds one sooner.")
        @Unit("m")
        @Range(min = 0.002, max = 0.2)
        double spacing,
    @Doc("It leaves no mark on objects without this tag.")
        @Label("Paints only")
        @IfEmpty("Anything")
        @Nullable Ref<Tag> only,
    @Doc("Heard while it is on a surface. Make it one that loops.") @IfEmpty("None")
        @Nullable Ref<SoundEvent> sound)
    implements Tool {
  public Brush {
    colours = List.copyOf(colours);
    widths = List.copyOf(widths);
  }

  public Brush() {
    this(
        4,
        1.3,
        IntStream.of(0xd9362b, 0xf2b824, 0x2f9e55, 0x2b63d9, 0x23202b, 0xfaf7f0)
            .mapToObj(Colour::new)
            .toList(),
        List.of(0.03, 0.07, 0.012),
        0.015,
        null,
        null);
  }
}
