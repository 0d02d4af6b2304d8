package dev.deckle.studio.tool.link;

import dev.deckle.shared.component.link.Linkable;
import dev.deckle.shared.linking.CharacterOutline;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;

/** A character of a level, in the world's space. */
public record Member(SceneObject object, Linkable settings, CharacterOutline outline) {
  public Id id() {
    return object.id();
  }
}
