package dev.deckle.studio.editor.effect;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.deckle.shared.effect.ParticleEffect;
import dev.deckle.shared.effect.Showcase;
import dev.deckle.shared.io.json.Encoder;
import dev.deckle.shared.io.json.JsonText;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.protocol.FrameFile;
import dev.deckle.shared.protocol.ToPlayer;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Sky;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.editor.game.GamePicture;
import dev.deckle.studio.editor.game.Playing;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Orbit;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.ui.Theme;
import dev.deckle.studio.ui.canvas.Board;
import dev.deckle.studio.ui.canvas.Drag;
import dev.deckle.studio.viewport.Sketch;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/**
 * The player's picture of the effect, with the shape that the chosen layer starts in drawn over it.
 */
final class EffectPreview extends Board {
  /** In seconds: a longer wait between two frames was a stall, and is not played. */
  private static final double LONGEST_FRAME = 0.25;

  private static final Color OUTLINE = Color.web("#58a6ff", 0.7);

  private final Document document;
  private final Playing playing;
  private final Viewing viewing;
  private final GamePicture picture = new GamePicture("effect-picture");
  private final BooleanProperty carried = new SimpleBooleanProperty();
  private final BooleanProperty dark = new SimpleBooleanProperty(true);
  private final BooleanProperty outlined = new SimpleBooleanProperty(true);
  private final AnimationTimer clock =
      new AnimationTimer() {
        private long last;

        @Override
        public void handle(long now) {
          if (picture.getImage() != null) {
            viewing.pass(Math.min(LONGEST_FRAME, (now - last) / 1e9));
          }
          last = now;
          askForPicture();
        }
      };
  private Orbit orbit = new Orbit(Vec3.UP, 25, -14, 5, false);
  private Showcase showcase = new Showcase(new ParticleEffect(), false);
  private String effectText = "";
  private ToPlayer.@Nullable ShowEffect asked;

  /**
   * What is drawn over the picture keeps to the picture, which is a little behind the mouse and the
   * clock.
   */
  private Orbit picturedFrom = orbit;

  private double picturedAt;
  private int particles;

  EffectPreview(Document document, Playing playing, Viewing viewing) {
    super(document);
    this.document = document;
    this.playing = playing;
    this.viewing = viewing;
    setId("effect-preview");
    getChildren().add(0, picture);
    picture.fitWidthProperty().bind(widthProperty());
    picture.fitHeightProperty().bind(heightProperty());
    setOnScroll(event -> orbit = orbit.zoomed(1 / zoomOf(event)));
    setOnZoom(event -> orbit = orbit.zoomed(1 / event.getZoomFactor()));
    carried.addListener(
        (property, was, now) -> {
          update();
          frame();
        });
    outlined.addListener((property, was, now) -> repaint());
    playing
        .crashed()
        .addListener(
            (property, was, now) -> {
              asked = null;
              repaint();
            });
  }

  BooleanProperty carried() {
    return carried;
  }

  BooleanProperty dark() {
    return dark;
  }

  BooleanProperty outlined() {
    return outlined;
  }

  void setOnShow(boolean shown) {
    if (shown) {
      asked = null;
      clock.start();
    } else {
      clock.stop();
    }
  }

  void update() {
    showcase = new Showcase(viewing.seen().orElseGet(ParticleEffect::new), carried.get());
    effectText = new String(JsonText.print(Encoder.encode(showcase.effect())), UTF_8);
    repaint();
  }

  void frame() {
    orbit = orbit.framing(showcase.bounds().grown(0.1)).zoomed(0.72);
  }

  @Override
  protected void paint(GraphicsContext pen, Theme theme) {
    pen.setFill(Color.WHITE);
    if (picture.getImage() == null || playing.crashed().get()) {
      pen.setFont(Theme.font(13));
      pen.setTextAlign(TextAlignment.CENTER);
      pen.fillText(
          playing.crashed().get()
              ? "The player has stopped. Click to start it again."
              : "Starting the player…",
          getWidth() / 2,
          getHeight() / 2);
      return;
    }
    Sketch sketch =
        new Sketch(pen, new Lens(picturedFrom, getWidth(), getHeight()), new Pixel(0, 0));
    Pose source = showcase.poseAt(picturedAt);
    viewing.layer().filter(layer -> outlined.get() && !layer.isRibbon()).stream()
        .flatMap(layer -> layer.emission().outline().stream())
        .forEach(
            line ->
                IntStream.range(1, line.size())
                    .forEach(
                        i ->
                            sketch.line(
                                source.toWorld(line.get(i - 1)),
                                source.toWorld(line.get(i)),
                                OUTLINE,
                                1)));
    caption(pen, Words.count(particles, "particle"), 0);
    caption(pen, "Drag turns, the wheel zooms. A square is 1 m.", getHeight() - 20);
  }

  @Override
  protected Drag press(MouseEvent event) {
    if (playing.crashed().get()) {
      playing.tryAgain();
    }
    Orbit start = orbit;
    Pixel pressed = at(event);
    boolean pans = event.isShiftDown();
    return (at, snap) -> orbit = dragged(start, pans, at.x() - pressed.x(), at.y() - pressed.y());
  }

  @Override
  protected void navigate(MouseEvent event, double right, double down) {
    orbit = dragged(orbit, event.isShiftDown(), right, down);
  }

  @Override
  protected boolean key(KeyEvent event) {
    return false;
  }

  private Orbit dragged(Orbit from, boolean pans, double right, double down) {
    return pans
        ? from.moved(
            new Vec3(-right, down, 0)
                .times(new Lens(from, getWidth(), getHeight()).metresPerPixel(from.target())))
        : from.orbited(right, down);
  }

  private static void caption(GraphicsContext pen, String words, double top) {
    Text measured = new Text(words);
    measured.setFont(pen.getFont());
    pen.setFill(Color.rgb(12, 16, 22, 0.55));
    pen.fillRect(0, top, measured.getLayoutBounds().getWidth() + 16, 20);
    pen.setFill(Color.WHITE);
    pen.fillText(words, 8, top + 10);
  }

  /** A paused picture that nothing has changed costs nothing. */
  private void askForPicture() {
    if (getScene() == null || !getScene().getWindow().isShowing()) {
      clock.stop();
      return;
    }
    if (getWidth() < 1 || getHeight() < 1 || viewing.effect().isEmpty()) {
      return;
    }
    double scale =
        Math.min(
            getScene().getWindow().getOutputScaleX(),
            FrameFile.LONGEST_SIDE / Math.max(getWidth(), getHeight()));
    Orbit from = orbit;
    ToPlayer.ShowEffect wish =
        new ToPlayer.ShowEffect(
            effectText,
            viewing.time().get(),
            carried.get(),
            from.pose(),
            from.fieldOfView(),
            document.shown(Level.class).map(Level::sky).orElseGet(Sky::new),
            dark.get(),
            new ToPlayer.Size(
                Math.max(1, (int) (getWidth() * scale)), Math.max(1, (int) (getHeight() * scale))));
    boolean textured =
        showcase.effect().layers().stream().anyMatch(layer -> layer.look().texture() != null);
    if (!wish.equals(asked)
        && playing.showEffect(
            wish,
            textured,
            picture,
            count -> {
              particles = count;
              picturedFrom = from;
              picturedAt = wish.time();
              repaint();
            })) {
      asked = wish;
    }
  }
}
