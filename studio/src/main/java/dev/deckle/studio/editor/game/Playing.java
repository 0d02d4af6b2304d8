package dev.deckle.studio.editor.game;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.expression.InputAction;
import dev.deckle.shared.flatten.Resolution;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.protocol.FromPlayer;
import dev.deckle.shared.protocol.TestReport;
import dev.deckle.shared.protocol.ToPlayer;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.play.LivePlayer;
import dev.deckle.studio.ui.KeyPlaces;
import dev.deckle.studio.ui.Workbench;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** What the Game view is doing. It starts the player, and keeps it between plays. */
public final class Playing {
  /** How long a player that is told to stop may take before it is taken to have hung. */
  private static final Duration PATIENCE = Duration.seconds(10);

  /** Enough for a player that stands by to load and compile all that it draws with. */
  public static final ToPlayer.Size UNSEEN = new ToPlayer.Size(64, 36);

  /** Where a run is in its life. */
  public enum State {
    STOPPED,
    STARTING,
    RUNNING,
    PAUSED
  }

  /** A run that the player has not yet said is over. */
  private record Errand(Consumer<TestReport.Run> progress, Runnable ended) {}

  private final Workbench workbench;
  private final Document document;
  private final Runnable showProblems;
  private final GamePicture picture = new GamePicture("game-picture");
  private final TraceLog trace = new TraceLog();
  private final ObjectProperty<State> state = new SimpleObjectProperty<>(State.STOPPED);
  private final ObjectProperty<FromPlayer.@Nullable Report> report = new SimpleObjectProperty<>();
  private final StringProperty errors = new SimpleStringProperty("");
  private final BooleanProperty crashed = new SimpleBooleanProperty();
  private final ObjectProperty<FromPlayer.MouseUse> mouseUse =
      new SimpleObjectProperty<>(FromPlayer.MouseUse.LOOKING);
  private final BooleanProperty simulatesVr = new SimpleBooleanProperty();
  private final ObjectProperty<ToPlayer.SimulateSight> sight =
      new SimpleObjectProperty<>(new ToPlayer.SimulateSight(null, false));
  private final Map<Integer, Errand> errands = new HashMap<>();
  private final ObjectProperty<ToPlayer.@Nullable Preview> preview = new SimpleObjectProperty<>();
  private final ObjectProperty<FromPlayer.@Nullable Previewed> previewed =
      new SimpleObjectProperty<>();
  private @Nullable LivePlayer player;
  private ToPlayer.@Nullable Play latest;
  private ToPlayer.Size size = new ToPlayer.Size(0, 0);

  /** What the player was last offered: a project, and while stopped, the level to show. */
  private @Nullable Project offered;

  private List<ToPlayer> offeredWith = List.of();

  /** Takes the picture of a particle effect that has been asked for. */
  private @Nullable BiConsumer<FromPlayer.EffectFrame, LivePlayer> effectTaker;

  private @Nullable BiConsumer<FromPlayer.Frame, LivePlayer> landTaker;
  private int offersOut;
  private boolean closed;

  /** Nobody has asked for the player yet, so nobody wants to hear that it failed. */
  private boolean standingBy;

  public Playing(Workbench workbench, Runnable showProblems) {
    this.workbench = workbench;
    this.showProblems = showProblems;
    document = workbench.document();
    document.watch(this::keepUp);
    preview.addListener((property, old, now) -> keepUp());
    sight.addListener((property, old, now) -> input(now));
    simulatesVr.addListener((property, old, on) -> input(new ToPlayer.SimulateVr(on)));
    workbench
        .language()
        .addListener(
            (property, old, tag) -> {
              if (isFree()) {
                sendInTurn(new ToPlayer.Speak(tag));
              }
            });
  }

  public ReadOnlyObjectProperty<State> state() {
    return state;
  }

  /** How the latest run stands, or how it stood when it ended. Empty until it has said. */
  public ReadOnlyObjectProperty<FromPlayer.@Nullable Report> report() {
    return report;
  }

  /** The timeline that is shown in place of the bare level, while no game runs. */
  public ObjectProperty<ToPlayer.@Nullable Preview> preview() {
    return preview;
  }

  /** How the preview last stood. */
  public ReadOnlyObjectProperty<FromPlayer.@Nullable Previewed> previewed() {
    return previewed;
  }

  /** Whether a person plays with a simulated headset. It can change in the middle of a play. */
  public BooleanProperty simulatesVr() {
    return simulatesVr;
  }

  ObjectProperty<ToPlayer.SimulateSight> sight() {
    return sight;
  }

  List<InputAction> inputs() {
    return document.project().settings().inputs();
  }

  public TraceLog trace() {
    return trace;
  }

  /**
   * Starts the player and has it draw the level unseen, so that the first play waits for neither.
   */
  public void standBy() {
    if (player == null && !closed && !crashed.get()) {
      standingBy = true;
      KeyPlaces.refresh(workbench.installation());
      offer(showTheLevel(), refused -> {});
      input(UNSEEN);
    }
  }

  /** {@code from} is where the player's feet start, and which way they look. */
  public void play(Id level, @Nullable Pose from) {
    start(level, from, null, null, result -> {}, () -> {});
  }

  /** Lets a playthrough steer. {@code progress} hears how it stands, the last time as it ends. */
  public void watch(Playthrough playthrough, Consumer<TestReport.Run> progress) {
    Ref<Level> level = playthrough.level();
    start(
        level == null ? playthrough.id() : level.id(),
        null,
        playthrough.id(),
        null,
        progress,
        () -> {});
  }

  /**
   * Records a play of a level. {@code ended} runs once the file is closed, however the play ends.
   */
  public void record(Level level, Path file, Runnable ended) {
    start(level.id(), null, null, file.toString(), result -> {}, ended);
  }

  /** Takes an audition, or its end. Either starts the player. */
  public void listen(ToPlayer message) {
    boolean asked = message instanceof ToPlayer.Audition;
    standingBy &= !asked;
    LivePlayer to = player == null && !closed && (asked || !crashed.get()) ? startPlayer() : player;
    if (to != null && message instanceof ToPlayer.Audition trial) {
      to.audition(
          trial,
          damaged ->
              Platform.runLater(
                  () -> workbench.jobs().report("The sound cannot be played", damaged)));
    } else {
      sendInTurn(message);
    }
  }

  /**
   * Asks for a picture of a particle effect, unless one is still on its way, and says whether it
   * did.
   *
   * @param textured whether the player needs the project for it
   * @param shown is told how many particles the picture has
   */
  public boolean showEffect(
      ToPlayer.ShowEffect wish, boolean textured, GamePicture into, IntConsumer shown) {
    if (effectTaker != null
        || closed
        || crashed.get()
        || (player == null && startPlayer() == null)) {
      return false;
    }
    if (textured
        && state.get() == State.STOPPED
        && !document.isDragging()
        && !document.project().equals(offered)) {
      offer(List.of(), refused -> {});
    }
    standingBy = false;
    effectTaker =
        (answer, from) -> {
          into.show(answer.frame(), from);
          shown.accept(answer.particles());
        };
    sendInTurn(wish);
    return true;
  }

  /**
   * Asks for a picture of a terrain in the newest project, and says whether it could. A project
   * with errors gets none.
   *
   * @param done runs once the player is free for another
   */
  public boolean showLand(ToPlayer.ShowLand wish, GamePicture into, Runnable done) {
    if (landTaker != null
        || closed
        || crashed.get()
        || !takesEdits()
        || (player == null && startPlayer() == null)) {
      return false;
    }
    standingBy = false;
    landTaker =
        (frame, from) -> {
          landTaker = null;
          into.show(frame, from);
          done.run();
        };
    offer(
        List.of(wish),
        refused -> {
          landTaker = null;
          done.run();
        });
    return true;
  }

  /** Whether the player may be sent the project: not while a playthrough runs or is recorded. */
  public boolean takesEdits() {
    return state.get() == State.STOPPED || isFree();
  }

  public void togglePause() {
    if (state.get() == State.RUNNING) {
      order(ToPlayer.Order.PAUSE, State.PAUSED);
    } else if (state.get() == State.PAUSED) {
      order(ToPlayer.Order.RESUME, State.RUNNING);
    }
  }

  /** Pauses, and advances one tick. */
  public void step() {
    if (state.get() == State.RUNNING || state.get() == State.PAUSED) {
      order(ToPlayer.Order.STEP, State.PAUSED);
    }
  }

  public void restart() {
    if (isSteered()) {
      sendInTurn(new ToPlayer.Control(ToPlayer.Order.RESTART));
    }
  }

  public void stop() {
    if (state.get() != State.STOPPED) {
      int run = runNumber();
      order(ToPlayer.Order.STOP, State.STOPPED);
      PauseTransition waiting = new PauseTransition(PATIENCE);
      waiting.setOnFinished(
          event -> {
            if (errands.containsKey(run)) {
              giveUpOnPlayer();
            }
          });
      waiting.play();
      Platform.runLater(this::keepUp);
    }
  }

  /** Ends the player for good, as the project closes. */
  public void close() {
    closed = true;
    errands.clear();
    dropPlayer();
  }

  GamePicture picture() {
    return picture;
  }

  /** The first error that keeps the newest project from the player; empty where there is none. */
  public ReadOnlyStringProperty errors() {
    return errors;
  }

  /** A player that has crashed is not started again unasked, or it might crash for ever. */
  public ReadOnlyBooleanProperty crashed() {
    return crashed;
  }

  ReadOnlyObjectProperty<FromPlayer.MouseUse> mouseUse() {
    return mouseUse;
  }

  public void tryAgain() {
    crashed.set(false);
    keepUp();
  }

  /** Whether a person is at the controls. */
  public boolean isSteered() {
    return state.get() != State.STOPPED && latest != null && latest.playthrough() == null;
  }

  /**
   * Whether edits may reach the run. They would make a recording or a playthrough's result false.
   */
  boolean isFree() {
    return isSteered() && latest != null && latest.recording() == null;
  }

  void resize(ToPlayer.Size changed) {
    if (!changed.equals(size)) {
      size = changed;
      standingBy = false;
      input(size);
      // Play brings the view forward before it starts, and must not wait behind a still picture.
      Platform.runLater(this::keepUp);
    }
  }

  void input(ToPlayer message) {
    if (player != null) {
      player.send(message);
    }
  }

  private void start(
      Id level,
      @Nullable Pose from,
      @Nullable Id playthrough,
      @Nullable String recording,
      Consumer<TestReport.Run> progress,
      Runnable ended) {
    stop();
    KeyPlaces.refresh(workbench.installation());
    ToPlayer.Play play =
        new ToPlayer.Play(
            runNumber() + 1, level, workbench.language().get(), from, playthrough, recording);
    latest = play;
    errands.put(play.run(), new Errand(progress, ended));
    standingBy = false;
    crashed.set(false);
    mouseUse.set(FromPlayer.MouseUse.LOOKING);
    trace.clear();
    report.set(null);
    state.set(State.STARTING);
    offer(
        List.of(play),
        refused -> {
          end(play.run());
          showProblems.run();
          workbench.jobs().report("The game could not be played", refused);
        });
  }

  private int runNumber() {
    return latest == null ? 0 : latest.run();
  }

  private void order(ToPlayer.Order order, State then) {
    sendInTurn(new ToPlayer.Control(order));
    state.set(then);
  }

  private void sendInTurn(ToPlayer message) {
    if (player != null) {
      player.sendInTurn(message);
    }
  }

  /** Offers the newest project, one offer at a time, so that a drag never builds up a queue. */
  @SuppressWarnings("ReferenceEquality") // A change of selection leaves the same object.
  private void keepUp() {
    if (offersOut > 0 || closed || crashed.get()) {
      return;
    }
    if (isFree() && document.project() != offered) {
      offer(List.of(), refused -> {});
    } else if (state.get() == State.STOPPED && (size.width() > 0 || mayBePreviewingAloud())) {
      List<ToPlayer> show =
          Optional.<ToPlayer>ofNullable(preview.get())
              .or(() -> document.shown(Level.class).map(level -> new ToPlayer.Show(level.id())))
              .stream()
              .toList();
      if (document.project() != offered || !show.equals(offeredWith)) {
        offer(show, refused -> {});
      }
    }
  }

  private List<ToPlayer> showTheLevel() {
    return document
        .shown(Level.class)
        .<ToPlayer>map(level -> new ToPlayer.Show(level.id()))
        .stream()
        .toList();
  }

  /** Such a preview must be told to stop even while nobody sees it. */
  private boolean mayBePreviewingAloud() {
    return offeredWith.stream()
        .anyMatch(message -> message instanceof ToPlayer.Preview shown && shown.speed() > 0);
  }

  private void offer(List<ToPlayer> then, Consumer<Refusal> refused) {
    LivePlayer to = player == null ? startPlayer() : player;
    if (to == null) {
      return;
    }
    Resolution resolution = document.resolution();
    Project project = document.project();
    offered = project;
    offeredWith = then;
    offersOut++;
    to.offer(
        document.isDragging() ? () -> resolution.fold(project) : resolution::stored,
        then,
        found ->
            Platform.runLater(
                () -> {
                  if (to.equals(player)) {
                    offersOut--;
                    errors.set(
                        found.isEmpty()
                            ? ""
                            : found.get(0).place().inWords() + ": " + found.get(0).message());
                    if (!found.isEmpty()) {
                      refused.accept(new Refusal(found));
                    }
                    keepUp();
                  }
                }));
  }

  private @Nullable LivePlayer startPlayer() {
    try {
      Ear ear = new Ear();
      player = new LivePlayer(workbench.installation(), document.folder(), ear);
      ear.of = player;
      input(size);
      input(new ToPlayer.SimulateVr(simulatesVr.get()));
      input(sight.get());
    } catch (IOException failure) {
      crash(LivePlayer.cannotShare(failure));
    } catch (Refusal unbuilt) {
      crash(unbuilt);
    }
    return player;
  }

  private void hear(LivePlayer from, FromPlayer message) {
    boolean current = message.run() == runNumber();
    if (message instanceof FromPlayer.Frame frame
        && UNSEEN.equals(new ToPlayer.Size(frame.width(), frame.height()))) {
      from.send(new ToPlayer.Taken());
    } else if (message instanceof FromPlayer.Frame frame) {
      picture.show(frame, from);
    } else if (message instanceof FromPlayer.EffectFrame answer) {
      requireNonNull(effectTaker).accept(answer, from);
      effectTaker = null;
    } else if (message instanceof FromPlayer.LandFrame answer) {
      requireNonNull(landTaker).accept(answer.frame(), from);
    } else if (message instanceof FromPlayer.Report told) {
      Errand errand = errands.get(told.run());
      if (errand != null && told.playthrough() != null) {
        errand.progress.accept(told.playthrough());
      }
      if (current) {
        trace.add(told.trace(), told.skipped());
        report.set(told);
        if (state.get() == State.STARTING) {
          state.set(State.RUNNING);
        }
      }
    } else if (message instanceof FromPlayer.NoSoundDevice) {
      workbench.jobs().say("Nothing can be heard, because this computer has no sound device.");
    } else if (message instanceof FromPlayer.Previewed told) {
      previewed.set(told);
    } else if (message instanceof FromPlayer.MouseUsed mouse && current) {
      mouseUse.set(mouse.use());
    } else if (message instanceof FromPlayer.Ended ended) {
      if (ended.quit()) {
        workbench.jobs().say("A rule quit the game.");
      }
      end(ended.run());
      keepUp();
    }
  }

  private void end(int run) {
    if (run == runNumber()) {
      state.set(State.STOPPED);
    }
    Optional.ofNullable(errands.remove(run)).ifPresent(errand -> errand.ended.run());
  }

  private void giveUpOnPlayer() {
    if (state.get() == State.STOPPED) {
      dropPlayer();
      keepUp();
    } else {
      crash(
          new Refusal(
              Place.of("The player"), "It no longer answered, and has been ended. Play again."));
    }
  }

  private void crash(Throwable why) {
    crashed.set(!standingBy);
    dropPlayer();
    if (!standingBy) {
      workbench.jobs().report("The game stopped unexpectedly", why);
    }
  }

  private void dropPlayer() {
    Optional.ofNullable(player).ifPresent(LivePlayer::close);
    player = null;
    offered = null;
    effectTaker = null;
    landTaker = null;
    offersOut = 0;
    state.set(State.STOPPED);
    List.copyOf(errands.keySet()).forEach(this::end);
  }

  /** Brings what a player says to the UI thread, unless that player has been dropped by then. */
  private final class Ear implements LivePlayer.Listener {
    private @Nullable LivePlayer of;

    @Override
    public void heard(FromPlayer message) {
      later(from -> hear(from, message));
    }

    @Override
    public void failed(Throwable why) {
      later(from -> crash(why));
    }

    private void later(Consumer<LivePlayer> action) {
      Platform.runLater(
          () -> {
            if (of != null && of.equals(player)) {
              action.accept(of);
            }
          });
    }
  }
}
