/** A headset by way of Valve's loader, and so of SteamVR or whatever stands for it. */
@NullMarked
package dev.deckle.runtime.platform.vr.openvr;

import org.jspecify.annotations.NullMarked;
