package dev.deckle.runtime.platform.loop;

import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.present.audio.Hearing;
import dev.deckle.runtime.present.audio.Mixer;
import dev.deckle.runtime.present.audio.Speakers;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.hand.Interactive;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.sound.SoundEvent;
import java.util.Random;
import java.util.stream.Collectors;

/** Takes a game's sound from its events to the speakers, and gives its subtitles. */
public final class Soundtrack implements AutoCloseable {
  /**
   * In metres. From the player's own place, everything in a side-on level would be hard to one
   * side.
   */
  private static final double SIDE_ON_DISTANCE = 2;

  private static final double TITLE_FADE = 1;

  private final Game game;
  private final Speakers speakers;
  private final Mixer mixer;
  private Hearing hearing = Hearing.USUAL;
  private boolean begun;

  /** What the game last asked for. */
  private SimEvent.MusicChanged music = new SimEvent.MusicChanged(null, null, 0);

  /** By {@link System#nanoTime}. */
  private long mixed;

  Soundtrack(Game game, Speakers speakers) {
    this.game = game;
    this.speakers = speakers;
    mixer = new Mixer(game.dubbed(), speakers::lengthOf, new Random());
  }

  public void hear(SimEvent event) {
    mixer.follow(game.dubbed());
    if (event instanceof SimEvent.MusicChanged change) {
      music = change;
    }
    mixer.hear(event);
    if (event instanceof SimEvent.Happened happened && happened.subject() != null) {
      Entity subject = happened.subject();
      subject
          .source()
          .component(Interactive.class)
          .flatMap(way -> game.project().handStyle(way.manner()).soundOf(happened.kind()))
          .ifPresent(sound -> mixer.hear(new SimEvent.Sounded(sound, subject, null, 0)));
    }
  }

  void setHearing(Hearing chosen) {
    hearing = chosen;
  }

  /** The title's music, if it has any, takes the place of the game's for as long as it is open. */
  void atTitle(boolean open) {
    Ref<SoundEvent> own = game.project().settings().menus().music();
    if (own != null) {
      mixer.hear(
          open
              ? new SimEvent.MusicChanged(own, null, TITLE_FADE)
              : new SimEvent.MusicChanged(music.music(), music.option(), TITLE_FADE));
    }
  }

  void click() {
    mixer.playOverMenu(game.project().settings().menus().click());
  }

  /**
   * Brings the speakers up to a moment. They are left alone the first time, so that they take
   * nothing from the first frame.
   */
  public void mixAt(long moment, Quat look, Mixer.Pause pause) {
    mixAt(moment, ears(look), pause);
  }

  void mixAt(long moment, Pose ears, Mixer.Pause pause) {
    mixer.follow(game.dubbed());
    mixer.advance(begun ? Math.max(0, moment - mixed) / 1e9 : 0, ears, pause);
    if (begun) {
      speakers.play(mixer.mix(hearing));
    }
    begun = true;
    mixed = moment;
  }

  void leaveLevel() {
    mixer.leaveLevel();
  }

  /** One line for each; empty while nothing is said. */
  String subtitles() {
    return hearing.subtitles()
        ? mixer.subtitles().stream()
            .map(string -> game.screens().values(game.texts()).said(string))
            .collect(Collectors.joining("\n"))
        : "";
  }

  @Override
  public void close() {
    speakers.play(null);
  }

  private Pose ears(Quat look) {
    World world = game.world();
    return game.camera()
        .map(Entity::pose)
        .orElseGet(
            () ->
                new Pose(
                    world
                        .presence()
                        .eyes()
                        .plus(
                            Vec3.BACK.times(
                                world.presence().view() == Player.View.SIDE_ON
                                    ? SIDE_ON_DISTANCE
                                    : 0)),
                    look));
  }
}
