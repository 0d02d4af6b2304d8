package dev.deckle.runtime.platform.embedded;

import static java.util.Objects.requireNonNull;

import com.jme3.system.JmeContext;
import dev.deckle.runtime.game.Progress;
import dev.deckle.runtime.game.Start;
import dev.deckle.runtime.platform.loop.Display;
import dev.deckle.runtime.platform.loop.Engine;
import dev.deckle.runtime.platform.loop.Gamepads;
import dev.deckle.runtime.platform.loop.Keyboard;
import dev.deckle.runtime.platform.loop.Playback;
import dev.deckle.runtime.present.audio.Mix;
import dev.deckle.runtime.present.audio.Mixer;
import dev.deckle.runtime.present.audio.Speakers;
import dev.deckle.runtime.run.Run;
import dev.deckle.shared.menu.Machine;
import dev.deckle.shared.menu.Setting;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.protocol.FrameFile;
import dev.deckle.shared.protocol.FromPlayer;
import dev.deckle.shared.protocol.KeyLabels;
import dev.deckle.shared.protocol.ToPlayer;
import dev.deckle.shared.schema.FileAsset;
import dev.deckle.shared.sound.Sound;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Does what the studio says. While no game runs, it sleeps until it is told something. */
public final class EmbeddedPlayer extends Engine {
  private static final long FRAME_NANOS = 1_000_000_000 / 60;
  private static final long REPORT_NANOS = 100_000_000;

  private final Gamepads pads = new Gamepads();
  private final StudioLink studio;
  private final Speakers speakers;
  private final ByteBuffer frameFile;
  private @Nullable Project project;
  private @Nullable Playback playback;

  /** Only a run has one, and a level that is merely shown does not. */
  private @Nullable Reporter reporter;

  private @Nullable Previewing previewing;

  /** Of the moments that a scrub asks for while one is being reached, only the last is shown. */
  private ToPlayer.@Nullable Preview asked;

  private @Nullable Display display;
  private @Nullable Offscreen offscreen;
  private @Nullable EffectPictures effects;
  private ToPlayer.@Nullable ShowEffect effectWanted;
  private @Nullable LandPictures lands;
  private ToPlayer.@Nullable ShowLand landWanted;
  private ToPlayer.Size size = new ToPlayer.Size(0, 0);
  private @Nullable SimulatedHeadset headset;
  private boolean simulatesVr;
  private ToPlayer.SimulateSight sight = new ToPlayer.SimulateSight(null, false);

  /** A recording is made into steps for a mouse, and a playthrough steers by itself. */
  private boolean mayWear;

  private boolean halted;
  private boolean frameFileFree = true;
  private boolean pictureStale;
  private boolean reportStale;
  private FromPlayer.MouseUse mouseUse = FromPlayer.MouseUse.LOOKING;

  /** Both are by {@link System#nanoTime}. */
  private long due;

  private long reported;

  private EmbeddedPlayer(Path folder) throws IOException {
    super("The Game view");
    studio = new StudioLink(folder);
    speakers = new Speakers(studio.content(), () -> studio.send(new FromPlayer.NoSoundDevice(0)));
    frameFile = FrameFile.join(folder);
    settings.setResolution(16, 16);
    settings.setVSync(false);
    settings.setUseInput(false);
  }

  /** Serves the studio that listens in a folder, and ends the process when that goes. */
  public static void serve(Path folder) throws IOException {
    EmbeddedPlayer player = new EmbeddedPlayer(folder);
    player.studio.start();
    player.runUntilStopped(JmeContext.Type.OffscreenSurface);
  }

  @Override
  public void update() {
    super.update();
    for (StudioLink.Heard heard :
        studio.await(isRunning() ? due - System.nanoTime() : Long.MAX_VALUE)) {
      // A stall drops time, and must not drop that between two keys.
      if (heard.message() instanceof ToPlayer.Press
          || heard.message() instanceof ToPlayer.PressArrow) {
        advanceTo(heard.at());
      }
      hear(heard.message(), heard.at());
    }
    if (asked != null) {
      preview(asked);
      asked = null;
    }
    long now = System.nanoTime();
    if (isRunning() && now - due >= 0) {
      if (playback != null && headset != null) {
        playback.steer(headset.track(playback, now), now);
      } else if (playback != null && reporter != null) {
        playback.steer(pads.read(), now);
      }
      advanceTo(now);
      due = now + FRAME_NANOS;
      pictureStale = true;
      reportStale |= previewing != null || now - reported >= REPORT_NANOS;
    }
    if (playback != null && playback.isOver()) {
      endRun();
    }
    if (playback != null && reporter != null) {
      playback.mixSound(halted ? Mixer.Pause.ALL : Mixer.Pause.NONE);
    }
    drawEffect();
    drawLand();
    draw();
    if (previewing != null && reportStale) {
      studio.send(previewing.report());
      reportStale = false;
    }
    // A simulated hand does the pointing, so it keeps the mouse.
    FromPlayer.MouseUse use =
        playback == null || headset != null
            ? FromPlayer.MouseUse.LOOKING
            : playback.needsPointer()
                ? FromPlayer.MouseUse.MENU
                : playback.pointsAtLevel()
                    ? FromPlayer.MouseUse.BUILDING
                    : FromPlayer.MouseUse.LOOKING;
    if (reporter != null && use != mouseUse) {
      mouseUse = use;
      studio.send(new FromPlayer.MouseUsed(reporter.number(), use));
    }
    if (reporter != null && reportStale) {
      studio.send(reporter.take());
      reported = now;
      reportStale = false;
    }
  }

  private void advanceTo(long moment) {
    if (previewing != null && isRunning()) {
      previewing.advanceTo(moment);
    } else if (playback != null && isRunning()) {
      playback.advanceTo(moment);
    }
  }

  private boolean isRunning() {
    return previewing != null ? previewing.isRunning() : reporter != null && !halted;
  }

  private void hear(Object message, long at) {
    if (message instanceof Project edited) {
      project = edited;
      if (playback != null && reporter != null) {
        playback.game().update(edited);
        changed();
      }
    } else if (message instanceof ToPlayer.Show show) {
      endRun();
      begin(
          new Run(
              project(),
              studio.content(),
              Start.fresh(show.level(), project().settings().sourceLanguage())));
    } else if (message instanceof ToPlayer.Preview preview) {
      asked = preview;
    } else if (message instanceof ToPlayer.Play play) {
      endRun();
      reporter = new Reporter(play.run(), begin(runFor(play)));
      mayWear = play.playthrough() == null && play.recording() == null;
      wear();
    } else if (message instanceof ToPlayer.SimulateVr simulate) {
      simulatesVr = simulate.on();
      wear();
    } else if (message instanceof ToPlayer.SimulateSight simulate) {
      sight = simulate;
      pictureStale = true;
    } else if (message instanceof ToPlayer.Size changed) {
      size = changed;
      pictureStale = true;
    } else if (message instanceof ToPlayer.Audition trial) {
      speakers.audition(
          new Mix.Voice(
              new Object(),
              FileAsset.withFile(new Sound(), trial.file()),
              0,
              trial.loops(),
              trial.volume(),
              trial.rate(),
              null,
              false));
    } else if (message instanceof ToPlayer.Hush) {
      speakers.audition(null);
    } else if (message instanceof ToPlayer.ShowEffect wish) {
      effectWanted = wish;
    } else if (message instanceof ToPlayer.ShowLand wish) {
      landWanted = wish;
    } else if (message instanceof ToPlayer.Taken) {
      frameFileFree = true;
    } else if (playback != null
        && reporter != null
        && (headset == null || !headset.hear(message))) {
      steer(playback, message, at);
    }
  }

  private void wear() {
    boolean wanted = simulatesVr && mayWear;
    if (playback != null && reporter != null && wanted != (headset != null)) {
      headset =
          wanted ? new SimulatedHeadset(playback.run().settings().isOn(Setting.LEFT_HANDED)) : null;
      playback.controls().letGo();
      playback.wear(wanted ? (left, strength, seconds) -> {} : null);
      if (headset != null) {
        long now = System.nanoTime();
        playback.steer(headset.track(playback, now), now);
      }
      changed();
    }
  }

  private void steer(Playback running, Object message, long at) {
    if (message instanceof ToPlayer.Press press) {
      running.press(press.button(), press.down(), at);
    } else if (message instanceof ToPlayer.PressArrow press) {
      running.press(press.arrow(), press.down(), at);
    } else if (message instanceof ToPlayer.Hover hover) {
      running.controls().hover(hover.across(), hover.down());
    } else if (message instanceof ToPlayer.Back) {
      running.goBack(at);
    } else if (message instanceof ToPlayer.LetGo) {
      running.controls().letGo();
    } else if (message instanceof ToPlayer.Point point) {
      running.controls().point(point.right(), point.up(), point.notches());
    } else if (message instanceof ToPlayer.Speak speak) {
      running.run().setLanguage(speak.languageTag());
      changed();
    } else if (message instanceof ToPlayer.Control control) {
      switch (control.order()) {
        case PAUSE -> halted = true;
        case RESUME -> {
          halted = false;
          running.resumeAt(System.nanoTime());
        }
        case STEP -> {
          halted = true;
          running.tick();
        }
        case RESTART -> running.restart();
        case STOP -> endRun();
      }
      changed();
    }
  }

  private void preview(ToPlayer.Preview preview) {
    if (previewing != null && previewing.canTake(preview)) {
      previewing.take(project(), preview);
    } else {
      endRun();
      previewing = new Previewing(project(), studio.content(), speakers, preview);
      playback = previewing.playback();
    }
    due = System.nanoTime() + FRAME_NANOS;
    changed();
  }

  private Run runFor(ToPlayer.Play play) {
    if (play.playthrough() != null) {
      return Run.following(
          project(),
          studio.content(),
          project().find(play.playthrough(), Playthrough.class).orElseThrow(),
          play.languageTag());
    }
    Run run =
        new Run(
            project(),
            studio.content(),
            new Start(
                play.level(),
                play.languageTag(),
                Progress.NONE,
                Start.fresh(play.level(), play.languageTag()).seed(),
                play.from()));
    KeyLabels labels = Keyboard.labels();
    run.menus().runOn(() -> new Machine(Machine.USUAL_SIZE, Machine.PLAIN.sizes(), labels::on));
    if (play.recording() != null) {
      run.recordTo(Path.of(play.recording()));
    }
    return run;
  }

  private Playback begin(Run run) {
    Playback begun = new Playback(run, speakers);
    playback = begun;
    mouseUse = FromPlayer.MouseUse.LOOKING;
    halted = false;
    long now = System.nanoTime();
    begun.resumeAt(now);
    due = now + FRAME_NANOS;
    changed();
    return begun;
  }

  private void endRun() {
    if (playback != null) {
      playback.close();
      if (reporter != null) {
        studio.send(reporter.take());
        studio.send(new FromPlayer.Ended(reporter.number(), playback.game().hasQuit()));
      }
    }
    playback = null;
    headset = null;
    reporter = null;
    previewing = null;
    asked = null;
  }

  private void changed() {
    pictureStale = true;
    reportStale = true;
  }

  private void drawEffect() {
    if (effectWanted != null && frameFileFree) {
      effects = effects == null ? new EffectPictures(this, studio.content()) : effects;
      studio.send(effects.draw(effectWanted, project, frameFile));
      effectWanted = null;
      frameFileFree = false;
    }
  }

  private void drawLand() {
    if (landWanted != null && frameFileFree) {
      lands = lands == null ? new LandPictures(this) : lands;
      studio.send(lands.draw(landWanted, project(), studio.content(), frameFile));
      landWanted = null;
      frameFileFree = false;
    }
  }

  private void draw() {
    if (playback == null || !pictureStale || !frameFileFree || size.width() == 0) {
      return;
    }
    if (offscreen == null || !offscreen.fits(size)) {
      Optional.ofNullable(offscreen).ifPresent(Offscreen::dispose);
      offscreen =
          new Offscreen(
              this, List.of(getViewPort(), getGuiViewPort()), size.width(), size.height(), 1);
    }
    if (display == null) {
      display = new Display(this, playback.game(), studio.content());
    }
    display.simulate(sight);
    display.draw(playback, playback.layers());
    offscreen.readInto(frameFile);
    pictureStale = false;
    frameFileFree = false;
    studio.send(
        new FromPlayer.Frame(
            reporter == null ? 0 : reporter.number(), size.width(), size.height()));
  }

  private Project project() {
    return requireNonNull(project, "The studio sends a project first");
  }
}
