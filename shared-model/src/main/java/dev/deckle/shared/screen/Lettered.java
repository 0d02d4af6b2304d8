package dev.deckle.shared.screen;

/** A kind of widget that has words on it. */
public interface Lettered extends WidgetKind {
  Legend legend();
}
