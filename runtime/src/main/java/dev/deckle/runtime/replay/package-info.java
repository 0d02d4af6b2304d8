/**
 * Recordings, which repeat a run exactly: gzipped lines of JSON, a header and then one entry for
 * each tick.
 */
@NullMarked
package dev.deckle.runtime.replay;

import org.jspecify.annotations.NullMarked;
