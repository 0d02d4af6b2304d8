package dev.deckle.benchmarks;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.shared.component.look.Light;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.LevelStarts;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.timeline.AnimateNumber;
import dev.deckle.shared.timeline.AnimateVector;
import dev.deckle.shared.timeline.Animated;
import dev.deckle.shared.timeline.Clip;
import dev.deckle.shared.timeline.Easing;
import dev.deckle.shared.timeline.Effect;
import dev.deckle.shared.timeline.PlayTimeline;
import dev.deckle.shared.timeline.Timeline;
import dev.deckle.shared.timeline.Track;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.ObjectEdits;
import dev.deckle.studio.editor.timeline.TimelineBoard;
import dev.deckle.studio.exchange.Template;
import dev.deckle.studio.process.Installation;
import dev.deckle.studio.process.Scratch;
import dev.deckle.studio.tool.Pixel;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.TabPane;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/** Times what 1,000 clips add to a tick, and a drag of them in the real studio window. */
final class ClipsBenchmark {
  private static final int CLIPS = 1000;
  private static final int TRACKS = 100;
  private static final int SECONDS = 60;
  private static final int RUNS = 400;

  private ClipsBenchmark() {}

  static void run(Scratch scratch, ObjectNode figures) {
    ProjectFolder folder =
        Template.all(Installation.current()).get(0).createAt(scratch.file("clips"), "Benchmark");
    List<Widget> widgets = Stream.generate(Widget::new).limit(CLIPS).toList();
    List<SceneObject> lamps =
        IntStream.range(0, CLIPS)
            .mapToObj(
                i ->
                    new SceneObject(
                        Id.random(),
                        "Lamp " + i,
                        new Placement().at(new Vec3(i, 5, -20)),
                        List.of(new Light())))
            .toList();
    Screen screen = new Screen(Id.random(), "Widgets", Screen.Use.HUD, widgets);
    Project project =
        folder
            .saved()
            .with(screen)
            .with(ObjectEdits.add(folder.saved().all(Level.class).get(0), lamps));
    List<IntFunction<Effect>> kinds =
        List.of(
            i ->
                new AnimateNumber(
                    Animated.of(widgets.get(i), "widget.opacity"),
                    Expression.of(0),
                    Expression.of(100)),
            i ->
                new AnimateNumber(
                    Animated.of(Target.of(lamps.get(i)), "light.strength"),
                    Expression.of(0),
                    Expression.of(2)),
            i ->
                new AnimateVector(
                    Animated.of(Target.of(lamps.get(i)), "placement.position"),
                    new Vec3(i, 5, -20),
                    new Vec3(i, 9, -20)));
    Timeline inTurn = timeline(i -> kinds.get(i % kinds.size()).apply(i), 0.5, 0.4);
    figures.put("clips", CLIPS).put("inTurnMillisATick", millisATick(folder, project, inTurn));
    List<String> names = List.of("widgets", "lights", "positions");
    for (int i = 0; i < kinds.size(); i++) {
      figures.put(
          names.get(i) + "AtOnceMillisATick",
          millisATick(folder, project, timeline(kinds.get(i), 0, 2 * SECONDS)));
    }
    Timeline dragged = timeline(kinds.get(0), 0.5, 0.4);
    folder.save(folder.saved().with(screen).with(dragged));
    Benchmarks.inStudio(
        scratch, folder.root(), (document, window) -> drag(document, window, dragged, figures));
  }

  /** It loops, and its tracks' clips start some seconds apart. */
  private static Timeline timeline(IntFunction<Effect> effect, double apart, double duration) {
    int each = CLIPS / TRACKS;
    return new Timeline(
        Id.random(),
        "Thousand",
        true,
        IntStream.range(0, TRACKS)
            .mapToObj(
                track ->
                    new Track()
                        .withClips(
                            IntStream.range(0, each)
                                .mapToObj(
                                    i ->
                                        new Clip(
                                            Id.random(),
                                            "Clip",
                                            i * apart,
                                            duration,
                                            Easing.EASE_IN_AND_OUT,
                                            effect.apply(track * each + i)))
                                .toList()))
            .toList(),
        List.of(),
        List.of());
  }

  /** Two games of the same level take turns by the second, and one of them plays the timeline. */
  private static double millisATick(ProjectFolder folder, Project project, Timeline timeline) {
    Level level = project.all(Level.class).get(0);
    Rule play =
        Descriptor.with(
            Descriptor.with(new Rule(), "when", new LevelStarts()),
            "actions",
            List.of(new PlayTimeline(Ref.to(timeline))));
    Level playing = Descriptor.with(level, "rules", Lists.plus(level.rules(), play));
    Game with = new Game(project.with(timeline).with(playing), folder.models(), playing, "en");
    Game without = new Game(project, folder.models(), level, "en");
    double[] extra = new double[SECONDS];
    Arrays.setAll(
        extra,
        second ->
            (millisASecond(with) - millisASecond(without)) * 1000 / Simulation.TICKS_PER_SECOND);
    return Numbers.round(Benchmarks.percentile(extra, 0.5) / 1000, 3);
  }

  /** In CPU time, since the difference is small beside what other work adds to the clock's. */
  private static double millisASecond(Game game) {
    InputFrame idle = InputFrame.idle(game.startingLook());
    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    long start = clock.getCurrentThreadCpuTime();
    IntStream.range(0, Simulation.TICKS_PER_SECOND).forEach(tick -> game.step(idle));
    return (clock.getCurrentThreadCpuTime() - start) / 1e6;
  }

  /**
   * The board is given the mouse's events, so the time covers snapping, the edit, every panel's
   * update and painting.
   */
  private static void drag(
      Document document, Parent window, Timeline timeline, ObjectNode figures) {
    for (Node pane : window.lookupAll(".tab-pane")) {
      ((TabPane) pane)
          .getTabs().stream()
              .filter(tab -> tab.getText().equals("Timeline"))
              .forEach(((TabPane) pane).getSelectionModel()::select);
    }
    Clip held = timeline.clips().get(0);
    TimelineBoard board = (TimelineBoard) window.lookup("#timeline");
    for (List<Clip> chosen : List.of(List.of(held), timeline.clips())) {
      document.select(
          chosen.stream().map(Clip::id).sorted(Comparator.comparing(held.id()::equals)).toList());
      window.applyCss();
      window.layout();
      Pixel from = board.pixelOf(held.id(), held.duration() / 2);
      fire(board, MouseEvent.MOUSE_PRESSED, from.x(), from.y());
      double[] steps = new double[RUNS];
      Arrays.setAll(
          steps,
          run ->
              Benchmarks.millis(
                  () -> {
                    fire(board, MouseEvent.MOUSE_DRAGGED, from.x() + 20 + run % 10 * 25, from.y());
                    window.layout();
                  }));
      fire(board, MouseEvent.MOUSE_RELEASED, from.x() + 100, from.y());
      if (document.project().find(held.id(), Clip.class).orElseThrow().delay() == 0) {
        throw new IllegalStateException("The drag moved nothing");
      }
      document.undo();
      figures
          .putObject("dragOf" + chosen.size())
          .put("medianMillis", Benchmarks.percentile(steps, 0.5))
          .put("95Millis", Benchmarks.percentile(steps, 0.95));
    }
  }

  private static void fire(Node board, EventType<MouseEvent> type, double x, double y) {
    Point2D at = board.localToScene(x, y);
    board.fireEvent(
        new MouseEvent(
            type,
            at.getX(),
            at.getY(),
            0,
            0,
            MouseButton.PRIMARY,
            1,
            false,
            false,
            false,
            false,
            true,
            false,
            false,
            true,
            false,
            false,
            null));
  }
}
