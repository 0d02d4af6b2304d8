package dev.deckle.shared.schema;

/** The whole content of one of a project's JSON files. */
public interface Part {}
