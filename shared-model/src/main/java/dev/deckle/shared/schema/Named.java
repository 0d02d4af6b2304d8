package dev.deckle.shared.schema;

/** Something that can be selected, renamed and referred to. */
public interface Named {
  Id id();

  String name();
}
