package dev.deckle.studio.editor.terrain;

import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.protocol.FrameFile;
import dev.deckle.shared.protocol.ToPlayer;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.terrain.Chunking;
import dev.deckle.shared.terrain.Land;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.editor.game.GamePicture;
import dev.deckle.studio.editor.game.Playing;
import dev.deckle.studio.tool.LandPlan;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Orbit;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.ui.Focus;
import dev.deckle.studio.ui.Theme;
import dev.deckle.studio.ui.canvas.Board;
import dev.deckle.studio.ui.canvas.Drag;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;

/** The player's picture of the terrain. */
final class LandPreview extends Board {
  private final Document document;
  private final Playing playing;
  private final Vantage vantage;
  private final GamePicture picture = new GamePicture("land-picture");

  /** Its target is from the ground in the middle of the land, at the distance that is shown. */
  private Orbit orbit = overview(new Chunking());

  private List<?> asked = List.of();
  private final BooleanProperty inLevel = new SimpleBooleanProperty(true);
  private boolean onShow;

  LandPreview(Document document, Playing playing, Vantage vantage) {
    super(document);
    this.document = document;
    this.playing = playing;
    this.vantage = vantage;
    setId("land-preview");
    getChildren().add(0, picture);
    picture.fitWidthProperty().bind(widthProperty());
    picture.fitHeightProperty().bind(heightProperty());
    setOnScroll(event -> look(orbit.zoomed(1 / zoomOf(event))));
    setOnZoom(event -> look(orbit.zoomed(1 / event.getZoomFactor())));
    layoutBoundsProperty().subscribe((was, now) -> Platform.runLater(this::update));
    inLevel.subscribe((was, now) -> update());
    playing.state().subscribe((was, now) -> update());
    playing
        .crashed()
        .subscribe(
            (was, now) -> {
              asked = List.of();
              Platform.runLater(this::update);
            });
  }

  /** Whether it has a level's sky, bend and sea. */
  BooleanProperty inLevel() {
    return inLevel;
  }

  void setOnShow(boolean shown) {
    onShow = shown;
  }

  void frame() {
    vantage.plan().ifPresent(plan -> look(overview(plan.terrain().chunking())));
  }

  /** In the land's own space. */
  Orbit view(Land land) {
    Vec3 spot = orbit.target().plus(Vec3.FORWARD.times(vantage.distance().get()));
    Vec3 target = spot.plus(Vec3.UP.times(Math.max(0, land.heightAt(spot))));
    Vec3 eye =
        new Orbit(target, orbit.yaw(), orbit.pitch(), orbit.distance(), false).pose().position();
    // Under the ground there would be nothing to see.
    double buried = Math.max(0, Math.max(0, land.heightAt(eye)) + 1.5 - eye.y());
    return new Orbit(
        target.plus(Vec3.UP.times(buried)), orbit.yaw(), orbit.pitch(), orbit.distance(), false);
  }

  /** Asks for a picture, unless the last is still true or on its way. */
  void update() {
    repaint();
    Optional<LandPlan> plan =
        onShow && getScene() != null && getWidth() >= 1 && getHeight() >= 1
            ? vantage.plan()
            : Optional.empty();
    if (plan.isEmpty()) {
      return;
    }
    double scale =
        Math.min(
            getScene().getWindow().getOutputScaleX(),
            FrameFile.LONGEST_SIDE / Math.max(getWidth(), getHeight()));
    ToPlayer.ShowLand wish =
        new ToPlayer.ShowLand(
            plan.get().terrain().id(),
            vantage.level().filter(any -> inLevel.get()).map(Level::id).orElse(null),
            vantage.distance().get(),
            view(plan.get().land()).pose(),
            orbit.fieldOfView(),
            new ToPlayer.Size(
                Math.max(1, (int) (getWidth() * scale)), Math.max(1, (int) (getHeight() * scale))));
    List<?> wanted = List.of(wish, document.project());
    if (!wanted.equals(asked) && playing.showLand(wish, picture, this::update)) {
      asked = wanted;
    }
  }

  @Override
  protected void paint(GraphicsContext pen, Theme theme) {
    String obstacle =
        playing.crashed().get()
            ? "The player has stopped. Click to start it again."
            : !playing.takesEdits()
                ? "The picture waits until the playthrough is over."
                : !playing.errors().get().isEmpty()
                    ? "The picture waits until the errors under Problems are mended."
                    : picture.getImage() == null ? "Starting the player…" : "";
    if (obstacle.isEmpty()) {
      LandMap.caption(
          pen,
          vantage
              .level()
              .map(
                  level ->
                      inLevel.get()
                          ? "As in " + Words.quoted(level.name())
                          : "On a clear day, with no bend")
              .orElse("In no level yet: drag its tile into the Scene view."),
          0,
          0);
      LandMap.caption(
          pen, "Drag turns, Shift pans, the wheel zooms.", 0, getHeight() - LandMap.CAPTION);
    } else {
      pen.setFill(Color.rgb(12, 16, 22, 0.6));
      pen.fillRect(0, 0, getWidth(), getHeight());
      pen.setFill(Color.WHITE);
      pen.setFont(Theme.font(13));
      pen.setTextAlign(TextAlignment.CENTER);
      pen.fillText(obstacle, getWidth() / 2, getHeight() / 2, getWidth() - 16);
    }
  }

  @Override
  protected Drag press(MouseEvent event) {
    if (playing.crashed().get()) {
      playing.tryAgain();
    }
    Orbit start = orbit;
    Pixel pressed = at(event);
    boolean pans = event.isShiftDown();
    return (at, snap) -> look(dragged(start, pans, at.x() - pressed.x(), at.y() - pressed.y()));
  }

  @Override
  protected void navigate(MouseEvent event, double right, double down) {
    look(dragged(orbit, event.isShiftDown(), right, down));
  }

  @Override
  protected boolean key(KeyEvent event) {
    if (event.getCode() == KeyCode.F) {
      frame();
    }
    return Focus.types(event);
  }

  private Orbit dragged(Orbit from, boolean pans, double right, double down) {
    return pans
        ? from.moved(
            new Vec3(-right, down, 0)
                .times(new Lens(from, getWidth(), getHeight()).metresPerPixel(from.target())))
        : from.orbited(right, down);
  }

  private void look(Orbit changed) {
    orbit = changed;
    update();
  }

  private static Orbit overview(Chunking chunking) {
    return new Orbit(
        Vec3.FORWARD.times(0.2 * chunking.width()), 0, -20, 0.8 * chunking.width(), false);
  }
}
