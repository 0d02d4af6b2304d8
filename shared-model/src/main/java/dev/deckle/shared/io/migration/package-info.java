/**
 * The format's version, and the migrations between versions, which work on JSON outside the
 * readers.
 */
@NullMarked
package dev.deckle.shared.io.migration;

import org.jspecify.annotations.NullMarked;
