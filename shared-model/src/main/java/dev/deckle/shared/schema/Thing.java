package dev.deckle.shared.schema;

/** An object in a level, as seen from the layers below {@code scene}, which refer to objects. */
@Label("Object")
public interface Thing extends Targetable {}
