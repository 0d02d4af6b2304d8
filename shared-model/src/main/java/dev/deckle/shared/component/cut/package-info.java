/** What can be cut, what holds its pieces up, and the tool that cuts. */
@NullMarked
package dev.deckle.shared.component.cut;

import org.jspecify.annotations.NullMarked;
