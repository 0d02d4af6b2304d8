package dev.deckle.studio.editor.context;

import dev.deckle.shared.screen.layout.Rect;
import java.util.List;
import javafx.scene.image.Image;

/**
 * A picture of a screen or of a part of it, with boxes in the picture's own pixels.
 *
 * @param carriers round the widgets that were to be pointed out
 * @param spills round the widgets whose words do not fit
 * @param missing the letters on the screen that the game's fonts lack
 */
record Shot(Image image, List<Rect> carriers, List<Rect> spills, List<String> missing) {}
