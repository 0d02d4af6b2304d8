/** The format's version. Upgrades between versions belong here, outside the readers. */
@NullMarked
package dev.deckle.shared.io.migration;

import org.jspecify.annotations.NullMarked;
