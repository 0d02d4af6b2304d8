package dev.deckle.studio.inspector;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.Workpiece;
import dev.deckle.studio.ui.Controls;
import javafx.scene.control.Label;

/** How big an object's model comes out, which its scale alone does not tell. */
final class SizeLabel extends Label {
  private final Document document;
  private final Id object;

  SizeLabel(Document document, Id object) {
    this.document = document;
    this.object = object;
    setId("object-size");
    Controls.tip(
        Controls.styled(this, Styles.TEXT_MUTED),
        "Its model's width, height and depth at this scale.");
  }

  void refresh() {
    setText(
        document
            .project()
            .find(object, SceneObject.class)
            .filter(found -> document.meshOf(found).isPresent())
            .map(
                found ->
                    Workpiece.of(document.family().inWorld(found), document)
                        .box()
                        .size()
                        .rounded(2))
            .map(
                size ->
                    Numbers.brief(size.x())
                        + " × "
                        + Numbers.brief(size.y())
                        + " × "
                        + Numbers.brief(size.z())
                        + " m")
            .orElse(""));
  }
}
