package dev.deckle.studio.tool.screen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Widgets;
import dev.deckle.shared.Yard;
import dev.deckle.shared.appearance.TrialValues;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.screen.BarWidget;
import dev.deckle.shared.screen.ButtonWidget;
import dev.deckle.shared.screen.Framing;
import dev.deckle.shared.screen.PanelWidget;
import dev.deckle.shared.screen.Pin;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Stacking;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.screen.layout.Gauge;
import dev.deckle.shared.screen.layout.Placed;
import dev.deckle.shared.screen.layout.Rect;
import dev.deckle.shared.screen.layout.ScreenLayout;
import dev.deckle.shared.screen.shown.ShownScreen;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.studio.edit.StringEdits;
import dev.deckle.studio.edit.WidgetEdits;
import dev.deckle.studio.edit.WidgetWords;
import dev.deckle.studio.tool.Pixel;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WidgetGesturesTest {
  private final Yard yard = new Yard();
  private final Widget small = box("Small", Pin.TOP_LEFT, 100, 100, 100, 40);
  private final Widget large = box("Large", Pin.TOP_LEFT, 300, 200, 200, 80);

  private static Widget box(String name, Pin pin, double x, double y, double width, double height) {
    return Widgets.widget(
        name, new BarWidget(), "framing", new Framing().fixed(width, height).at(pin, x, y));
  }

  private WidgetMap map(Screen screen) {
    return new WidgetMap(
        screen,
        ScreenLayout.of(ShownScreen.of(screen, new TrialValues(yard.project, "en")), Gauge.ROUGH));
  }

  private Rect boxOf(Screen screen, Widget widget) {
    return map(screen).placeOf(widget.id()).orElseThrow().box();
  }

  private static Framing framingOf(Screen screen, Widget widget) {
    return WidgetEdits.find(screen, widget.id()).orElseThrow().framing();
  }

  private Dragged drag(Screen screen, Widget widget, double toX, double toY, double reach) {
    Rect from = boxOf(screen, widget);
    return WidgetMove.of(
            map(screen), widget.id(), List.of(), new Pixel(from.middleX(), from.middleY()))
        .to(new Pixel(toX, toY), reach, false);
  }

  @ParameterizedTest
  @EnumSource(Pin.class)
  void aWidgetLandsUnderThePointerAndEachHandleLeavesTheFarSideWhateverItsAnchor(Pin anchor) {
    Widget widget = box("Box", anchor, 30, -20, 100, 40);
    Screen screen = Widgets.hud(widget);
    assertThat(boxOf(drag(screen, widget, 900, 500, 0).screen(), widget))
        .isEqualTo(new Rect(850, 480, 100, 40));
    Placed placed = map(screen).placeOf(widget.id()).orElseThrow();
    for (Pin handle : Pin.values()) {
      Pixel outwards = new Pixel(40 * (handle.across() - 0.5), 40 * (handle.down() - 0.5));
      Rect was = placed.box();
      assertThat(
              boxOf(
                  new WidgetResize(map(screen), widget, placed, handle, new Pixel(0, 0))
                      .to(outwards, 0, false)
                      .screen(),
                  widget))
          .isEqualTo(was.around(new Rect(was.x() + outwards.x(), was.y() + outwards.y(), 100, 40)));
    }
  }

  @Test
  void theNearestAnchorFollowsADragAndSnapsToTheMarginButAChosenOneStays() {
    Dragged cornered = drag(Widgets.hud(small), small, 1203, 673, 8);
    assertThat(framingOf(cornered.screen(), small))
        .isEqualTo(small.framing().at(Pin.BOTTOM_RIGHT, -24, -24));
    assertThat(cornered.guides()).hasSize(2);
    Widget chosen = box("Chosen", Pin.CENTRE, -500, -300, 100, 40);
    assertThat(framingOf(drag(Widgets.hud(chosen), chosen, 1203, 673, 8).screen(), chosen).anchor())
        .isEqualTo(Pin.CENTRE);
  }

  @Test
  void aWidgetGoesIntoAColumnAlongItAndOutAgain() {
    Widget third = box("Third", Pin.CENTRE, 0, 0, 200, 80);
    Widget column = Widgets.stack(Stacking.Way.COLUMN, large, third);
    Dragged in = drag(Widgets.hud(small, column), small, 640, 360, 0);
    assertThat(in.into()).isEqualTo(column.id());
    assertThat(WidgetEdits.childrenOf(in.screen(), column.id()))
        .containsExactly(large, small, third);
    Screen first = drag(in.screen(), small, 640, boxOf(in.screen(), large).y() + 5, 0).screen();
    assertThat(WidgetEdits.childrenOf(first, column.id())).containsExactly(small, large, third);
    Screen out = drag(first, small, 100, 600, 0).screen();
    assertThat(WidgetEdits.parentOf(out, small.id())).isNull();
    assertThat(boxOf(out, small)).isEqualTo(new Rect(50, 580, 100, 40));
  }

  @Test
  void aBackdropIsNeitherGrabbedNorEnteredByWhatLiesOverIt() {
    Widget backdrop =
        Widgets.widget("Backdrop", new PanelWidget(), "framing", new Framing().filling());
    Screen screen = Widgets.hud(backdrop, small);
    assertThat(map(screen).pick(new Pixel(900, 500))).contains(backdrop.id());
    assertThat(map(screen).grab(new Pixel(900, 500), List.of())).isEmpty();
    assertThat(WidgetEdits.parentOf(drag(screen, small, 900, 500, 0).screen(), small.id()))
        .isNull();
  }

  @Test
  void groupingAndUngroupingMoveNothingAndNoWidgetGoesInsideItself() {
    Screen screen = Widgets.hud(small, large);
    Widget group = WidgetEdits.stack(Stacking.Way.ANCHORED);
    Screen grouped = new Arranging(map(screen), screen.widgets()).grouped(group);
    Arranging whole = new Arranging(map(grouped), grouped.widgets());
    assertThat(WidgetEdits.ids(grouped.widgets())).containsExactly(group.id());
    assertThat(WidgetEdits.ids(whole.ungrouped().widgets()))
        .containsExactly(small.id(), large.id());
    for (Widget widget : screen.widgets()) {
      assertThat(List.of(boxOf(grouped, widget), boxOf(whole.ungrouped(), widget)))
          .containsOnly(boxOf(screen, widget));
    }
    assertThat(whole.movedInto(small.id(), null)).isEqualTo(grouped);
  }

  @Test
  void widgetsAreAlignedSpreadAndPutInARowInTheOrderInWhichTheyAreSeen() {
    Widget far = box("Far", Pin.TOP_RIGHT, -180, 50, 100, 40);
    Screen screen = Widgets.hud(far, small, large);
    Arranging all = new Arranging(map(screen), screen.widgets());
    assertThat(screen.widgets())
        .allSatisfy(
            widget -> assertThat(boxOf(all.aligned(Axis.DOWN, 1), widget).bottom()).isEqualTo(280));
    assertThat(boxOf(all.spread(Axis.ACROSS), large).x()).isEqualTo(500);
    assertThat(all.grouped(WidgetEdits.stack(Stacking.Way.ROW)).widgets().get(0).children())
        .containsExactly(small, large, far);
  }

  @Test
  void retypingACopyLeavesTheOriginalsWordsAndAnotherLanguageTranslatesThem() {
    Widget button = Widget.of(new ButtonWidget());
    Screen screen = Widgets.menu(button);
    Project project =
        WidgetWords.type(
            StringEdits.addLanguage(yard.project, "de").with(screen),
            screen,
            button,
            "en",
            "Play!");
    screen = project.find(screen.id(), Screen.class).orElseThrow();
    Widget original = screen.widgets().get(0);
    Widget copy = WidgetEdits.copies(screen, List.of(original)).get(0);
    screen = WidgetEdits.put(screen, List.of(copy), null, null);
    project = WidgetWords.type(project.with(screen), screen, copy, "en", "Quit");
    project = WidgetWords.type(project, screen, original, "de", "Spielen");
    assertThat(project.stringKeys())
        .extracting(StringKey::name)
        .containsExactly("menu.play", "menu.quit");
    assertThat(project.find(screen.id(), Screen.class).orElseThrow().widgets())
        .extracting(Widget::name)
        .containsExactly("Play", "Quit");
    assertThat(WidgetWords.of(project, original, "en")).contains("Play!");
    assertThat(WidgetWords.of(project, original, "de")).contains("Spielen");
  }
}
