package dev.deckle.shared.schema;

/** A level, as seen from the layers below {@code scene}, which refer to levels. */
@Label("Level")
public interface Destination extends Named {}
