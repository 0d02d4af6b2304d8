package dev.deckle.studio.app;

import dev.deckle.shared.protocol.TraceLine;
import dev.deckle.studio.editor.game.GameView;
import dev.deckle.studio.editor.game.Playing;
import dev.deckle.studio.editor.game.TracePanel;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.scene.control.Tab;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The Game and Trace tabs, which come forward as a run needs them. */
final class GameTabs {
  final Tab game;
  final Tab trace;

  /** The view that Play took the place of, and that Stop goes back to. */
  private @Nullable Tab left;

  /** Whether Play has put the timeline away, whose tall panel would leave the game a slit. */
  private boolean hidTimeline;

  private final Tab timeline;

  GameTabs(GameView view, TracePanel panel, Tab timeline) {
    this.timeline = timeline;
    Playing playing = view.playing();
    game = new Tab("Game", view);
    game.setGraphic(new FontIcon(MaterialDesignG.GAMEPAD_VARIANT_OUTLINE));
    game.setId("game-tab");
    view.onShow().bind(game.selectedProperty());
    trace = new Tab("Trace", panel);
    trace.setGraphic(new FontIcon(MaterialDesignT.TEXT_SEARCH));
    playing
        .state()
        .addListener(
            (property, old, state) -> {
              if (state == Playing.State.STARTING && timeline.isSelected()) {
                hidTimeline = true;
                Workspace.select(trace);
              }
              if (state == Playing.State.STARTING && !game.isSelected()) {
                left = game.getTabPane().getSelectionModel().getSelectedItem();
                Workspace.select(game);
              } else if (state == Playing.State.STOPPED) {
                // Later, because playing again stops first.
                Platform.runLater(() -> goBack(playing));
              }
            });
    game.setOnSelectionChanged(event -> left = game.isSelected() ? left : null);
    playing
        .trace()
        .faults()
        .addListener(
            (ListChangeListener<TraceLine>)
                change -> {
                  if (!change.getList().isEmpty()) {
                    Workspace.select(trace);
                  }
                });
  }

  private void goBack(Playing playing) {
    if (playing.state().get() != Playing.State.STOPPED) {
      return;
    }
    if (left != null) {
      Workspace.select(left);
    }
    if (hidTimeline && trace.isSelected() && playing.trace().faults().isEmpty()) {
      Workspace.select(timeline);
    }
    hidTimeline = false;
  }
}
