package dev.deckle.studio.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Widgets;
import dev.deckle.shared.Yard;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.screen.PanelWidget;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.timeline.Clip;
import dev.deckle.shared.timeline.Timeline;
import dev.deckle.shared.timeline.TrackGroup;
import dev.deckle.studio.editor.game.Playing;
import dev.deckle.studio.editor.timeline.TimelineBoard;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Builds part of a win screen's timeline with the real pointer, and previews it in the real player.
 */
class TimelineEditorTest {
  @TempDir Path scratch;
  private final Yard yard = new Yard();
  private StudioDriver studio;

  @AfterEach
  void close() throws IOException {
    studio.close();
  }

  @Test
  void twoStarsLandInTurnAndThePreviewShowsOnlyWhatWasEarnedAndChangesNothing() throws Exception {
    yard.variable("stars");
    Widget second =
        Widgets.widget(
            "Star 2", new PanelWidget(), "background", new Colour(0xff0000), "solidity", 100.0);
    yard.put(
        Yard.with(
            Widgets.hud(Widgets.widget("Star 1", new PanelWidget()), second),
            "fromTheStart",
            false));
    yard.put(Yard.with(new Timeline(), "name", "Win"));
    yard.saveTo(scratch.resolve("game"));
    studio = new StudioDriver(scratch.resolve("settings"));
    studio.openProject(scratch.resolve("game"));

    studio.click("Timeline", "Add track");
    studio.type("star");
    studio.click("Star 1", "Star 1 › Opacity");
    Clip landing = timeline().clips().get(0);
    studio.drag(at(landing, 0.5), at(landing, 1.1));
    studio.keys(KeyCode.ENTER);
    studio.type("0.5");
    studio.keys(KeyCode.ENTER);
    studio.click("Add track", "Shake");
    Clip shake = timeline().clips().get(1);
    studio.drag(at(shake, 0.2), at(shake, 1.68));
    studio.drag(at(shake, 3), at(landing, 1));
    studio.keys(KeyCode.CONTROL, KeyCode.G);
    studio.keys(KeyCode.CONTROL, KeyCode.D);
    studio.drag(at(timeline().groups().get(1), 0.8), at(timeline().groups().get(1), 1.31));
    studio.click(at(timeline().clips().get(2), 1.5));
    studio.choose("#field-widget", "Star 2");
    studio.click("Add condition", "Compare");
    studio.type("stars");
    studio.keys(KeyCode.ENTER);
    studio.enter("#field-right", "2");
    assertThat(timeline().groups())
        .extracting(TrackGroup::name)
        .containsExactly("Star 1", "Star 2");
    assertThat(timeline().clips()).extracting(Clip::delay).containsExactly(0.5, 1.5, 1.0, 2.0);

    Project built = studio.project();
    Optional<String> undo = StudioDriver.ask(studio.document()::undoLabel);
    studio.drag(at(timeline(), 0.4), at(timeline(), 2.6));
    Playing playing = studio.playing();
    Id starTwo = timeline().clips().get(2).id();
    studio.until(
        "the second star is passed over",
        () ->
            playing.previewed().get() != null
                && playing.previewed().get().passedOver().contains(starTwo));
    untilRedInTheMiddle(false);
    studio.click("#trial-values");
    studio.enter("#trial-stars", "2");
    untilRedInTheMiddle(true);
    studio.click(at(timeline(), 0.8));
    untilRedInTheMiddle(false);
    studio.keys(KeyCode.SPACE);
    untilRedInTheMiddle(true);
    assertThat(studio.project()).isSameAs(built);
    assertThat(StudioDriver.ask(studio.document()::undoLabel)).isEqualTo(undo);
  }

  private Timeline timeline() {
    return studio.project().all(Timeline.class).get(0);
  }

  private Point2D at(Named row, double seconds) {
    TimelineBoard board = studio.find("#timeline");
    return studio.onScreen(board, StudioDriver.ask(() -> board.pixelOf(row.id(), seconds)));
  }

  private void untilRedInTheMiddle(boolean red) {
    ImageView view = studio.find("#game-picture");
    studio.until(
        "the second star is " + (red ? "there" : "away"),
        () -> {
          Image picture = view.getImage();
          return picture != null
              && red
                  == picture
                      .getPixelReader()
                      .getColor((int) picture.getWidth() / 2, (int) picture.getHeight() / 2)
                      .equals(Color.RED);
        });
  }
}
