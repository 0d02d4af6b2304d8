package dev.deckle.shared.screen;

import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;

@Doc("Where a widget is, and how large. In a row or a column, its neighbours decide its place.")
public record Framing(
    @Doc(
            "The point of it that keeps to the same point of what it is in, whatever the window's shape.")
        Pin anchor,
    @Doc(
            "How far to the right of its anchor it is. Where it fills the width, the margin at each side.")
        @Unit("px")
        @Range(min = -10_000, max = 10_000)
        double x,
    @Doc("How far below its anchor it is. Where it fills the height, the margin above and below.")
        @Unit("px")
        @Range(min = -10_000, max = 10_000)
        double y,
    @Doc("What decides its width.") @Label("Width from") Sizing across,
    @Doc("Its width.") @Unit("px") @Range(min = 0, max = 10_000) double width,
    @Doc("What decides its height.") @Label("Height from") Sizing down,
    @Doc("Its height.") @Unit("px") @Range(min = 0, max = 10_000) double height,
    @Doc("The room inside its left and right edges.")
        @Label("Padding X")
        @Unit("px")
        @Range(min = 0, max = 2000)
        double paddingX,
    @Doc("The room inside its top and bottom edges.")
        @Label("Padding Y")
        @Unit("px")
        @Range(min = 0, max = 2000)
        double paddingY)
    implements Conditional {
  /** What decides a width or a height. */
  public enum Sizing {
    @Doc("As much as what is in it needs.")
    @Label("Its contents")
    CONTENTS,
    @Doc("As much as what is in it needs, up to a limit.")
    @Label("Contents, up to")
    UP_TO,
    @Doc("Always the same.")
    FIXED,
    @Doc("All the room that there is. In a row or a column, it shares what the others leave.")
    @Label("The room left")
    FILL;

    public boolean hasLength() {
      return this == UP_TO || this == FIXED;
    }
  }

  public Framing() {
    this(Pin.CENTRE, 0, 0, Sizing.CONTENTS, 200, Sizing.CONTENTS, 60, 0, 0);
  }

  @Override
  public boolean uses(String field) {
    return field.equals("width") ? across.hasLength() : !field.equals("height") || down.hasLength();
  }

  public Framing at(Pin pin, double right, double below) {
    return new Framing(pin, right, below, across, width, down, height, paddingX, paddingY);
  }

  public Framing wide(Sizing sizing, double length) {
    return new Framing(anchor, x, y, sizing, length, down, height, paddingX, paddingY);
  }

  public Framing tall(Sizing sizing, double length) {
    return new Framing(anchor, x, y, across, width, sizing, length, paddingX, paddingY);
  }

  public Framing fixed(double newWidth, double newHeight) {
    return wide(Sizing.FIXED, newWidth).tall(Sizing.FIXED, newHeight);
  }

  public Framing filling() {
    return wide(Sizing.FILL, width).tall(Sizing.FILL, height);
  }

  public Framing padded(double sides, double ends) {
    return new Framing(anchor, x, y, across, width, down, height, sides, ends);
  }
}
