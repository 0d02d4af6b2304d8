package dev.deckle.runtime.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.shared.Tones;
import dev.deckle.shared.Widgets;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.effect.Shake;
import dev.deckle.shared.component.effect.ShakeClip;
import dev.deckle.shared.component.look.Light;
import dev.deckle.shared.component.look.Viewpoint;
import dev.deckle.shared.expression.Comparison;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.protocol.ToPlayer;
import dev.deckle.shared.rule.Compare;
import dev.deckle.shared.rule.LevelStarts;
import dev.deckle.shared.rule.Quit;
import dev.deckle.shared.rule.SetVariable;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.sound.PlaySound;
import dev.deckle.shared.sound.SoundEvent;
import dev.deckle.shared.timeline.AnimateColour;
import dev.deckle.shared.timeline.AnimateNumber;
import dev.deckle.shared.timeline.AnimateVector;
import dev.deckle.shared.timeline.Animated;
import dev.deckle.shared.timeline.Clip;
import dev.deckle.shared.timeline.Effect;
import dev.deckle.shared.timeline.LoopTimeline;
import dev.deckle.shared.timeline.Marker;
import dev.deckle.shared.timeline.NestedTimeline;
import dev.deckle.shared.timeline.OnlyActions;
import dev.deckle.shared.timeline.PauseTimeline;
import dev.deckle.shared.timeline.PlayTimeline;
import dev.deckle.shared.timeline.ResumeTimeline;
import dev.deckle.shared.timeline.SetTimelineSpeed;
import dev.deckle.shared.timeline.SkipTimeline;
import dev.deckle.shared.timeline.SoundClip;
import dev.deckle.shared.timeline.Timeline;
import dev.deckle.shared.timeline.TimelineEnds;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

class TimelinesTest {
  private final Yard yard = new Yard();
  private final Variable count = yard.variable("count");
  private final SetVariable add =
      new SetVariable(Ref.to(count), Target.SELF, SetVariable.Change.ADD, Expression.of(1));

  private static Clip clip(double delay, double duration, Effect effect, Object... changes) {
    return Yard.with(new Clip().at(delay, duration).doing(effect), changes);
  }

  private static AnimateNumber number(Animated animated, double from, double to) {
    return new AnimateNumber(animated, Expression.of(from), Expression.of(to));
  }

  private static AnimateVector rise(Target object) {
    return AnimateVector.by(Animated.of(object, "placement.position"), Vec3.UP);
  }

  private Ref<Timeline> played(Clip... clips) {
    Ref<Timeline> timeline = Ref.to(yard.timeline(clips));
    yard.rule(new LevelStarts(), new PlayTimeline(timeline));
    return timeline;
  }

  private static double opacity(Game game, Widget widget) {
    return game.screens()
        .shown(Screen.Use.HUD, game.texts())
        .get(0)
        .find(widget.id(), 0)
        .orElseThrow()
        .widget()
        .opacity();
  }

  @Test
  void clipsAnimateObjectsLightsCamerasMaterialsWidgetsAndTheSky() {
    SceneObject lamp = yard.add("Lamp", new Vec3(3, 1, 0), new Light(), new Viewpoint());
    Material paint = yard.put(new Material());
    Widget panel = new Widget();
    yard.put(Widgets.hud(panel));
    played(
        clip(
            0,
            2,
            new AnimateVector(
                Animated.of(Target.of(lamp), "placement.rotation"), Vec3.ZERO, Vec3.UP.times(120))),
        clip(
            0,
            2,
            new AnimateVector(
                Animated.of(Target.of(lamp), "placement.scale"), Vec3.ONE, Vec3.ONE.times(3))),
        clip(0, 2, number(Animated.of(Target.of(lamp), "light.strength"), 0, 10)),
        clip(0, 2, number(Animated.of(Target.of(lamp), "viewpoint.fieldOfView"), 20, 100)),
        clip(
            0,
            2,
            new AnimateColour(
                Animated.of(paint, "material.colour"), Colour.BLACK, new Colour(0xc80000))),
        clip(0, 2, number(Animated.of(paint, "cover.amount"), 0, 1)),
        clip(0, 2, number(Animated.of(panel, "widget.opacity"), 0, 100)),
        clip(0, 2, number(Animated.ofSky("sky.sunHeight"), 10, 30)),
        clip(0, 2, number(Animated.ofSky("fog.distance"), 10, 70)));
    Drive drive = new Drive(yard).idle(0).idle(1);
    Entity entity = drive.pieces(lamp).get(0);
    assertThat(
            new double[] {
              entity.pose().rotation().degrees().y(),
              entity.swell().x(),
              entity.settings(Light.class).strength(),
              entity.source().component(Viewpoint.class).orElseThrow().fieldOfView(),
              drive.game.world().ambience().of(paint).colour().red(),
              drive.game.world().ambience().of(paint).cover().amount(),
              opacity(drive.game, panel),
              drive.game.sky().sunHeight(),
              drive.game.sky().fog().distance()
            })
        .containsExactly(new double[] {60, 2, 5, 60, 100, 0.5, 50, 20, 40}, within(1e-3));
  }

  @Test
  void aClipThatIsPassedOverHoldsItsStartAndRunsNoActions() {
    Widget star = new Widget();
    yard.put(Widgets.hud(star));
    played(
        clip(
            0.5,
            1,
            number(Animated.of(star, "widget.opacity"), 0, 100),
            "conditions",
            List.of(new Compare(yard.typed("count"), Comparison.EQUAL, Expression.of(3))),
            "atEnd",
            List.of(add)));
    Drive drive = new Drive(yard).idle(0);
    assertThat(opacity(drive.game, star)).isZero();
    assertThat(opacity(drive.idle(2).game, star)).isZero();
    assertThat(drive.number(count)).isZero();
  }

  @Test
  void skippingAppliesEveryChangeOfStateAndLeavesOutWhatIsOnlyForShow() {
    SceneObject flag = yard.add("Flag", new Vec3(3, 0, 0));
    Ref<SoundEvent> chime = Ref.to(Tones.event(yard, "chime"));
    Ref<SoundEvent> hum = Ref.to(Tones.event(yard, "hum", "loops", true));
    Timeline inner =
        yard.timeline(
            clip(1, 1, rise(Target.of(flag)), "atEnd", List.of(add, new PlaySound(chime))));
    Ref<Timeline> win =
        played(
            clip(
                0,
                2,
                rise(Target.of(flag)),
                "atEnd",
                List.of(add, new PlaySound(chime), new Shake(), new PlaySound(hum))),
            clip(3, 1, new SoundClip(chime)),
            clip(3, 1, new ShakeClip()),
            clip(4, 2, new NestedTimeline(Ref.to(inner))));
    yard.rule(new TimelineEnds(win), add);
    yard.after(0.5, new SkipTimeline(win), new SkipTimeline(win));
    Drive drive = new Drive(yard).idle(0.6);
    assertThat(drive.at(flag).y()).isCloseTo(2, within(1e-9));
    assertThat(drive.game.world().spectacle().tremors()).isEmpty();
    assertThat(drive.idle(7).number(count)).isEqualTo(3);
    assertThat(Lists.ofType(drive.events, SimEvent.Sounded.class))
        .extracting(SimEvent.Sounded::sound)
        .containsExactly(hum);
  }

  @Test
  void rulesPauseResumeHurryAndLoopIt() {
    Ref<Timeline> beat = played(clip(0, 1, new OnlyActions(), "atEnd", List.of(add)));
    yard.after(0.5, new PauseTimeline(beat), new LoopTimeline(beat, LoopTimeline.Ending.LOOP));
    yard.after(2, new ResumeTimeline(beat), new SetTimelineSpeed(beat, Expression.of(10)));
    yard.after(3, new LoopTimeline(beat, LoopTimeline.Ending.END));
    Drive drive = new Drive(yard);
    assertThat(drive.idle(1.9).number(count)).isZero();
    assertThat(drive.idle(3).number(count)).isEqualTo(11);
  }

  @Test
  void aTimelineThatUsesSelfPlaysApartForEachObject() {
    Ref<Timeline> hop = Ref.to(yard.timeline(0, 1, rise(Target.SELF)));
    List<SceneObject> coins =
        List.of(yard.add("One", new Vec3(3, 0, 0)), yard.add("Two", new Vec3(5, 0, 0)));
    coins.forEach(
        coin -> yard.rule("Hop", coin, new LevelStarts(), List.of(), new PlayTimeline(hop)));
    Drive drive = new Drive(yard).idle(1.1);
    assertThat(coins).allSatisfy(coin -> assertThat(drive.at(coin).y()).isCloseTo(1, within(1e-9)));
  }

  @Test
  void aTimelineThatPlaysAndSkipsItselfIsStopped() {
    Ref<Timeline> loop = Ref.to(yard.timeline());
    yard.put(
        yard.project
            .find(loop, Timeline.class)
            .orElseThrow()
            .withMarkers(
                List.of(
                    Yard.with(
                        new Marker(),
                        "actions",
                        List.of(new PlayTimeline(loop), new SkipTimeline(loop))))));
    yard.rule(new LevelStarts(), new PlayTimeline(loop));
    assertThat(Lists.ofType(new Drive(yard).idle(0.03).events, SimEvent.Stopped.class))
        .first()
        .extracting(SimEvent.Stopped::message)
        .asString()
        .contains("kept being played and skipped");
  }

  @Test
  void aRehearsalTakesTrialValuesAndSoloAndShowsTheScreenThatItAnimates() {
    Widget star = new Widget();
    yard.put(Yard.with(Widgets.hud(star), "fromTheStart", false));
    Clip landing =
        clip(
            0,
            0.1,
            number(Animated.of(star, "widget.opacity"), 0, 80),
            "conditions",
            List.of(new Compare(yard.typed("count"), Comparison.EQUAL, Expression.of(3))));
    Timeline win =
        yard.timeline(landing, clip(0, 0, new OnlyActions(), "atStart", List.of(new Quit())));
    yard.rule(new LevelStarts(), add);
    Drive drive = new Drive(Rehearsal.script(yard.project), yard, "en");
    BiFunction<String, List<Id>, Rehearsal> rehearse =
        (stars, solo) -> {
          Rehearsal rehearsal =
              new Rehearsal(
                  drive.game,
                  new ToPlayer.Preview(
                      1,
                      yard.level().id(),
                      win.id(),
                      "en",
                      Map.of(count.id().text(), stars),
                      solo,
                      0,
                      1,
                      false,
                      null),
                  null);
          drive.idle(0.2);
          return rehearsal;
        };
    assertThat(rehearse.apply("3", List.of()).passedOver()).isEmpty();
    assertThat(opacity(drive.game, star)).isEqualTo(80);
    assertThat(drive.game.hasQuit()).isFalse();
    assertThat(rehearse.apply("1", List.of()).passedOver()).containsExactly(landing.id());
    assertThat(opacity(drive.game, star)).isZero();
    assertThat(rehearse.apply("1", List.of(win.tracks().get(1).id())).passedOver()).isEmpty();
  }
}
