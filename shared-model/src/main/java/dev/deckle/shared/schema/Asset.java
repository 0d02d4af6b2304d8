package dev.deckle.shared.schema;

/** A part with a name, of which a project can have any number: a level, a curve, a model. */
public interface Asset extends Part, Named {}
