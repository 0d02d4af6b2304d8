package dev.deckle.studio.app;

import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;
import javafx.util.Subscription;

/** Gives the window the size that it last had, as far as the screen allows. */
final class WindowSize {
  private static final double LEAST_WIDTH = 900;
  private static final double LEAST_HEIGHT = 540;
  private static final Duration SETTLING = Duration.seconds(2);

  private WindowSize() {}

  static void restore(Stage stage, Preferences preferences) {
    Rectangle2D screen = Screen.getPrimary().getVisualBounds();
    double width = Math.min(preferences.number("width", 1440), screen.getWidth());
    double height = Math.min(preferences.number("height", 900), screen.getHeight());
    Runnable apply =
        () -> {
          stage.setWidth(width);
          stage.setHeight(height);
          stage.setX(screen.getMinX() + (screen.getWidth() - width) / 2);
          stage.setY(screen.getMinY() + (screen.getHeight() - height) / 2);
        };
    apply.run();
    // Under some X window managers, a new window snaps back to GTK's default size as it gets its
    // frame.
    Subscription guard =
        stage
            .widthProperty()
            .subscribe(
                now -> {
                  if (now.doubleValue() < width / 2) {
                    Platform.runLater(apply);
                  }
                });
    PauseTransition settled = new PauseTransition(SETTLING);
    settled.setOnFinished(
        event -> {
          guard.unsubscribe();
          stage.setMinWidth(Math.min(LEAST_WIDTH, width));
          stage.setMinHeight(Math.min(LEAST_HEIGHT, height));
        });
    stage.setOnShown(event -> Platform.runLater(settled::play));
  }

  static void remember(Stage stage, Preferences preferences) {
    preferences.set("width", stage.getWidth());
    preferences.set("height", stage.getHeight());
  }
}
