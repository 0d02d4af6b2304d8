package dev.deckle.runtime.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.autopilot.Autopilot;
import dev.deckle.runtime.autopilot.Track;
import dev.deckle.runtime.autopilot.Transcriber;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.input.MenuInput;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.Widgets;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.cut.IsCut;
import dev.deckle.shared.component.cut.Scissors;
import dev.deckle.shared.component.effect.Shake;
import dev.deckle.shared.component.sign.Signboard;
import dev.deckle.shared.expression.Comparison;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.ExpectLevel;
import dev.deckle.shared.playthrough.ExpectLoss;
import dev.deckle.shared.playthrough.ExpectWin;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.playthrough.PressWidget;
import dev.deckle.shared.playthrough.SetSlider;
import dev.deckle.shared.playthrough.Step;
import dev.deckle.shared.playthrough.WalkTo;
import dev.deckle.shared.rule.Compare;
import dev.deckle.shared.rule.LevelStarts;
import dev.deckle.shared.rule.Lose;
import dev.deckle.shared.rule.Restart;
import dev.deckle.shared.rule.SetVariable;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.rule.Timer;
import dev.deckle.shared.rule.Win;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ids;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.ButtonWidget;
import dev.deckle.shared.screen.GoToListedLevel;
import dev.deckle.shared.screen.HideScreen;
import dev.deckle.shared.screen.ListWidget;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.ShowScreen;
import dev.deckle.shared.screen.SliderWidget;
import dev.deckle.shared.screen.Stacking;
import dev.deckle.shared.screen.TextWidget;
import dev.deckle.shared.screen.ToggleWidget;
import dev.deckle.shared.screen.UsesWidget;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.screen.shown.Layer;
import dev.deckle.shared.screen.shown.ShownScreen;
import dev.deckle.shared.timeline.AnimateNumber;
import dev.deckle.shared.timeline.AnimateVector;
import dev.deckle.shared.timeline.Animated;
import dev.deckle.shared.timeline.Marker;
import dev.deckle.shared.timeline.PlayTimeline;
import dev.deckle.shared.timeline.Timeline;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class ScreensTest {
  private final Yard yard = new Yard();
  private final Variable count = yard.variable("count");

  private SetVariable add(String amount) {
    return new SetVariable(Ref.to(count), Target.SELF, SetVariable.Change.ADD, yard.typed(amount));
  }

  private Compare holds(String expression) {
    return new Compare(yard.typed(expression), Comparison.EQUAL, new Expression("yes"));
  }

  private static PressWidget press(Widget widget) {
    return new PressWidget(Ref.to(widget), 1, null);
  }

  private static void feed(Drive drive, int ticks, MenuInput input) {
    for (int i = 0; i < ticks; i++) {
      drive.game.step(InputFrame.idle(Quat.NONE).with(input));
    }
  }

  private static void tap(Drive drive, MenuInput.Key... keys) {
    for (MenuInput.Key key : keys) {
      feed(drive, 1, MenuInput.pressing(key));
      feed(drive, 1, MenuInput.NONE);
    }
  }

  private static String focus(Drive drive) {
    ShownScreen menu = drive.game.screens().menu(drive.game.texts()).orElseThrow();
    return menu.find(menu.focus()).orElseThrow().widget().name();
  }

  private String failure(Step... steps) {
    return Autopilot.run(
            yard.project,
            yard,
            new Playthrough(Id.random(), "Try", Ref.to(yard.level()), List.of(steps)),
            "en")
        .failure();
  }

  @Test
  void aHudFollowsVariablesConditionsAndTheLanguage() {
    yard.put(
        Widgets.hud(
            Widgets.widget(
                "Coins",
                new TextWidget(
                    Widgets.saying(
                        yard.string("coins", "en", "{count} coins", "de", "{count} Münzen")))),
            Widgets.widget(
                "Rich",
                new TextWidget(Widgets.saying(yard.string("rich", "en", "Rich"))),
                "shownIf",
                List.of(holds("count > 1000")))));
    yard.after(0.1, add("1234.5"));
    Drive drive = new Drive(yard);
    assertThat(Layer.texts(drive.game.layers())).containsExactly("0 coins");
    assertThat(Layer.texts(drive.idle(0.2).game.layers())).containsExactly("1,234.5 coins", "Rich");
    drive.game.setLanguage("de");
    assertThat(Layer.texts(drive.game.layers())).containsExactly("1.234,5 Münzen", "Rich");
  }

  @Test
  void drawingAScreenNeverChangesTheGame() {
    yard.put(
        Widgets.hud(Widgets.widget("Die", new TextWidget(Widgets.showing(yard.typed("dice(6)"))))));
    Game game = new Drive(yard).idle(0.1).game;
    long before = game.digest();
    assertThat(game.layers()).isEqualTo(game.layers());
    assertThat(game.digest()).isEqualTo(before);
  }

  @Test
  void keysGoRoundAMenuPastWhatIsDisabledAndBackClosesIt() {
    Screen blank = Widgets.menu();
    Widget close = Widgets.button("Close", new HideScreen(Ref.to(blank)));
    yard.put(
        Yard.with(
            blank,
            "back",
            Ref.to(close),
            "widgets",
            List.of(
                Widgets.stack(
                    Stacking.Way.COLUMN,
                    Widgets.button("One", add("1")),
                    Widgets.button("Locked", add("100"))
                        .with("enabledIf", List.of(holds("count > 50"))),
                    Widgets.button("Ten", add("10")),
                    close))));
    Drive drive = new Drive(yard).hold(0.3, Vec3.FORWARD);
    assertThat(drive.feet().horizontal().length()).isLessThan(0.01);
    tap(drive, MenuInput.Key.ACCEPT, MenuInput.Key.DOWN, MenuInput.Key.ACCEPT);
    assertThat(drive.number(count)).isEqualTo(11);
    tap(drive, MenuInput.Key.DOWN, MenuInput.Key.DOWN);
    assertThat(focus(drive)).isEqualTo("One");
    tap(drive, MenuInput.Key.BACK);
    assertThat(drive.hold(0.5, Vec3.FORWARD).feet().z()).isLessThan(-1);
  }

  @Test
  void aKeyThatIsDownAsAMenuOpensPressesNothing() {
    Screen menu =
        yard.put(Yard.with(Widgets.menu(Widgets.button("One", add("1"))), "fromTheStart", false));
    yard.after(0.1, new ShowScreen(Ref.to(menu)));
    Drive drive = new Drive(yard);
    feed(drive, 30, MenuInput.pressing(MenuInput.Key.ACCEPT));
    assertThat(drive.idle(0.1).number(count)).isZero();
    tap(drive, MenuInput.Key.ACCEPT);
    assertThat(drive.number(count)).isEqualTo(1);
  }

  @Test
  void aClickThatSlipsOffItsButtonDoesNothing() {
    Widget one = Widgets.button("One", add("1"));
    yard.put(Widgets.menu(one));
    Drive drive = new Drive(yard).idle(0);
    feed(drive, 2, new MenuInput(one.id().text(), 0, List.of(MenuInput.Key.CLICK)));
    assertThat(drive.idle(0.1).number(count)).isZero();
  }

  @Test
  void slidersAndTogglesSetTheirVariablesAndRulesHearOfIt() {
    Variable level = yard.variable("volume");
    Variable on = yard.variable("on", "holds", Variable.Holds.YES_OR_NO);
    Widget slider = Widgets.widget("Volume", new SliderWidget(Ref.to(level), 0, 1, 0.1));
    Widget toggle =
        Widgets.widget(
            "On", new ToggleWidget(Ref.to(on), Colour.WHITE, Widgets.showing(Expression.of(1))));
    yard.put(Widgets.menu(Widgets.stack(Stacking.Way.COLUMN, slider, toggle)));
    yard.rule(
        "Hear",
        null,
        new UsesWidget(Ref.to(toggle), Target.ANYTHING),
        List.of(holds("on")),
        add("1"));
    Drive drive =
        new Drive(yard)
            .follow(
                press(toggle),
                press(toggle),
                press(toggle),
                new SetSlider(Ref.to(slider), 1, null, 0.62));
    assertThat(drive.number(count)).isEqualTo(2);
    assertThat(drive.number(level)).isEqualTo(0.6);
    tap(drive, MenuInput.Key.LEFT);
    assertThat(drive.number(level)).isEqualTo(0.5);
    feed(drive, 200, MenuInput.pressing(MenuInput.Key.RIGHT));
    assertThat(drive.number(level)).isEqualTo(1);
  }

  @Test
  void aListOfLevelsShowsEachOnesOwnBestAndUnlocksTheNext() {
    Variable best = yard.variable("best", "scope", Variable.Scope.SAVE_PER_LEVEL);
    Level second =
        yard.put(
            Yard.with(
                Ids.map(
                    yard.level(),
                    id ->
                        id.equals(yard.player.id())
                                || id.equals(yard.ground.id())
                                || id.equals(yard.level().id())
                            ? new Id(id + "0")
                            : id),
                "name",
                "Yard 2"));
    Widget go =
        Widgets.widget(
            "Go",
            new ButtonWidget(Widgets.showing(Expression.of(best)), List.of(new GoToListedLevel())),
            "enabledIf",
            List.of(holds("unlocked")));
    yard.put(Widgets.menu(Widgets.widget("Levels", new ListWidget()).holding(List.of(go))));
    assertThat(failure(new PressWidget(Ref.to(go), 2, null)))
        .contains("press Go of item 2", "it was disabled");

    yard.after(
        0.1,
        new SetVariable(Ref.to(best), Target.SELF, SetVariable.Change.SET, Expression.of(42)),
        new Win());
    Drive drive =
        new Drive(yard)
            .follow(new PressWidget(Ref.to(go), 2, null), new ExpectLevel(Ref.to(second)));
    assertThat(Layer.texts(drive.game.layers())).containsExactly("42", "0");
  }

  private Widget keypad(double distance) {
    Widget key =
        Widgets.widget(
            "Key",
            new ButtonWidget(
                Widgets.showing(new Expression("item")),
                List.of(
                    new SetVariable(
                        Ref.to(count),
                        Target.SELF,
                        SetVariable.Change.SET,
                        yard.typed("count * 10 + item")))));
    Screen pad =
        yard.put(
            Yard.with(
                Widgets.hud(
                    Widgets.widget(
                            "Keys",
                            Yard.with(
                                new ListWidget(),
                                "each",
                                ListWidget.Each.NUMBER,
                                "count",
                                Expression.of(9)))
                        .holding(List.of(key))),
                "fromTheStart",
                false));
    yard.box(
        "Keypad",
        new Vec3(0, 1.5, -distance),
        new Vec3(1, 1, 0.2),
        new Body(),
        Yard.with(new Signboard(), "screen", Ref.to(pad), "position", new Vec3(0, 0, 0.1)));
    return key;
  }

  @Test
  void aKeypadOnAnObjectIsPressedByAimingAtIt() {
    Widget key = keypad(2);
    Drive drive =
        new Drive(yard)
            .follow(new PressWidget(Ref.to(key), 4, null), new PressWidget(Ref.to(key), 7, null));
    assertThat(drive.number(count)).isEqualTo(47);
    assertThat(drive.heard(UsesWidget.class)).containsExactly("Keypad", "Keypad");
  }

  @Test
  void aClickOnAKeypadDoesNotAlsoCutIt() {
    Widget key = keypad(2);
    yard.add("Scissors", Vec3.UP, new Scissors());
    yard.put(
        yard.level().objects().stream()
            .filter(object -> object.has(Signboard.class))
            .findFirst()
            .orElseThrow()
            .with(new Cuttable()));
    Drive drive = new Drive(yard).idle(0.2);
    for (String under : List.of(key.id() + "#3", "")) {
      assertThat(drive.heard(IsCut.class)).isEmpty();
      drive.events.addAll(
          drive.game.step(
              InputFrame.untracked(Quat.NONE, 0, Vec3.ZERO, Set.of(), true)
                  .with(new MenuInput(under, 0, List.of(MenuInput.Key.CLICK)))));
      drive.events.addAll(
          drive.game.step(InputFrame.idle(Quat.NONE).with(new MenuInput(under, 0, List.of()))));
      drive.idle(0.3);
    }
    assertThat(drive.number(count)).isEqualTo(3);
    assertThat(drive.heard(IsCut.class))
        .as("beside its keys, it can be cut")
        .containsExactly("Keypad");
  }

  @Test
  void aKeypadCannotBePressedFromAfarOrThroughAWall() {
    Widget key = keypad(5);
    assertThat(failure(press(key))).contains("“Keypad” was out of reach");
    assertThat(failure(new WalkTo(new Vec3(0, 0, -3)), press(key))).isEmpty();
    yard.box("Wall", new Vec3(0, 1.5, -4), new Vec3(3, 3, 0.1));
    assertThat(failure(new WalkTo(new Vec3(0, 0, -3)), press(key)))
        .contains("something in front of it");
  }

  @Test
  void aMenuThatOpensEndsAWalkAndWorksAfterALoss() {
    Widget again = Widgets.button("Again", new Restart());
    Screen menu = yard.put(Yard.with(Widgets.menu(again), "fromTheStart", false));
    yard.after(0.3, new ShowScreen(Ref.to(menu)));
    yard.after(0.5, Yard.with(new Lose(), "time", 60.0));
    Drive drive =
        new Drive(yard).follow(new WalkTo(new Vec3(0, 0, -20)), new ExpectLoss(), press(again));
    assertThat(drive.game.screens().menu()).isEmpty();
    assertThat(drive.game.time()).isLessThan(0.1);
  }

  @Test
  void aRecordedPlayKeepsItsClicksAndTheEndOfEachDrag() {
    Widget slider = Widgets.widget("Count", new SliderWidget(Ref.to(count), 0, 10, 1));
    Widget done = Widgets.button("Done", new Win());
    yard.put(Widgets.menu(Widgets.stack(Stacking.Way.COLUMN, slider, done)));
    Track track = new Track(new Drive(yard).game);
    for (MenuInput.Key key :
        List.of(
            MenuInput.Key.RIGHT, MenuInput.Key.RIGHT, MenuInput.Key.DOWN, MenuInput.Key.ACCEPT)) {
      track.step(InputFrame.idle(Quat.NONE));
      track.step(
          InputFrame.untracked(Quat.NONE, 0, Vec3.RIGHT, Set.of(), false)
              .with(MenuInput.pressing(key)));
    }
    track.step(InputFrame.idle(Quat.NONE));
    Transcriber.Tried tried =
        new Transcriber(yard.project, yard, yard.level().id()).transcribe(track);
    assertThat(tried.result().passed()).isTrue();
    assertThat(tried.playthrough().steps())
        .startsWith(new SetSlider(Ref.to(slider), 1, null, 2), press(done), new ExpectWin());
  }

  @Test
  void aMenuThatStopsTheWorldHoldsItsClockWhileItsOwnTimelineAndButtonsWork() {
    SceneObject crate =
        yard.box(
            "Crate",
            new Vec3(3, 30, 0),
            Vec3.ONE,
            Yard.with(new Body(), "motion", Body.Motion.DYNAMIC));
    SceneObject door = yard.add("Door", new Vec3(-3, 0, 0));
    Widget close = Widgets.button("Close");
    Screen menu =
        yard.put(Yard.with(Widgets.menu(close), "fromTheStart", false, "stopsWorld", true));
    Timeline opening =
        yard.timeline(
            0, 1, AnimateVector.by(Animated.of(Target.of(door), "placement.position"), Vec3.UP));
    Timeline arriving =
        yard.put(
            yard.timeline(
                    0.5,
                    1,
                    new AnimateNumber(
                        Animated.of(close, "widget.opacity"), Expression.of(0), Expression.of(60)))
                .withMarkers(
                    List.of(
                        new Marker(
                            Id.random(),
                            "Show",
                            0.5,
                            List.of(),
                            List.of(new ShowScreen(Ref.to(menu)), new Shake())))));
    yard.rule(
        new LevelStarts(), new PlayTimeline(Ref.to(opening)), new PlayTimeline(Ref.to(arriving)));
    yard.rule(new UsesWidget(Ref.to(close), Target.ANYTHING), new HideScreen(Ref.to(menu)));
    yard.rule(
        "Count", null, new Timer(Timer.Repeat.REPEATEDLY, Simulation.TICK), List.of(), add("1"));
    Drive drive = new Drive(yard).idle(0.6);
    Supplier<List<Object>> world =
        () -> List.of(drive.game.time(), drive.at(crate), drive.at(door), drive.number(count));
    List<Object> stopped = world.get();
    assertThat(drive.game.world().spectacle().tremors()).hasSize(1);

    drive.idle(2);
    assertThat(world.get()).isEqualTo(stopped);
    assertThat(drive.game.world().spectacle().tremors()).isEmpty();
    assertThat(
            drive
                .game
                .screens()
                .menu(drive.game.texts())
                .orElseThrow()
                .find(close.id(), 0)
                .orElseThrow()
                .widget()
                .opacity())
        .isEqualTo(60);

    drive.follow(press(close)).idle(0.6);
    assertThat(drive.at(door).y()).isCloseTo(1, within(1e-6));
    assertThat(drive.at(crate).y()).isLessThan(26);
    assertThat(drive.number(count)).isEqualTo((double) Simulation.ticks(drive.game.time()));
  }
}
