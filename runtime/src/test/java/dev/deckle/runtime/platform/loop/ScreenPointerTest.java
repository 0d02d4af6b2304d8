package dev.deckle.runtime.platform.loop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.runtime.input.MenuInput;
import dev.deckle.shared.Widgets;
import dev.deckle.shared.Yard;
import dev.deckle.shared.appearance.TrialValues;
import dev.deckle.shared.screen.Framing;
import dev.deckle.shared.screen.SliderWidget;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.screen.layout.Gauge;
import dev.deckle.shared.screen.layout.ScreenLayout;
import dev.deckle.shared.screen.shown.ShownScreen;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ScreenPointerTest {
  private static final List<MenuInput.Key> CLICK = List.of(MenuInput.Key.CLICK);

  private final Widget slider =
      Widgets.widget("Slider", new SliderWidget(), "framing", new Framing().fixed(660, 20));
  private final ScreenPointer pointer = new ScreenPointer();

  @BeforeEach
  void seeTheSlider() {
    pointer.see(
        new ScreenLayout(
            ShownScreen.of(Widgets.menu(slider), new TrialValues(new Yard().project, "en")),
            2560,
            1440,
            Gauge.ROUGH,
            Map.of()));
  }

  @Test
  void aSliderKeepsThePointerThatPressedItAndNoOther() {
    pointer.moveTo(0.375, 0.5);
    assertThat(pointer.input(CLICK)).isEqualTo(new MenuInput(slider.id().text(), 0.25, CLICK));
    pointer.moveTo(0.99, 0.1);
    assertThat(pointer.input(CLICK)).isEqualTo(new MenuInput(slider.id().text(), 1, CLICK));
    assertThat(pointer.input(List.of()).along()).isEqualTo(1);
    assertThat(pointer.input(CLICK).widget()).isEmpty();
  }

  @Test
  void aWholeDragBetweenTwoTicksIsNotLost() {
    pointer.moveTo(0.5, 0.5);
    pointer.noteButton(true);
    pointer.moveTo(0.625, 0.9);
    pointer.noteButton(false);
    pointer.moveTo(0, 0);
    assertThat(pointer.input(CLICK).widget()).isEqualTo(slider.id().text());
    assertThat(pointer.input(List.of()))
        .isEqualTo(new MenuInput(slider.id().text(), 0.75, List.of()));
    assertThat(pointer.input(List.of())).isEqualTo(MenuInput.NONE);
  }

  @Test
  void aPointerThatLiesUnderAMenuLeavesTheFocusToTheKeysUntilItMovesOrClicks() {
    pointer.moveTo(0.5, 0.5);
    pointer.rest();
    assertThat(pointer.input(List.of()).widget()).isEmpty();
    pointer.wake();
    assertThat(pointer.input(List.of()).widget()).isEqualTo(slider.id().text());
    pointer.input(List.of(MenuInput.Key.DOWN));
    assertThat(pointer.input(List.of()).widget()).isEmpty();
    assertThat(pointer.input(CLICK).widget()).isEqualTo(slider.id().text());
  }
}
