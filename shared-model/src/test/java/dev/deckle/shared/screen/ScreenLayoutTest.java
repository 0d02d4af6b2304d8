package dev.deckle.shared.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.shared.Checkout;
import dev.deckle.shared.Widgets;
import dev.deckle.shared.Yard;
import dev.deckle.shared.appearance.TrialValues;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.rule.Win;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.layout.Clearance;
import dev.deckle.shared.screen.layout.Gauge;
import dev.deckle.shared.screen.layout.Navigation;
import dev.deckle.shared.screen.layout.Placed;
import dev.deckle.shared.screen.layout.Rect;
import dev.deckle.shared.screen.layout.ScreenLayout;
import dev.deckle.shared.screen.paint.Artwork;
import dev.deckle.shared.screen.paint.ScreenPicture;
import dev.deckle.shared.screen.paint.Supplies;
import dev.deckle.shared.screen.shown.Layer;
import dev.deckle.shared.screen.shown.LiveValues;
import dev.deckle.shared.screen.shown.ShownScreen;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.text.ShapedText;
import dev.deckle.shared.validation.Validation;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScreenLayoutTest {
  private final Yard yard = new Yard();

  private static Widget box(String name, Framing framing) {
    return Widgets.widget(name, new PanelWidget(), "framing", framing);
  }

  private static Supplies supplies(Project project, Artwork files) {
    return project.supplies(files, "en");
  }

  private static ProjectFolder workshop() {
    return new ProjectFolder(Checkout.HOME.resolve("sample-projects/workshop"));
  }

  private ShownScreen shown(Screen screen) {
    return ShownScreen.of(screen, new TrialValues(yard.project, "en"));
  }

  private ScreenLayout layout(double width, double height, Widget... widgets) {
    return new ScreenLayout(
        shown(Widgets.hud(widgets)), width, height, supplies(yard.project, null), Map.of());
  }

  private static Placed placed(ScreenLayout layout, Widget widget) {
    return layout.find(widget.id().text()).orElseThrow();
  }

  @ParameterizedTest
  @CsvSource({"1280, 720", "3840, 2160", "3440, 1440", "1024, 768", "720, 1280"})
  void anchorsHoldAtAnyResolution(double width, double height) {
    Widget corner = box("Corner", new Framing().fixed(100, 50).at(Pin.BOTTOM_RIGHT, -20, -10));
    Widget band =
        box("Band", new Framing().fixed(0, 40).wide(Framing.Sizing.FILL, 0).at(Pin.TOP, 30, 0));
    ScreenLayout layout = layout(width, height, corner, band);
    double scale = Math.min(width / 1280, height / 720);
    assertThat(placed(layout, corner).box().right() * scale)
        .isCloseTo(width - 20 * scale, within(1e-6));
    assertThat(placed(layout, corner).box().bottom() * scale)
        .isCloseTo(height - 10 * scale, within(1e-6));
    assertThat(placed(layout, band).box().width() * scale)
        .isCloseTo(width - 60 * scale, within(1e-6));
  }

  @Test
  void aRowSharesWhatItsFixedWidgetsLeave() {
    Widget first = box("First", new Framing().filling());
    Widget second = box("Second", new Framing().filling());
    Widget row =
        Widgets.stack(Stacking.Way.ROW, box("Fixed", new Framing().fixed(100, 30)), first, second)
            .with("framing", new Framing().fixed(540, 80).padded(10, 10).at(Pin.TOP_LEFT, 0, 0));
    ScreenLayout layout = layout(1280, 720, row);
    assertThat(placed(layout, first).box()).isEqualTo(new Rect(120, 10, 200, 60));
    assertThat(placed(layout, second).box()).isEqualTo(new Rect(330, 10, 200, 60));
  }

  @Test
  void longWordsWrapAndPushAColumnDownOrShrinkOrAreReported() {
    Legend words = Widgets.saying(yard.string("long", "en", "A line that is rather too long"));
    Widget wraps =
        Widgets.widget(
            "Wraps",
            new TextWidget(words),
            "framing",
            new Framing().wide(Framing.Sizing.UP_TO, 300));
    Widget shrinks =
        Widgets.widget(
            "Shrinks",
            new TextWidget(words.with("shrinks", true)),
            "framing",
            new Framing().fixed(300, 36));
    Widget spills =
        Widgets.widget("Spills", new TextWidget(words), "framing", new Framing().fixed(300, 36));
    ScreenLayout layout =
        layout(1280, 720, Widgets.stack(Stacking.Way.COLUMN, wraps, shrinks, spills));
    assertThat(placed(layout, shrinks).box().y() - placed(layout, wraps).box().y())
        .isEqualTo(2 * 28 * ShapedText.LEADING + 10);
    assertThat(placed(layout, shrinks).textSize()).isBetween(17.0, 24.0);
    assertThat(layout.overflowing())
        .extracting(each -> each.widget().name())
        .containsExactly("Spills");
  }

  @Test
  void aClickFindsAWidgetWhereItIsDrawnUnlessAPanelHidesIt() {
    Widget moved =
        Yard.with(
            Widgets.button("Moved"),
            "offsetX",
            300.0,
            "turn",
            90.0,
            "framing",
            new Framing().fixed(200, 40));
    ScreenLayout layout = layout(1280, 720, moved);
    assertThat(layout.usableAt(640, 360)).isEmpty();
    assertThat(layout.usableAt(940, 450)).isPresent();
    assertThat(layout(1280, 720, moved, box("Cover", new Framing().filling())).usableAt(940, 450))
        .isEmpty();
  }

  @Test
  void aLongListScrollsToTheFocusAndArrowsCrossAGrid() {
    Widget key = Widgets.button("Key");
    Widget list =
        Widgets.widget(
                "List",
                Yard.with(
                    new ListWidget(), "each", ListWidget.Each.NUMBER, "count", Expression.of(90)),
                "stacking",
                new Stacking(Stacking.Way.ROW, 10, Align.CENTRE, Align.CENTRE, 3, true))
            .holding(List.of(key));
    ShownScreen menu = shown(Widgets.menu(list));
    assertThat(Navigation.from(menu, key.id() + "#5", 0, 1)).endsWith("#8");
    assertThat(Navigation.from(menu, key.id() + "#6", 1, 0)).endsWith("#4");
    ScreenPicture picture = new ScreenPicture();
    picture.show(
        List.of(menu.focused(key.id() + "#89", false)),
        supplies(yard.project, workshop().models()),
        320,
        180);
    Rect last = picture.layouts().get(0).find(key.id() + "#89").orElseThrow().box();
    assertThat(
            picture
                .layouts()
                .get(0)
                .usableAt(last.middleX(), last.middleY())
                .orElseThrow()
                .shown()
                .item()
                .number())
        .isEqualTo(89);
  }

  @Test
  void theWorkshopsWordsFitInEveryLanguageAndShape() {
    ProjectFolder folder = workshop();
    Project project = folder.saved();
    for (Language language : project.languages()) {
      Supplies supplies = project.supplies(folder.models(), language.tag());
      for (Screen screen : project.all(Screen.class)) {
        ShownScreen shown = ShownScreen.of(screen, new TrialValues(project, language.tag()));
        for (double shape : new double[] {4.0 / 3, 16.0 / 9, 21.0 / 9}) {
          assertThat(new ScreenLayout(shown, 720 * shape, 720, supplies, Map.of()).overflowing())
              .extracting(each -> each.shown().text())
              .isEmpty();
        }
      }
    }
  }

  @Test
  void paintingOnlyWhatChangedGivesThePixelsOfPaintingItAll() {
    ProjectFolder folder = workshop();
    Project project = folder.saved();
    Supplies supplies = supplies(project, folder.models());
    Random random = new Random(8);
    LiveValues live = new LiveValues();
    List<Widget> widgets = project.all(Screen.class).stream().flatMap(Screen::allWidgets).toList();
    ScreenPicture kept = new ScreenPicture();
    for (int frame = 0; frame < 25; frame++) {
      String field = List.of("opacity", "offsetX", "scale", "turn", "counted").get(frame % 5);
      live.set(
          widgets.get(random.nextInt(widgets.size())).id(),
          field,
          random.nextDouble(field.equals("scale") ? 2 : 100));
      List<ShownScreen> layers =
          project.all(Screen.class).stream()
              .map(
                  screen ->
                      ShownScreen.of(screen, new TrialValues(project, "en", Map.of(), live, true)))
              .toList();
      ScreenPicture fresh = new ScreenPicture();
      fresh.show(layers, supplies, 400, 300);
      kept.show(layers, supplies, 400, 300);
      int[] wanted = ScreenPicture.pixels(fresh.image());
      int[] got = ScreenPicture.pixels(kept.image());
      // Java2D rounds a turned picture a little differently under another clip.
      assertThat(
              IntStream.range(0, got.length)
                  .filter(
                      i ->
                          IntStream.of(0, 8, 16, 24)
                              .anyMatch(
                                  shift ->
                                      Math.abs(
                                              (got[i] >>> shift & 255)
                                                  - (wanted[i] >>> shift & 255))
                                          > 8))
                  .count())
          .as("frame " + frame)
          .isZero();
      assertThat(kept.show(layers, supplies, 400, 300)).isEmpty();
    }
  }

  @Test
  void widgetsThatCannotWorkAreProblems() {
    Widget slider =
        Widgets.widget(
            "Slider",
            new SliderWidget(
                Ref.to(yard.variable("on", "holds", Variable.Holds.YES_OR_NO)), 1, 1, 1));
    Widget panel = box("Panel", new Framing());
    yard.put(Widgets.hud(slider, panel));
    yard.rule(new UsesWidget(Ref.to(panel), Target.ANYTHING), new Win());
    assertThat(Validation.of(yard.project, yard))
        .extracting(Problem::message)
        .containsExactlyInAnyOrder(
            "“on” does not hold a number. Choose a variable that does.",
            "It has nowhere to slide. Make Most larger than Least.",
            "“Panel” is not a button, a slider or a toggle. Choose one that is.",
            "Nobody can use “Slider”, because a HUD has no pointer. Let the screen work as a menu.");
  }

  @Test
  void aCaptionStepsUpOffAnotherThatItWouldCover() {
    ScreenLayout lower = ScreenLayout.of(Layer.Caption.said("One", 1).shown(), Gauge.ROUGH);
    ScreenLayout upper =
        ScreenLayout.of(
            Clearance.of(
                ScreenLayout.of(Layer.Caption.said("Two", 1).shown(), Gauge.ROUGH), List.of(lower)),
            Gauge.ROUGH);
    Placed words = upper.placed().get(1);
    assertThat(words.drawn(words.box()).bottom())
        .isCloseTo(lower.placed().get(1).box().y(), within(1e-6));
  }

  @Test
  void whatIsInTheMiddleStepsTheShorterWay() {
    for (int way : List.of(-1, 1)) {
      ScreenLayout under =
          ScreenLayout.of(
              new Layer.Caption("One", 0.5 + way * 0.02, 0.05, Colour.WHITE, 1).shown(),
              Gauge.ROUGH);
      ShownScreen moved =
          Clearance.of(
              ScreenLayout.of(
                  new Layer.Caption("Two", 0.5, 0.05, Colour.WHITE, 1).shown(), Gauge.ROUGH),
              List.of(under));
      assertThat(way * moved.widgets().get(0).widget().offsetY()).isBetween(1.0, 45.0);
    }
  }
}
