package dev.deckle.studio.viewport;

import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.ui.canvas.Drag;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import org.kordamp.ikonli.Ikon;

/** What the left button does in the Scene view. */
public interface SceneTool {
  String name();

  Ikon icon();

  /** Whether its button shows its name. The bar has no room for all of them. */
  default boolean isLabelled() {
    return true;
  }

  KeyCode shortcut();

  /** One line on how to use it. */
  String hint();

  Drag press(MouseEvent event, Lens lens);

  default void paint(Sketch sketch) {}

  /** Whether the level's icons, zones and paths are left out, so that its own marks stand out. */
  default boolean hidesGuides() {
    return false;
  }

  /** Controls that float over the view while it is the tool. */
  default Optional<Node> panel() {
    return Optional.empty();
  }

  /**
   * It has become the view's tool, and is given a way to have it drawn again; or with nothing, it
   * has stopped being so.
   */
  default void use(Optional<Runnable> redraw) {}

  /** What to draw in place of a selected object's model. */
  default Optional<StandIn> standIn(SceneObject object) {
    return Optional.empty();
  }

  /** The level as it is to be drawn, while the tool tries something out that is no edit. */
  default Family posed(Family family) {
    return family;
  }

  /**
   * What a button in the view says that brings it forward, where the selection is just what it is
   * for.
   */
  default Optional<String> offer() {
    return Optional.empty();
  }

  /**
   * What it adds to the 3D picture. This is asked whenever the pointer moves, so it must be cheap.
   */
  default List<Props.Prop> props() {
    return List.of();
  }

  /** The pointer has moved, come or gone. Returns whether what the tool draws follows it. */
  default boolean point(MouseEvent event, Lens lens) {
    return false;
  }

  /** Returns whether the wheel was used, which otherwise zooms. */
  default boolean scroll(ScrollEvent event) {
    return false;
  }

  /** Returns whether the key was used. */
  default boolean key(KeyEvent event) {
    return false;
  }
}
