package dev.deckle.shared.screen;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.Hidden;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;
import dev.deckle.shared.schema.Words;
import java.util.List;
import java.util.stream.Stream;

@Doc("One part of a screen.")
public record Widget(
    Id id,
    @Doc("How rules, timelines and playthroughs find it.") String name,
    @Doc("What it is.") WidgetKind kind,
    @Doc("Where it is, and how large.") @Label("Place and size") Framing framing,
    @Doc("How the widgets inside it are placed.") @Label("Inside it") Stacking stacking,
    @Doc("The colour of its letters or its filled part, or the tint of its picture.") @Live
        Colour colour,
    @Doc("The colour behind it.") @Live Colour background,
    @Doc("How much its background hides. At 0 it has none.")
        @Label("Solidity")
        @Unit("%")
        @Range(min = 0, max = 100)
        @Live
        double solidity,
    @Doc("How round its corners are.") @Label("Corners") @Unit("px") @Range(min = 0, max = 2000)
        double corners,
    @Doc("How thick the line round it is.") @Unit("px") @Range(min = 0, max = 100) double edge,
    @Doc("The colour of the line round it.") @Live Colour edgeColour,
    @Doc(
            "How well it, and all that is inside it, can be seen. What cannot be seen cannot be pressed.")
        @Unit("%")
        @Range(min = 0, max = 100)
        @Live
        double opacity,
    @Doc("How far to the right of its place it is drawn. This moves nothing else.")
        @Label("Offset X")
        @Unit("px")
        @Range(min = -10_000, max = 10_000)
        @Live
        double offsetX,
    @Doc("How far below its place it is drawn. This moves nothing else.")
        @Label("Offset Y")
        @Unit("px")
        @Range(min = -10_000, max = 10_000)
        @Live
        double offsetY,
    @Doc("How large it is drawn, round its middle. This moves nothing else.")
        @Unit("×")
        @Range(min = 0, max = 100)
        @Live
        double scale,
    @Doc("How far it is turned clockwise, round its middle.")
        @Unit("°")
        @Range(min = -3600, max = 3600)
        @Live
        double turn,
    @Doc(
            "How much of its value it shows. A timeline takes this from 0 to 100 to count a number up or fill a bar.")
        @Label("Counted")
        @Unit("%")
        @Range(min = 0, max = 100)
        @Live
        double counted,
    @Doc("What must all be so for it to be there.") @Label("Shown if") List<Condition> shownIf,
    @Doc("What must all be so for it, and what is inside it, to be pressed. Otherwise it is faint.")
        @Label("Enabled if")
        List<Condition> enabledIf,
    @Doc("The widgets inside it.") @Hidden List<Widget> children)
    implements Named, Conditional {
  /** The fields that can be animated: numbers and colours. */
  public static final List<Field> LIVE =
      Descriptor.of(Widget.class).fields().stream()
          .filter(field -> field.annotation(Live.class).isPresent())
          .toList();

  public Widget {
    shownIf = List.copyOf(shownIf);
    enabledIf = List.copyOf(enabledIf);
    children = List.copyOf(children);
  }

  public Widget() {
    this(Id.random(), "Widget", new PanelWidget(), new Framing());
  }

  /** White, with no background. */
  public Widget(Id id, String name, WidgetKind kind, Framing framing) {
    this(
        id,
        name,
        kind,
        framing,
        new Stacking(),
        Colour.WHITE,
        new Colour(0x18212e),
        0,
        0,
        0,
        Colour.WHITE,
        100,
        0,
        0,
        1,
        0,
        100,
        List.of(),
        List.of(),
        List.of());
  }

  /** A new widget that looks like its kind. */
  public static Widget of(WidgetKind kind) {
    return kind.dressed(new Widget(Id.random(), Words.label(kind.getClass()), kind, new Framing()));
  }

  @Override
  public boolean uses(String field) {
    return switch (field) {
      case "stacking" -> isContainer() || !children.isEmpty();
      case "colour" -> !isContainer();
      case "edgeColour" -> edge > 0;
      case "counted" ->
          kind instanceof BarWidget
              || (kind instanceof Lettered lettered && lettered.legend().uses("value"));
      default -> true;
    };
  }

  /** Whether it is nothing but a place for other widgets. Any widget can hold some. */
  public boolean isContainer() {
    return kind instanceof PanelWidget || kind instanceof ListWidget;
  }

  public boolean listsParty() {
    return kind instanceof ListWidget list && list.each() == ListWidget.Each.CHARACTER;
  }

  /** Whether the player can press or change it. */
  public boolean isControl() {
    return kind instanceof ButtonWidget
        || kind instanceof SliderWidget
        || kind instanceof ToggleWidget;
  }

  public Widget with(String field, Object value) {
    return Descriptor.with(this, field, value);
  }

  public Widget holding(List<Widget> inside) {
    return with("children", inside);
  }

  /** Itself, and then every widget inside it. */
  public Stream<Widget> withDescendants() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(Widget::withDescendants));
  }
}
