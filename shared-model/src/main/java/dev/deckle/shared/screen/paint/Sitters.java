package dev.deckle.shared.screen.paint;

import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.screen.shown.Portrait;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Draws the characters that have no picture of their own.
 *
 * @param drawnFrom the assets that a drawing depends on
 */
public record Sitters(List<Asset> drawnFrom, Function<Portrait, Optional<BufferedImage>> drawing) {}
