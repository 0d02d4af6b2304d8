package dev.deckle.studio.editor.timeline;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.catalog.Catalog;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.timeline.Clip;
import dev.deckle.shared.timeline.Effect;
import dev.deckle.shared.timeline.Timeline;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.ClipEdits;
import dev.deckle.studio.ui.Chooser;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.animation.AnimationTimer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Edits a timeline, and previews it in the Scene view without changing the project. */
public final class TimelineEditor extends VBox {

  private final Document document;

  private final DoubleProperty playhead = new SimpleDoubleProperty();
  private final BooleanProperty onShow = new SimpleBooleanProperty();
  private final BooleanProperty playing = new SimpleBooleanProperty();
  private final TimelineBoard board;
  private final Chooser<Id> timelines;
  private final MenuButton add;
  private final Label clock = Controls.styled(new Label(), Styles.TEXT_MUTED);
  private Optional<Id> shownId = Optional.empty();

  public TimelineEditor(Workbench workbench) {

    document = workbench.document();
    board = Controls.growing(new TimelineBoard(document, playhead));
    timelines = Controls.tip(new Chooser<>(document::select), "The timeline to edit.");
    timelines.setId("timeline-choice");
    timelines.setMinWidth(140);
    add =
        Controls.menu(
            "Add clip",
            MaterialDesignP.PLUS,
            "Add a clip at the playhead.",
            Catalog.kindsOf(Effect.class).stream()
                .map(kind -> Controls.item(Words.label(kind), null, () -> addClip(kind)))
                .toList());
    Button play =
        Controls.iconButton(
            MaterialDesignP.PLAY, "Play or pause the preview (Space)", this::toggle);
    play.graphicProperty()
        .bind(
            playing.map(
                running -> new FontIcon(running ? MaterialDesignP.PAUSE : MaterialDesignP.PLAY)));
    getChildren()
        .addAll(
            Controls.bar(
                timelines,
                Controls.iconButton(
                    MaterialDesignP.PLUS, "New timeline", () -> workbench.create(Timeline.class)),
                add,
                play,
                clock,
                Controls.spring(),
                Controls.iconButton(
                    MaterialDesignF.FIT_TO_SCREEN_OUTLINE, "Frame the timeline (F)", board::frame)),
            board);
    board.addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.SPACE) {
            toggle();
          }
        });
    board.addEventHandler(MouseEvent.MOUSE_PRESSED, event -> playing.set(false));
    runWhilePlaying();
    playhead.addListener((property, old, now) -> update());
    onShow.addListener(
        (property, old, now) -> {
          playing.set(false);
          update();
        });
    workbench.language().addListener((property, old, now) -> update());
    document.watch(this::update);
  }

  /** The Scene view shows the preview only while this is true. */
  public BooleanProperty onShow() {
    return onShow;
  }

  private double duration() {
    return document.shown(Timeline.class).map(Timeline::duration).orElse(0.0);
  }

  private void toggle() {
    if (!playing.get() && playhead.get() >= duration()) {
      playhead.set(0);
    }
    playing.set(!playing.get());
  }

  private void runWhilePlaying() {
    AnimationTimer timer =
        new AnimationTimer() {
          private long last;

          @Override
          public void start() {
            last = System.nanoTime();
            super.start();
          }

          @Override
          public void handle(long pulse) {
            long now = System.nanoTime();
            playhead.set(Math.min(duration(), playhead.get() + (now - last) / 1e9));
            last = now;
            playing.set(playhead.get() < duration());
          }
        };
    playing.addListener(
        (property, was, running) -> {
          if (running) {
            timer.start();
          } else {
            timer.stop();
          }
        });
  }

  private void addClip(Class<?> effect) {
    Timeline timeline = document.shown(Timeline.class).orElseThrow();
    Clip clip = ClipEdits.create(effect, playhead.get(), timeline);
    document.edit(
        "Add clip", project -> project.with(ClipEdits.add(timeline, clip)), List.of(clip.id()));
    board.showNewest();
  }

  private void update() {
    Project project = document.project();
    Optional<Timeline> shown = document.shown(Timeline.class);
    if (!shown.map(Timeline::id).equals(shownId)) {
      shownId = shown.map(Timeline::id);
      playhead.set(0);
    }
    timelines.show(
        project.all(Timeline.class).stream().map(Timeline::id).toList(),
        id -> project.find(id, Timeline.class).orElseThrow().name(),
        shownId.orElse(null));
    add.setDisable(shown.isEmpty());
    clock.setText(String.format(Locale.ROOT, "%.2f of %.2f s", playhead.get(), duration()));
  }
}
