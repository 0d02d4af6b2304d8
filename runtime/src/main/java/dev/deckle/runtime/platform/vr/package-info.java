/**
 * A real headset. Only {@code openvr} knows a runtime, and everything else goes through {@link
 * dev.deckle.runtime.platform.vr.Headset}.
 */
@NullMarked
package dev.deckle.runtime.platform.vr;

import org.jspecify.annotations.NullMarked;
