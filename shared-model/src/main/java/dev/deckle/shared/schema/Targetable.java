package dev.deckle.shared.schema;

/** What a rule can be pointed at: an object, a tag, or a variable that holds an object. */
@Label("Object or tag")
public interface Targetable extends Named {}
