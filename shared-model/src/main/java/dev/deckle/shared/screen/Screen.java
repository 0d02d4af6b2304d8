package dev.deckle.shared.screen;

import dev.deckle.shared.math.Colour;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Hidden;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.IfEmpty;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Unit;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

@Doc("A HUD, a menu or a sign, made of widgets. A rule shows it, or an object carries it.")
public record Screen(
    Id id,
    @Doc("Shown where a screen is chosen.") String name,
    @Doc("What it does while it is shown over the game.") @Label("Works as") Use use,
    @Doc(
            "While it is open, nothing moves and the level's clock stands still. Its own timelines go on.")
        @Label("Stops the world")
        boolean stopsWorld,
    @Doc("Show it in every level, without a rule.") @Label("From the start") boolean fromTheStart,
    @Doc(
            "The width that it is laid out for. It is scaled to fit a window, and a wider one gives it more room.")
        @Unit("px")
        @Range(min = 16, max = 4096)
        double width,
    @Doc("The height that it is laid out for. A taller window gives it more room.")
        @Unit("px")
        @Range(min = 16, max = 4096)
        double height,
    @Doc("The ring round the widget that the player is at.") @Label("Focus ring")
        Colour focusColour,
    @Doc("Where keys and a gamepad start.") @Label("Starts at") @IfEmpty("The first widget")
        @Nullable Ref<Widget> firstFocus,
    @Doc("The button that Escape, or a gamepad's back button, presses.")
        @Label("Back presses")
        @IfEmpty("Nothing")
        @Nullable Ref<Widget> back,
    @Doc("What is on it. Later ones are drawn over earlier ones.") @Hidden List<Widget> widgets)
    implements Asset, Conditional {
  public static final double USUAL_WIDTH = 1280;
  public static final double USUAL_HEIGHT = 720;

  /** What a screen does to the controls. */
  public enum Use {
    @Doc(
        "It is only looked at, and the player plays on. On an object, its widgets can be aimed at and pressed.")
    @Label("HUD or sign")
    HUD,
    @Doc("It frees the pointer and takes the keys. The player stands still, and the world can too.")
    MENU
  }

  public Screen {
    widgets = List.copyOf(widgets);
  }

  public Screen() {
    this(Id.random(), "Screen", Use.HUD, List.of());
  }

  public Screen(Id id, String name, Use use, List<Widget> widgets) {
    this(id, name, use, false, false, USUAL_WIDTH, USUAL_HEIGHT, Colour.WHITE, null, null, widgets);
  }

  @Override
  public boolean uses(String field) {
    return use == Use.MENU || !Set.of("stopsWorld", "firstFocus", "back").contains(field);
  }

  /** Every widget, each before those inside it. */
  public Stream<Widget> allWidgets() {
    return widgets.stream().flatMap(Widget::withDescendants);
  }

  /** Whether it is a party bar, which has the pointer although it is no menu. */
  public boolean listsParty() {
    return allWidgets().anyMatch(Widget::listsParty);
  }

  /** Whether a widget is inside a list. */
  public boolean repeats(Id widget) {
    return allWidgets()
        .filter(each -> each.kind() instanceof ListWidget)
        .flatMap(list -> list.children().stream())
        .flatMap(Widget::withDescendants)
        .anyMatch(each -> each.id().equals(widget));
  }

  /** How many pixels one of its own takes in a picture: as many as let the whole of it fit. */
  public double scaleIn(double pictureWidth, double pictureHeight) {
    return Math.min(pictureWidth / Math.max(1, width), pictureHeight / Math.max(1, height));
  }
}
