package dev.deckle.studio.viewport;

import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.geometry.mesh.Surface;
import dev.deckle.studio.ui.Theme;
import java.util.List;
import javafx.scene.paint.Color;

/**
 * What a tool has drawn in place of an object's model. The sections are in the object's own space
 * at its final size, and each is drawn in its surface's colour alone.
 *
 * @param glass those that can be seen through
 */
public record StandIn(List<Section> solid, List<Section> glass) {
  /** The same triangles in one colour. */
  public static Section painted(Section section, Color colour) {
    return new Section(
        Surface.plain("", Theme.colour(colour)), section.vertices(), section.indices());
  }
}
