package dev.deckle.runtime.platform.desktop;

import com.jme3.app.LegacyApplication;
import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.present.audio.Cues;
import dev.deckle.runtime.present.material.Materials;
import dev.deckle.runtime.present.material.Pixels;
import dev.deckle.runtime.present.scene.Scenery;
import dev.deckle.runtime.present.scene.View;
import dev.deckle.runtime.present.screen.Overlay;
import dev.deckle.runtime.present.screen.PauseScreen;
import dev.deckle.runtime.run.Run;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.screen.Layer;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;

/** Runs the ticks that the clock is owed, and draws each frame. */
final class DesktopPlay {
  /** After a longer stall the game slows down, so that catching up cannot stall it again. */
  private static final double LONGEST_FRAME = 0.25;

  private final Session session;
  private final LegacyApplication window;
  private final Run run;
  private final Game game;
  private final Scenery scenery;
  private final Overlay overlay;
  private final @Nullable Cues cues;

  private final MouseAndKeys controls = new MouseAndKeys(this::grant);
  private World shownWorld;

  private double owed;
  private int framesDrawn;
  private boolean paused;
  private boolean ending;

  DesktopPlay(Session session, LegacyApplication window) {
    this.session = session;
    this.window = window;
    run = session.run().get();
    game = run.game();
    shownWorld = game.world();
    Materials materials = new Materials(window.getAssetManager());
    scenery =
        new Scenery(
            game.level().sky(),
            materials,
            new Wardrobe(game.project(), session.pictures()),
            List.of(new View(window.getViewPort())));
    overlay = new Overlay(materials, window.getGuiViewPort());
    cues = window.getAudioRenderer() == null ? null : new Cues(window.getAudioRenderer());

    controls.look(game.startingLook());
    if (isLive()) {
      window.getInputManager().addRawInputListener(controls);
      window.getInputManager().setCursorVisible(false);
    }
  }

  /** Returns false once the run is over. */
  boolean frame(double seconds) {
    if (session.frames() > 0) {
      tick();
      ending |= ++framesDrawn >= session.frames();
    } else if (!paused) {
      for (owed += Math.min(seconds, LONGEST_FRAME);
          owed >= Simulation.TICK;
          owed -= Simulation.TICK) {
        tick();
      }
    }
    if (shownWorld != game.world()) {
      shownWorld = game.world();
      controls.look(game.startingLook());
    }
    draw(
        session.frames() > 0 ? 1 : owed / Simulation.TICK,
        isLive() ? controls.peek() : run.newest());
    if (ending && session.screenshot() != null) {
      saveScreenshot(session.screenshot());
    }
    return !ending;
  }

  void pause() {
    setPaused(isLive());
  }

  /** Whether a person is at the controls. */
  private boolean isLive() {
    return run.isLive() && session.frames() == 0;
  }

  private void tick() {
    Optional<List<SimEvent>> events = run.tick(controls::take);
    ending |= events.isEmpty();
    if (cues != null) {
      events.orElse(List.of()).forEach(cues::play);
    }
  }

  private void draw(double share, InputFrame input) {
    scenery.prepare(window.getRenderManager(), game, share, input);
    boolean armed = game.world().inHand().isPresent();
    Vec3 blade =
        armed
            ? input.head().rotation().inverse().turn(input.hand().aim().rotation().turn(Vec3.UP))
            : Vec3.ZERO;
    List<Layer> layers =
        paused ? PauseScreen.layers(session.title(), game.texts().language()) : game.layers();
    overlay.show(
        Stream.concat(layers.stream(), run.notices().stream()).toList(),
        blade,
        Math.max(1, window.getCamera().getWidth()),
        Math.max(1, window.getCamera().getHeight()));
    window.getRenderManager().render(0, true);
  }

  private void saveScreenshot(Path file) {
    BufferedImage picture =
        Pixels.read(
            window.getRenderer(), window.getCamera().getWidth(), window.getCamera().getHeight());
    try (OutputStream out = Files.newOutputStream(file)) {
      ImageIO.write(picture, "png", out);
    } catch (IOException failure) {
      throw new Refusal(
          Place.of(file), "The screenshot could not be saved: " + Refusal.cause(failure) + ".");
    }
  }

  private void grant(MouseAndKeys.Request request) {
    switch (request) {
      case PAUSE -> setPaused(true);
      case RESUME -> setPaused(false);
      case RESTART -> {
        run.restart();
        setPaused(false);
      }
      case NEXT_LANGUAGE -> run.nextLanguage();
      case QUIT -> ending = true;
    }
  }

  private void setPaused(boolean nowPaused) {
    paused = nowPaused;
    controls.setPaused(nowPaused);
    window.getInputManager().setCursorVisible(nowPaused || !isLive());
  }
}
