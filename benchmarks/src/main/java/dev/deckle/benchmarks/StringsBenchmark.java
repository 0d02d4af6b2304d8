package dev.deckle.benchmarks;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.strings.Plural;
import dev.deckle.studio.app.Studio;
import dev.deckle.studio.edit.Rewrite;
import dev.deckle.studio.editor.strings.StringsEditor;
import dev.deckle.studio.process.Installation;
import dev.deckle.studio.process.Scratch;
import dev.deckle.studio.tool.strings.RowFilter;
import dev.deckle.studio.tool.strings.Search;
import dev.deckle.studio.tool.strings.Spot;
import dev.deckle.studio.tool.strings.StringSheet;
import dev.deckle.studio.tool.strings.Worklist;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.event.EventType;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;

/**
 * Times typing, filtering and scrolling in the real table, with 10,000 and 100,000 keys in 12
 * languages.
 */
final class StringsBenchmark {
  private static final int RUNS = 80;
  private static final int SLOW_RUNS = 3;
  private static final int CHECKS = 200;

  private final Stage stage;
  private final Studio studio;

  private StringsBenchmark(Path settings, Path project, boolean stringsOnly)
      throws InterruptedException {
    stage = ask(Stage::new);
    studio = ask(() -> new Studio(stage, Installation.current(), settings));
    act(
        () -> {
          if (stringsOnly) {
            studio.showStringsOnly();
          }
          studio.open(project);
        });
    while (ask(studio::document).isEmpty()) {
      Thread.sleep(50);
    }
    act(() -> stage.getScene().getRoot().applyCss());
    act(
        () ->
            Lists.ofType(stage.getScene().getRoot().lookupAll(".tab-pane"), TabPane.class)
                .forEach(
                    pane ->
                        pane.getTabs().stream()
                            .filter(tab -> tab.getText().equals("Strings"))
                            .forEach(pane.getSelectionModel()::select)));
    while (!ask(
        () ->
            editor().worklist().columns().stream().allMatch(editor().worklist().flaws()::covers))) {
      Thread.sleep(50);
    }
  }

  static void run(Scratch scratch, ObjectNode figures) throws InterruptedException {
    Platform.startup(() -> {});
    Platform.setImplicitExit(false);
    Path usual = Phrasebook.project(scratch, 10_000);
    // The whole studio goes first, and warms the JVM up for the two that are compared.
    new StringsBenchmark(scratch.file("whole"), usual, false)
        .work()
        .forEach(figures.putObject("inWholeStudio")::put);
    Map<String, Double> small = measure(scratch.file("small"), usual);
    Map<String, Double> large =
        measure(scratch.file("large"), Phrasebook.project(scratch, 100_000));
    small.forEach(
        (name, figure) -> {
          double big = requireNonNull(large.get(name));
          figures
              .putObject(name)
              .put("10000", figure)
              .put("100000", big)
              .put("growth", Numbers.round(big / figure, 1));
        });
  }

  private static Map<String, Double> measure(Path settings, Path root) throws InterruptedException {
    Map<String, Double> figures = files(root);
    figures.putAll(new StringsBenchmark(settings, root, true).work());
    return figures;
  }

  private static Map<String, Double> files(Path root) {
    Map<String, Double> figures = new LinkedHashMap<>();
    figures.put(
        "openAndCheckMillis",
        median(
            SLOW_RUNS,
            run ->
                () -> {
                  ProjectFolder opened = new ProjectFolder(root);
                  opened.problems(opened.saved());
                }));
    long before = Benchmarks.heap();
    ProjectFolder folder = new ProjectFolder(root);
    StringSheet sheet = StringSheet.of(folder.saved());
    figures.put("megabytes", Numbers.round((Benchmarks.heap() - before) / 1e6, 1));
    IntFunction<Project> edited =
        run ->
            new Rewrite(folder.saved())
                .type(sheet.keys().get(run), "pl", Map.of(Plural.OTHER, "Zapisane"))
                .done();
    figures.put(
        "checkAfterEditMillis", median(CHECKS, run -> () -> folder.problems(edited.apply(run))));
    figures.put("saveMillis", median(SLOW_RUNS, run -> () -> folder.save(edited.apply(run))));
    return figures;
  }

  private static double median(int runs, IntFunction<Runnable> work) {
    return Benchmarks.percentile(
        IntStream.range(0, runs).mapToObj(work).mapToDouble(Benchmarks::millis).toArray(), 0.5);
  }

  private Map<String, Double> work() throws InterruptedException {
    Worklist worklist = ask(() -> editor().worklist());
    act(
        () -> {
          editor().takeKeyboard();
          worklist.workOn("pl");
          worklist.moveTo(new Spot(worklist.rowCount() / 2, 2));
        });
    Map<String, double[]> times = new LinkedHashMap<>();
    for (int run = 0; run < RUNS; run++) {
      Map<String, Runnable> steps = new LinkedHashMap<>();
      steps.put("firstKeystroke", () -> key(KeyEvent.KEY_TYPED, "a", KeyCode.UNDEFINED));
      steps.put("keystroke", () -> key(KeyEvent.KEY_TYPED, "ż", KeyCode.UNDEFINED));
      steps.put(
          "enter",
          () -> {
            Spot from = worklist.cursor();
            while (worklist.cursor().equals(from)) {
              key(KeyEvent.KEY_PRESSED, "", KeyCode.ENTER);
            }
          });
      steps.put("arrow", () -> key(KeyEvent.KEY_PRESSED, "", KeyCode.DOWN));
      time(steps, run, times);
    }
    for (int run = 0; run < RUNS; run++) {
      RowFilter filter = List.of(RowFilter.values()).get(run % RowFilter.values().length);
      Search search = new Search(Phrasebook.WORDS.get(run % Phrasebook.WORDS.size()) + " o");
      Map<String, Runnable> steps = new LinkedHashMap<>();
      steps.put("filter", () -> worklist.list(filter, Search.NONE));
      steps.put("search", () -> worklist.list(RowFilter.ALL, search));
      time(steps, run, times);
    }
    act(stage::hide);
    Map<String, Double> figures = new LinkedHashMap<>();
    times.forEach(
        (name, runs) -> {
          figures.put(name + "MedianMillis", Benchmarks.percentile(runs, 0.5));
          figures.put(name + "95Millis", Benchmarks.percentile(runs, 0.95));
        });
    return figures;
  }

  private void time(Map<String, Runnable> steps, int run, Map<String, double[]> times)
      throws InterruptedException {
    for (Map.Entry<String, Runnable> step : steps.entrySet()) {
      // A fast typist's pace, in which the checks and the drawing go on as they would.
      Thread.sleep(60);
      times.computeIfAbsent(step.getKey(), name -> new double[RUNS])[run] =
          ask(
              () ->
                  Benchmarks.millis(
                      () -> {
                        step.getValue().run();
                        stage.getScene().getRoot().layout();
                      }));
    }
  }

  private StringsEditor editor() {
    return (StringsEditor) stage.getScene().lookup("#strings").getParent();
  }

  private void key(EventType<KeyEvent> type, String letter, KeyCode code) {
    stage
        .getScene()
        .getFocusOwner()
        .fireEvent(new KeyEvent(type, letter, "", code, false, false, false, false));
  }

  private static <T> T ask(Supplier<T> question) {
    return CompletableFuture.supplyAsync(question, Platform::runLater).join();
  }

  private static void act(Runnable work) {
    CompletableFuture.runAsync(work, Platform::runLater).join();
  }
}
