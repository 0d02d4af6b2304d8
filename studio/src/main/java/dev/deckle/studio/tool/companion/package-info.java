/** Moving the sockets of a companion's parts. It sees no toolkit. */
@NullMarked
package dev.deckle.studio.tool.companion;

import org.jspecify.annotations.NullMarked;
