package dev.deckle.studio.editor.screen;

import dev.deckle.shared.io.AssetFiles;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.screen.layout.Rect;
import dev.deckle.shared.screen.layout.ScreenLayout;
import dev.deckle.shared.screen.paint.ScreenPicture;
import dev.deckle.shared.screen.paint.Supplies;
import dev.deckle.shared.screen.shown.ShownScreen;
import dev.deckle.studio.ui.Latest;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.embed.swing.SwingFXUtils;
import javafx.scene.image.Image;
import org.jspecify.annotations.Nullable;

/**
 * Pictures of a screen in one window, drawn off the UI thread by the game's own layout and painter.
 */
final class Proofs {
  /** In pixels. A closer look enlarges the picture. */
  private static final double LONGEST_SIDE = 3000;

  /** A picture, and where everything is in it. */
  record Proof(Image image, ScreenLayout layout) {}

  private record Order(Mockup.Trial trial, WindowShape shape, int width) {}

  private final AssetFiles files;
  private final Latest<Order, Proof> latest;
  private final ScreenPicture picture = new ScreenPicture();
  private @Nullable Supplies supplies;

  Proofs(Workbench workbench, Runnable arrived) {
    files = workbench.document().folder().models();
    latest =
        new Latest<>(
            this::draw,
            arrived,
            failure -> workbench.jobs().report("The screen could not be drawn", failure));
  }

  /** Asks for one of some width in pixels, and gives the newest that there is of that screen. */
  Optional<Proof> ask(Mockup.Trial trial, WindowShape shape, double width) {
    return latest
        .ask(
            new Order(
                trial,
                shape,
                (int)
                    Math.ceil(Numbers.clamp(width, 8, LONGEST_SIDE * Math.min(1, shape.aspect())))))
        .filter(found -> found.question().trial.screen().id().equals(trial.screen().id()))
        .map(Latest.Answered::answer);
  }

  private Proof draw(Order order) {
    Supplies wanted = order.trial.project().supplies(files, order.trial.languageTag());
    supplies = supplies != null && supplies.isLike(wanted) ? supplies : wanted;
    ShownScreen shown = order.trial.shown();
    picture.show(
        List.of(shown),
        supplies,
        order.width,
        Math.max(1, (int) Math.round(order.width / order.shape.aspect())));
    /* A picture has whole pixels, and where widgets snap to must not depend on that rounding. */
    Rect room = order.shape.room(shown.screen());
    return new Proof(
        SwingFXUtils.toFXImage(picture.image(), null),
        new ScreenLayout(shown, room.width(), room.height(), supplies, Map.of()));
  }
}
