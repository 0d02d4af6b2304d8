package dev.deckle.runtime.present.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.deckle.runtime.Drive;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.Tones;
import dev.deckle.shared.Yard;
import dev.deckle.shared.component.sound.SoundSource;
import dev.deckle.shared.expression.Option;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.rule.Remove;
import dev.deckle.shared.rule.SetVariable;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.sound.Bus;
import dev.deckle.shared.sound.Buses;
import dev.deckle.shared.sound.FadeBus;
import dev.deckle.shared.sound.PlayMusic;
import dev.deckle.shared.sound.PlaySound;
import dev.deckle.shared.sound.Sound;
import dev.deckle.shared.sound.SoundEvent;
import dev.deckle.shared.sound.StopMusic;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.timeline.Clip;
import dev.deckle.shared.timeline.PauseTimeline;
import dev.deckle.shared.timeline.PlayTimeline;
import dev.deckle.shared.timeline.ResumeTimeline;
import dev.deckle.shared.timeline.SoundClip;
import dev.deckle.shared.timeline.Timeline;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/**
 * Plays real games, and looks at what the speakers would be given. Every file lasts three seconds.
 */
class MixerTest {
  private final Yard yard = new Yard();
  private Drive drive;
  private Mixer mixer;

  private Ref<SoundEvent> event(String name, Object... changes) {
    return Ref.to(Tones.event(yard, name, changes));
  }

  /** The gain of each file, some seconds later. */
  private Map<String, Double> after(double seconds) {
    if (drive == null) {
      drive = new Drive(yard);
      mixer = new Mixer(drive.game.project(), file -> 3, new Random(1));
    }
    for (int i = 0; i < Simulation.ticks(seconds); i++) {
      drive.idle(0).events.forEach(mixer::hear);
      drive.events.clear();
      mixer.advance(Simulation.TICK, Pose.ORIGIN, Mixer.Pause.NONE);
    }
    return gains(Hearing.USUAL);
  }

  private Map<String, Double> gains(Hearing hearing) {
    return mixer.mix(hearing).voices().stream()
        .collect(Collectors.toMap(voice -> voice.sound().name(), Mix.Voice::gain, Double::sum));
  }

  @Test
  void aClipsSoundPausesWithItsTimelineAndIsCutOffAtItsEndUnlessItRingsOn() {
    Ref<Timeline> timeline =
        Ref.to(
            yard.timeline(
                new Clip().doing(new SoundClip(event("cut"))),
                new Clip().doing(Yard.with(new SoundClip(event("ringing")), "ringsOn", true))));
    yard.after(0, new PlayTimeline(timeline));
    yard.after(0.5, new PauseTimeline(timeline));
    yard.after(6, new ResumeTimeline(timeline));
    assertThat(after(5)).containsOnlyKeys("cut", "ringing");
    assertThat(mixer.mix(Hearing.USUAL).voices()).allMatch(Mix.Voice::paused);
    assertThat(after(2)).containsOnlyKeys("ringing");
  }

  @Test
  void musicCrossFadesAtEvenPowerAndGoesOnWhenAskedForAgain() {
    Ref<SoundEvent> night = event("night");
    yard.after(0, new PlayMusic(event("day"), 0));
    yard.after(5, new PlayMusic(night, 2));
    yard.after(9, new PlayMusic(night, 2));
    yard.after(10, new StopMusic(1));
    assertThat(after(4.5)).isEqualTo(Map.of("day", 1.0));
    Map<String, Double> crossing = after(1);
    assertThat(crossing.get("night")).isCloseTo(0.5, within(0.02));
    assertThat(Math.hypot(crossing.get("day"), crossing.get("night"))).isCloseTo(1, within(1e-6));
    assertThat(after(4)).isEqualTo(Map.of("night", 1.0));
    assertThat(after(2)).isEmpty();
  }

  @Test
  void theGamesBusesARulesFadeAndThePlayersVolumesAllMultiply() {
    yard.put(Yard.with(yard.project.settings(), "buses", new Buses(1, 1, 1, 0.5)));
    yard.after(
        0,
        new PlaySound(event("wind", "bus", Bus.AMBIENCE)),
        new PlaySound(event("bang")),
        new FadeBus(Bus.AMBIENCE, 0.25, 0.5));
    assertThat(after(1)).isEqualTo(Map.of("wind", 0.125, "bang", 1.0));
    assertThat(gains(new Hearing(0.5, new Buses(0, 1, 1, 0.5), false, true)))
        .isEqualTo(Map.of("wind", 0.03125, "bang", 0.0));
    assertThat(after(4)).isEmpty();
  }

  @Test
  void aSourceIsPlacedFadesWithDistanceAndEndsWithItsObject() {
    SceneObject near =
        yard.add("Near", new Vec3(-2, 0, 0), new SoundSource(event("near", "loops", true), 0.5));
    yard.add("Far", new Vec3(12, 0, 0), new SoundSource(event("far", "loops", true), 1));
    yard.add("Beyond", new Vec3(41, 0, 0), new SoundSource(event("beyond", "loops", true), 1));
    yard.after(6, new Remove(Target.of(near)));
    Map<String, Double> gains = after(5);
    assertThat(gains).containsEntry("near", 0.5).containsEntry("beyond", 0.0);
    assertThat(gains.get("far")).isBetween(0.2, 0.25);
    assertThat(mixer.mix(Hearing.USUAL).voices().get(0).from()).isEqualTo(new Vec3(-2, 0, 0));
    assertThat(after(1.5)).containsOnlyKeys("far", "beyond");
  }

  @Test
  void aLineIsSaidInItsSpeakersVoiceAndSubtitledWhileItLasts() {
    Option deep = new Option(Id.random(), "deep");
    Variable voice =
        yard.variable(
            "voice",
            "holds",
            Variable.Holds.CHOICE,
            "scope",
            Variable.Scope.OBJECT,
            "options",
            List.of(new Option(Id.random(), "light"), deep));
    Ref<StringKey> words = yard.string("hello", "en", "Hello");
    Ref<Sound> plain = Tones.event(yard, "growl").variations().get(0);
    Sound growl =
        yard.put(Yard.with(yard.project.find(plain, Sound.class).orElseThrow(), "subtitle", words));
    Ref<SoundEvent> hello =
        event(
            "squeak",
            "switchOn",
            Ref.to(voice),
            "cases",
            List.of(new SoundEvent.Case(Ref.to(deep), List.of(Ref.to(growl)))));
    Target mouse = Target.of(yard.add("Mouse", Vec3.RIGHT));
    Target bear = Target.of(yard.add("Bear", Vec3.BACK));
    yard.after(
        0,
        new SetVariable(Ref.to(voice), bear, SetVariable.Change.SET, yard.typed("deep")),
        new PlaySound(hello, PlaySound.Heard.AT, mouse));
    yard.after(5, new PlaySound(hello, PlaySound.Heard.AT, bear));
    assertThat(after(1)).containsOnlyKeys("squeak");
    assertThat(mixer.subtitles()).isEmpty();
    assertThat(after(6.9)).containsOnlyKeys("growl");
    assertThat(mixer.subtitles()).containsExactly(words);
    after(0.2);
    assertThat(mixer.subtitles()).isEmpty();
  }

  @Test
  void onlyTheMusicGoesOnBehindAMenuAndIntoTheNextLevel() {
    yard.after(0, new PlayMusic(event("tune"), 0), new PlaySound(event("hum", "loops", true)));
    after(1);
    mixer.advance(10, Pose.ORIGIN, Mixer.Pause.WORLD);
    assertThat(mixer.mix(Hearing.USUAL).voices())
        .extracting(Mix.Voice::paused)
        .containsExactly(false, true);
    mixer.leaveLevel();
    assertThat(after(0.5)).containsOnlyKeys("tune");
  }
}
