package dev.deckle.studio.editor.link;

import dev.deckle.shared.linking.Prospect;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Id;
import java.util.List;

/** What the pointer is on in a try-out. */
sealed interface Aim {
  /** The player, who can be dragged. */
  record AtPlayer() implements Aim {}

  /**
   * A placed character or a mount, which a click takes back. The list has all that would return.
   */
  record AtHolder(Id id, Vec3 point, List<Id> returning) implements Aim {}

  /** A key link, and all that it alone holds. */
  record AtLink(Vec3 point, List<Id> returning) implements Aim {}

  /** A place for the chosen character. */
  record AtPlace(Prospect prospect) implements Aim {}
}
