package dev.deckle.shared.io.migration;

import com.fasterxml.jackson.databind.node.ObjectNode;

/**
 * Turns a project's files into those of the next format. It knows no record, since records go on
 * changing, and gives the same result every time, so that two people's upgrades merge.
 */
interface Migration {
  /** What changes, in a sentence for the designer. */
  String summary();

  /** Leaves whatever is not as it expects, for the reader to report. */
  void apply(String file, ObjectNode json);
}
