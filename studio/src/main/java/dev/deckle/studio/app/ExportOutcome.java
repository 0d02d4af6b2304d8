package dev.deckle.studio.app;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.export.Exported;
import dev.deckle.studio.process.Scratch;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Outside;
import dev.deckle.studio.ui.Sheets;
import dev.deckle.studio.ui.Workbench;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Tells how an export has ended, and offers what comes next. */
record ExportOutcome(Workbench workbench) {
  private static final double TALLEST = 340;

  private static final int MOST_PROBLEMS = 50;

  void showDone(Exported exported) {
    VBox body = new VBox(14);
    exported.games().forEach(game -> body.getChildren().add(row(game)));
    List<String> notes =
        new ArrayList<>(List.of("Send a player the zip. It needs no Java.", exported.proof()));
    if (!exported.warnings().isEmpty()) {
      notes.add("Problems still lists " + Words.count(exported.warnings().size(), "warning") + ".");
    }
    body.getChildren().add(Controls.note(String.join("\n", notes)));
    if (!exported.leftOut().isEmpty()) {
      TitledPane leftOut =
          new TitledPane(
              Words.count(exported.leftOut().size(), "unused asset") + " left out",
              Sheets.text(
                  exported.leftOut().stream().map(Asset::name).collect(Collectors.joining(", "))));
      leftOut.setExpanded(false);
      leftOut.setAnimated(false);
      body.getChildren().add(Controls.styled(leftOut, Styles.DENSE));
    }
    Path place = requireNonNull(exported.games().get(0).zip().getParent());
    workbench.jobs().say("Exported to " + place);
    workbench.sheets().show("The game is exported", body, new Sheets.Answer("Done", () -> {}));
  }

  /** A problem that has a place in the project leads there. */
  void showRefusal(List<Problem> problems, Consumer<Id> reveal, Runnable again) {
    VBox list = new VBox(12);
    ScrollPane pane = Controls.scrolling(list);
    pane.setMaxHeight(TALLEST);
    // A scroll pane does not allow for its text being wrapped.
    pane.prefViewportHeightProperty().bind(list.heightProperty());
    AtomicReference<Runnable> close = new AtomicReference<>(() -> {});
    for (Problem problem : problems.subList(0, Math.min(problems.size(), MOST_PROBLEMS))) {
      String subject = problem.place().subject();
      Labeled place =
          subject == null
              ? Controls.styled(new Label(), Styles.TEXT_BOLD)
              : link(
                  () -> {
                    requireNonNull(close.get()).run();
                    reveal.accept(new Id(subject));
                  });
      place.setText(problem.place().inWords());
      Label message = new Label(problem.message());
      for (Labeled words : List.of(place, message)) {
        words.setMnemonicParsing(false);
        words.setWrapText(true);
        words.setMinHeight(Region.USE_PREF_SIZE);
      }
      HBox line =
          new HBox(
              8,
              Controls.styled(new FontIcon(MaterialDesignC.CLOSE_CIRCLE), Styles.DANGER),
              Controls.growing(new VBox(2, place, message)));
      list.getChildren().add(line);
    }
    if (problems.size() > MOST_PROBLEMS) {
      list.getChildren().add(Controls.note("And " + (problems.size() - MOST_PROBLEMS) + " more."));
    }
    close.set(
        workbench
            .sheets()
            .showClosable(
                "The game was not exported",
                new VBox(14, pane, Controls.note("Any earlier export is as it was.")),
                new Sheets.Answer("Back to the choices", again),
                new Sheets.Answer("Close", () -> {})));
  }

  private static Hyperlink link(Runnable action) {
    Hyperlink link = new Hyperlink();
    link.setPadding(Insets.EMPTY);
    link.setOnAction(event -> action.run());
    return link;
  }

  private Node row(Exported.Game game) {
    HBox heading = Controls.row(Controls.heading(game.target().label()), Controls.spring());
    if (game.tried()) {
      heading
          .getChildren()
          .add(
              Controls.button(
                  "Play it", MaterialDesignP.PLAY, "Start the exported game.", () -> play(game)));
    }
    Path place = requireNonNull(game.zip().getParent());
    heading
        .getChildren()
        .add(
            Controls.button(
                "Show the folder",
                MaterialDesignF.FOLDER_OPEN_OUTLINE,
                place.toString(),
                () -> Outside.open(place, workbench.jobs())));
    return new VBox(
        4,
        heading,
        file(MaterialDesignF.FOLDER_ZIP_OUTLINE, game.zip(), game.zipBytes()),
        file(MaterialDesignF.FOLDER_OUTLINE, game.folder(), game.bytes()));
  }

  private static Node file(Ikon icon, Path file, long bytes) {
    return Controls.row(
        Controls.tip(
            new Label(String.valueOf(file.getFileName()), new FontIcon(icon)), file.toString()),
        Controls.spring(),
        Controls.unshortened(
            Controls.styled(new Label(Exported.megabytes(bytes)), Styles.TEXT_MUTED)));
  }

  private void play(Exported.Game game) {
    List<String> command =
        List.of(game.program().toString(), "--locale=" + workbench.language().get());
    workbench
        .jobs()
        .start(
            "Playing the exported game",
            "The game could not be played",
            () -> {
              try (Scratch scratch = new Scratch()) {
                scratch.run(command, Place.of(game.program()), "The game stopped.");
              } catch (IOException gone) {
                throw new Refusal(
                    Place.of(game.program()),
                    "It could not be started: " + Refusal.cause(gone) + ". Export the game again.");
              }
              return command;
            },
            ended -> {})
        .withoutBar();
  }
}
