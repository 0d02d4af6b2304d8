package dev.deckle.runtime.platform.loop;

import dev.deckle.runtime.input.MenuInput;
import dev.deckle.shared.screen.SliderWidget;
import dev.deckle.shared.screen.layout.Placed;
import dev.deckle.shared.screen.layout.ScreenLayout;
import dev.deckle.shared.screen.paint.ScreenPicture;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the widget under a pointer, in the layout that the player last saw. */
final class ScreenPointer {
  private @Nullable ScreenLayout layout;

  /** By shares of the screen's width from the left, and of its height from the top. */
  private double across = -1;

  private double down = -1;

  /** A slider keeps the pointer for as long as the button is down. */
  private String dragged = "";

  private boolean wasClicking;
  private int notches;

  void see(@Nullable ScreenLayout seen) {
    layout = seen;
  }

  void moveTo(double newAcross, double newDown) {
    across = newAcross;
    down = newDown;
  }

  void turnWheel(int by) {
    notches += by;
  }

  /** Gives the wheel's turns to the picture that the layout is in. */
  void scroll(ScreenPicture picture) {
    if (layout != null && notches != 0) {
      picture.scroll(
          layout, across * layout.whole().width(), down * layout.whole().height(), notches);
    }
    notches = 0;
  }

  MenuInput input(List<MenuInput.Key> keys) {
    boolean clicking = keys.contains(MenuInput.Key.CLICK);
    boolean begins = clicking && !wasClicking;
    wasClicking = clicking;
    dragged = clicking ? dragged : "";
    if (layout == null) {
      return new MenuInput("", 0, keys);
    }
    double x = across * layout.whole().width();
    double y = down * layout.whole().height();
    Placed under = (dragged.isEmpty() ? layout.usableAt(x, y) : layout.find(dragged)).orElse(null);
    if (under == null) {
      return new MenuInput("", 0, keys);
    }
    boolean slider = under.widget().kind() instanceof SliderWidget;
    if (slider && begins) {
      dragged = under.shown().key();
    }
    return new MenuInput(under.shown().key(), slider && clicking ? under.along(x, y) : 0, keys);
  }
}
