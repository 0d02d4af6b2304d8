package dev.deckle.studio.editor.timeline;

import dev.deckle.shared.math.Pose;
import dev.deckle.shared.protocol.FromPlayer;
import dev.deckle.shared.protocol.ToPlayer;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.timeline.Timeline;
import dev.deckle.studio.edit.ClipEdits;
import dev.deckle.studio.editor.game.Playing;
import dev.deckle.studio.tool.Orbit;
import dev.deckle.studio.ui.Workbench;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;
import javafx.collections.ObservableSet;
import org.jspecify.annotations.Nullable;

/**
 * The playhead, and the preview in the Game view that follows it. None of this is in the project.
 */
final class Transport {
  final BooleanProperty onShow = new SimpleBooleanProperty();
  final BooleanProperty loops = new SimpleBooleanProperty();
  final BooleanProperty throughScene = new SimpleBooleanProperty(true);
  final DoubleProperty speed = new SimpleDoubleProperty(1);
  final ObservableSet<Id> solo = FXCollections.observableSet(new LinkedHashSet<>());

  /** Expressions, by their variables' ids. */
  final ObservableMap<String, String> trials = FXCollections.observableHashMap();

  private final DoubleProperty playhead = new SimpleDoubleProperty();
  private final BooleanProperty running = new SimpleBooleanProperty();
  private final ObjectProperty<List<Id>> passedOver = new SimpleObjectProperty<>(List.of());
  private final Workbench workbench;
  private final Playing playing;
  private final ObservableValue<Orbit> scene;
  private final Runnable showGame;
  private Optional<Id> shown = Optional.empty();
  private int number;

  /** The time that was last asked for. The playhead runs on from it. */
  private double asked;

  Transport(Workbench workbench, Playing playing, ObservableValue<Orbit> scene, Runnable showGame) {
    this.workbench = workbench;
    this.playing = playing;
    this.scene = scene;
    this.showGame = showGame;
    Stream.of(loops, throughScene, speed, solo, trials, scene, workbench.language())
        .forEach(cause -> cause.addListener((InvalidationListener) changed -> send()));
    Stream.of(onShow, playing.state(), playing.errors())
        .forEach(cause -> cause.addListener((property, old, now) -> ask(playhead.get(), false)));
    playing.previewed().subscribe(this::follow);
    workbench.document().watch(this::followDocument);
  }

  ReadOnlyDoubleProperty playhead() {
    return playhead;
  }

  ReadOnlyBooleanProperty running() {
    return running;
  }

  /** The clips whose conditions have not held, up to the playhead. */
  ReadOnlyObjectProperty<List<Id>> passedOver() {
    return passedOver;
  }

  void seek(double time) {
    bringForward();
    if (running.get() || ClipEdits.time(time) != asked) {
      ask(time, false);
    }
  }

  void toggle() {
    bringForward();
    if (playing.state().get() != Playing.State.STOPPED) {
      workbench.jobs().say("The game is running. Stop it (F8) to preview the timeline.");
    } else if (running.get()) {
      ask(playhead.get(), false);
    } else if (shown.isPresent() && playing.errors().get().isEmpty()) {
      ask(playhead.get() >= duration() ? 0 : playhead.get(), true);
    }
  }

  double duration() {
    return timeline().map(Timeline::duration).orElse(0.0);
  }

  private Optional<Timeline> timeline() {
    return workbench.document().shown(Timeline.class);
  }

  private void bringForward() {
    if (shown.isPresent()) {
      showGame.run();
    }
  }

  private void followDocument() {
    if (timeline().map(Timeline::id).equals(shown)) {
      solo.removeIf(id -> workbench.project().locate(id).isEmpty());
      send();
    } else {
      shown = timeline().map(Timeline::id);
      solo.clear();
      passedOver.set(List.of());
      ask(0, false);
    }
  }

  private void follow(FromPlayer.@Nullable Previewed told) {
    if (told != null && told.number() == number) {
      passedOver.set(told.passedOver());
      if (running.get()) {
        playhead.set(Math.min(told.time(), duration()));
        if (!told.playing()) {
          running.set(false);
          asked = playhead.get();
          send();
        }
      }
    }
  }

  private void ask(double time, boolean thenPlay) {
    number++;
    asked = ClipEdits.time(time);
    playhead.set(asked);
    running.set(thenPlay);
    send();
  }

  private void send() {
    Orbit orbit = scene.getValue();
    Pose viewer =
        throughScene.get()
            ? new Orbit(orbit.target(), orbit.yaw(), orbit.pitch(), orbit.distance(), false).pose()
            : null;
    double rate = speed.get();
    boolean again = loops.get();
    String language = workbench.language().get();
    playing
        .preview()
        .set(
            timeline()
                .filter(any -> onShow.get())
                .flatMap(
                    timeline ->
                        workbench
                            .document()
                            .shown(Level.class)
                            .map(
                                level ->
                                    new ToPlayer.Preview(
                                        number,
                                        level.id(),
                                        timeline.id(),
                                        language,
                                        Map.copyOf(trials),
                                        List.copyOf(solo),
                                        asked,
                                        running.get() ? rate : 0,
                                        again || timeline.loops(),
                                        viewer)))
                .orElse(null));
  }
}
