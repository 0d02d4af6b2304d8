package dev.deckle.studio.ui;

import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/**
 * One entry of a list to choose from.
 *
 * @param detail a quieter second line, or empty
 */
public record Offer(String label, String detail, @Nullable Ikon icon, Runnable choose) {}
