package dev.deckle.studio.tool.strings;

import dev.deckle.shared.schema.Doc;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.strings.Translation;

/** Which rows the table lists, going by the language that is being worked on. */
public enum RowFilter {
  @Doc("Every string.")
  @Label("All strings")
  ALL,
  @Doc("Missing, outdated, in doubt, or short of a plural form.")
  UNFINISHED,
  @Doc("Not translated yet.")
  MISSING,
  @Doc("The source has changed since it was translated.")
  OUTDATED,
  @Doc("Flagged by a translator who was unsure.")
  @Label("In doubt")
  DOUBTED,
  @Doc("A check finds fault with it.")
  @Label("With warnings")
  FLAWED,
  @Doc("Translated, and not reviewed yet.")
  @Label("Drafts")
  DRAFT,
  @Doc("Approved as it stands.")
  REVIEWED;

  /** Warnings are no part of a standing, so any may have them. */
  public boolean admits(CellState standing) {
    return switch (this) {
      case ALL, FLAWED -> true;
      case UNFINISHED -> standing.isUnfinished();
      case DOUBTED -> standing.doubted();
      case MISSING -> standing.state() == Translation.State.MISSING;
      case OUTDATED -> standing.state() == Translation.State.OUTDATED;
      case DRAFT -> standing.state() == Translation.State.DRAFT;
      case REVIEWED -> standing.state() == Translation.State.REVIEWED;
    };
  }
}
