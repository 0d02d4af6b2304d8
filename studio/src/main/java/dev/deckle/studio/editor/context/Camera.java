package dev.deckle.studio.editor.context;

import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.screen.Lettered;
import dev.deckle.shared.screen.layout.Placed;
import dev.deckle.shared.screen.layout.Rect;
import dev.deckle.shared.screen.layout.ScreenLayout;
import dev.deckle.shared.screen.paint.Artwork;
import dev.deckle.shared.screen.paint.ScreenPicture;
import dev.deckle.shared.screen.paint.Supplies;
import dev.deckle.shared.screen.shown.ShownScreen;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.embed.swing.SwingFXUtils;
import org.jspecify.annotations.Nullable;

/**
 * Takes pictures of screens in one language, with the game's own layout, fonts and painter. It is
 * for one thread.
 */
final class Camera {
  /** Few, so that the picture seldom jumps while someone types. */
  private static final double[] ZOOMS = {3, 2.25, 1.7, 1.3};

  /**
   * The least that is seen of a screen in a close-up, and the room that is left round a widget, in
   * the screen's pixels.
   */
  private static final double NARROWEST = 420;

  private static final double MARGIN = 20;

  private final Artwork files;
  private final String languageTag;
  private final ScreenPicture picture = new ScreenPicture();
  private @Nullable Supplies supplies;

  /** The part of the picture that was last taken, and what was aimed at. */
  private Rect frame = new Rect(0, 0, 0, 0);

  private List<Object> aim = List.of();

  Camera(Artwork files, String languageTag) {
    this.files = files;
    this.languageTag = languageTag;
  }

  String languageTag() {
    return languageTag;
  }

  /**
   * The closest look that has all of the first widget to be pointed out. At 1 the whole screen
   * fits.
   */
  double closest(Subject subject, int width, int height) {
    ShownScreen shown = Lists.last(subject.layers().apply(languageTag));
    double whole = shown.screen().scaleIn(width, height);
    return wanted(subject, ScreenLayout.of(shown, supplies(subject)))
        .map(
            box ->
                Arrays.stream(ZOOMS)
                    .filter(
                        zoom ->
                            Math.max(NARROWEST, box.width()) * whole * zoom <= width
                                && box.height() * whole * zoom <= height)
                    .findFirst()
                    .orElse(1))
        .orElse(1.0);
  }

  /** The picture is no larger than is asked for, in pixels. */
  Shot take(Subject subject, int width, int height, double zoom) {
    List<ShownScreen> layers = new ArrayList<>(subject.layers().apply(languageTag));
    ShownScreen shown = layers.remove(layers.size() - 1);
    Supplies with = supplies(subject);
    // A list scrolls to the focus.
    layers.add(
        first(subject, ScreenLayout.of(shown, with))
            .filter(placed -> !placed.scroller().isEmpty())
            .map(placed -> shown.focused(placed.shown().key(), false))
            .orElse(shown));
    double scale = zoom * shown.screen().scaleIn(width, height);
    picture.show(
        layers,
        with,
        pixels(shown.screen().width() * scale),
        pixels(shown.screen().height() * scale));
    ScreenLayout layout = Lists.last(picture.layouts());
    reframe(subject, layout, width, height);
    return new Shot(
        SwingFXUtils.toFXImage(cropped(), null),
        boxes(subject.carriers().stream().flatMap(key -> layout.find(key).stream()), layout),
        boxes(layout.overflowing().stream(), layout),
        layout.placed().stream()
            .flatMap(
                placed ->
                    placed.widget().kind() instanceof Lettered lettered
                        ? with
                            .typesetter()
                            .missing(placed.shown().text(), lettered.legend().font())
                            .stream()
                        : Stream.empty())
            .distinct()
            .toList());
  }

  /** The frame stays still for as long as the widget stays in it. */
  private void reframe(Subject subject, ScreenLayout layout, int width, int height) {
    BufferedImage image = picture.image();
    Rect all = new Rect(0, 0, image.getWidth(), image.getHeight());
    Rect box =
        wanted(subject, layout).map(found -> scaled(found, layout.scale()).within(all)).orElse(all);
    List<Object> next = List.of(subject.carriers(), all, width, height);
    if (!next.equals(aim) || !box.fitsIn(frame)) {
      double across = Math.min(width, all.width());
      double down = Math.min(height, all.height());
      frame =
          new Rect(
              Math.rint(Numbers.clamp(box.middleX() - across / 2, 0, all.width() - across)),
              Math.rint(Numbers.clamp(box.middleY() - down / 2, 0, all.height() - down)),
              across,
              down);
    }
    aim = next;
  }

  private BufferedImage cropped() {
    BufferedImage part =
        new BufferedImage(
            (int) frame.width(), (int) frame.height(), BufferedImage.TYPE_INT_ARGB_PRE);
    picture
        .image()
        .getRaster()
        .getDataElements(
            (int) frame.x(),
            (int) frame.y(),
            part.getWidth(),
            part.getHeight(),
            ScreenPicture.pixels(part));
    return part;
  }

  private List<Rect> boxes(Stream<Placed> widgets, ScreenLayout layout) {
    return widgets
        .map(placed -> scaled(placed.drawn(placed.box()).within(placed.clip()), layout.scale()))
        .filter(box -> !box.isEmpty())
        .map(box -> new Rect(box.x() - frame.x(), box.y() - frame.y(), box.width(), box.height()))
        .toList();
  }

  private Supplies supplies(Subject subject) {
    Supplies wanted = subject.project().supplies(files, languageTag);
    supplies = supplies != null && supplies.isLike(wanted) ? supplies : wanted;
    return supplies;
  }

  private static Optional<Rect> wanted(Subject subject, ScreenLayout layout) {
    return first(subject, layout).map(placed -> placed.drawn(placed.box()).inset(-MARGIN, -MARGIN));
  }

  private static Optional<Placed> first(Subject subject, ScreenLayout layout) {
    return subject.carriers().stream().flatMap(key -> layout.find(key).stream()).findFirst();
  }

  private static Rect scaled(Rect box, double scale) {
    return new Rect(box.x() * scale, box.y() * scale, box.width() * scale, box.height() * scale);
  }

  private static int pixels(double length) {
    return Math.max(1, (int) Math.round(length));
  }
}
