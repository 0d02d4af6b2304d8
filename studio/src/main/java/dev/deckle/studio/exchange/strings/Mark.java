package dev.deckle.studio.exchange.strings;

import dev.deckle.shared.strings.Translation;

/** What a file says of how far a translation has come. */
enum Mark {
  DRAFT,
  REVIEWED,
  /** Doubted or outdated: what gettext calls fuzzy. */
  DOUBTED;

  static Mark of(Translation translation, Translation source) {
    return translation.doubted() || translation.state(source) == Translation.State.OUTDATED
        ? DOUBTED
        : translation.reviewed() ? REVIEWED : DRAFT;
  }

  Translation setOn(Translation translation) {
    return translation.withReviewed(this == REVIEWED).withDoubted(this == DOUBTED);
  }
}
