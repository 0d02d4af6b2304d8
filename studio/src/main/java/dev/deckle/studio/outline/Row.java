package dev.deckle.studio.outline;

import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Instance;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.studio.ui.Icons;
import org.kordamp.ikonli.Ikon;

/**
 * All that a row of the outline shows, so that moving an object rebuilds nothing.
 *
 * @param dimmed whether it is only there to say where a search's match is
 */
record Row(
    Id id,
    String name,
    Ikon icon,
    Class<?> kind,
    boolean hidden,
    boolean locked,
    int depth,
    boolean branch,
    boolean folded,
    boolean overridden,
    boolean dimmed) {
  private static final Ikon INSTANCE = Icons.of(Instance.class);

  static Row of(Named thing) {
    return new Row(
        thing.id(),
        thing.name(),
        Icons.of(thing),
        thing.getClass(),
        thing instanceof SceneObject object && object.hiddenInStudio(),
        thing instanceof SceneObject object && object.locked(),
        thing instanceof Arrangement ? 0 : 1,
        false,
        false,
        false,
        false);
  }

  Row inTree(
      int newDepth, boolean hasChildren, boolean isFolded, boolean isOverridden, boolean isDimmed) {
    return newDepth == depth && !(hasChildren || isFolded || isOverridden || isDimmed)
        ? this
        : new Row(
            id,
            name,
            icon,
            kind,
            hidden,
            locked,
            newDepth,
            hasChildren,
            isFolded,
            isOverridden,
            isDimmed);
  }

  boolean isInstance() {
    return icon == INSTANCE;
  }
}
