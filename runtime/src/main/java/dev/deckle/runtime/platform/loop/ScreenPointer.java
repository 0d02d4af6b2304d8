package dev.deckle.runtime.platform.loop;

import static java.util.Objects.requireNonNullElse;

import dev.deckle.runtime.input.MenuInput;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.screen.SliderWidget;
import dev.deckle.shared.screen.layout.ScreenLayout;
import dev.deckle.shared.screen.paint.ScreenPicture;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the widget under a pointer, in the layout that the player last saw. */
final class ScreenPointer {
  private @Nullable ScreenLayout layout;

  /** By shares of the screen's width from the left, and of its height from the top. */
  private Vec3 at = Vec3.ONE.negated();

  /**
   * Where the button last went down and up. When frames are slow, the pointer has moved on before a
   * tick hears of that.
   */
  private @Nullable Vec3 pressedAt;

  private @Nullable Vec3 releasedAt;

  /** A slider keeps the pointer for as long as the button is down. */
  private String dragged = "";

  private boolean wasClicking;
  private double notches;

  /** Whether the button went down on no widget, and so has hold of what scrolls there. */
  private boolean holdsPage;

  /** One that merely lies where a menu has opened or scrolled must not take the focus. */
  private boolean resting;

  /** Points at nothing, until it is woken or pressed. */
  void rest() {
    resting = true;
  }

  void wake() {
    resting = false;
  }

  void see(@Nullable ScreenLayout seen) {
    layout = seen;
  }

  void moveTo(double across, double down) {
    at = new Vec3(across, down, 0);
  }

  boolean isOnWidget() {
    return layout != null
        && layout
            .usableAt(at.x() * layout.whole().width(), at.y() * layout.whole().height())
            .isPresent();
  }

  void noteButton(boolean pressed) {
    if (pressed) {
      pressedAt = at;
    } else {
      releasedAt = at;
    }
  }

  void turnWheel(int by) {
    notches += by;
  }

  /** A hand has no wheel, so it pulls a list along, by a share of the screen's height. */
  void pull(double down) {
    if (holdsPage && layout != null) {
      notches += down * layout.whole().height() / ScreenPicture.NOTCH;
    }
  }

  /** Gives the wheel's turns to the picture that the layout is in. */
  void scroll(@Nullable ScreenPicture picture) {
    if (picture != null && layout != null && notches != 0) {
      picture.scroll(
          layout, at.x() * layout.whole().width(), at.y() * layout.whole().height(), notches);
    }
    notches = 0;
  }

  MenuInput input(List<MenuInput.Key> keys) {
    boolean clicking = keys.contains(MenuInput.Key.CLICK);
    boolean changes = clicking != wasClicking;
    wasClicking = clicking;
    Vec3 point = changes ? requireNonNullElse(clicking ? pressedAt : releasedAt, at) : at;
    if (changes && clicking) {
      pressedAt = null;
    } else if (changes) {
      releasedAt = null;
    } else if (!clicking) {
      dragged = "";
    }
    resting = !clicking && !changes && (resting || !keys.isEmpty());
    if (layout == null || resting) {
      return new MenuInput("", 0, keys);
    }
    double x = point.x() * layout.whole().width();
    double y = point.y() * layout.whole().height();
    holdsPage = clicking && (changes ? layout.usableAt(x, y).isEmpty() : holdsPage);
    if (changes && clicking) {
      dragged =
          layout
              .usableAt(x, y)
              .filter(under -> under.widget().kind() instanceof SliderWidget)
              .map(under -> under.shown().key())
              .orElse("");
    }
    return (dragged.isEmpty() ? layout.usableAt(x, y) : layout.find(dragged))
        .map(
            under ->
                new MenuInput(under.shown().key(), dragged.isEmpty() ? 0 : under.along(x, y), keys))
        .orElseGet(() -> new MenuInput("", 0, keys));
  }
}
