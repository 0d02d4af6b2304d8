package dev.deckle.shared.screen;

import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Unit;

@Doc("How a widget places those inside it.")
public record Stacking(
    @Doc("Which way they go.") @Label("Layout") Way way,
    @Doc("The room between two of them.") @Unit("px") @Range(min = 0, max = 2000) double gap,
    @Doc("Where they lie from left to right.") Align across,
    @Doc("Where they lie from top to bottom.") Align down,
    @Doc("Begin a new row after this many, which makes a grid. At 0 there is one row.")
        @Label("In each row")
        @Range(min = 0, max = 100)
        int inEachRow,
    @Doc("Cut off what is too tall for it, and let the wheel and the focus scroll to it.")
        boolean scrolls)
    implements Conditional {
  /** The three layouts. */
  public enum Way {
    @Doc("Each keeps to its own anchor.")
    ANCHORED,
    @Doc("Side by side.")
    ROW,
    @Doc("One under another.")
    COLUMN
  }

  public Stacking() {
    this(Way.ANCHORED, 12);
  }

  public Stacking(Way way, double gap) {
    this(way, gap, Align.CENTRE, Align.CENTRE, 0, false);
  }

  @Override
  public boolean uses(String field) {
    return field.equals("inEachRow") ? way == Way.ROW : field.equals("way") || way != Way.ANCHORED;
  }

  public boolean isScrolling() {
    return scrolls && way != Way.ANCHORED;
  }
}
