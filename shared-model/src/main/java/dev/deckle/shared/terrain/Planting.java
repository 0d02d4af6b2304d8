package dev.deckle.shared.terrain;

import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;

/**
 * One instance of a prefab on the land, in the land's space. Its id is the same whenever its chunk
 * is made.
 */
public record Planting(Id id, Ref<Prefab> prefab, Placement placement, int row) {
  /** The row of one that is not of the scatter. */
  static final int LANDMARK = -1;

  /** How their ids begin. */
  static final String LANDMARK_ID = "~landmark";

  static final String STREWN_ID = "~chunk";

  /** Whether an object is a planting, or a part of one. */
  public static boolean owns(Id object) {
    return object.text().startsWith(STREWN_ID) || object.text().startsWith(LANDMARK_ID);
  }

  public boolean isLandmark() {
    return row == LANDMARK;
  }
}
