package dev.deckle.shared.project;

import dev.deckle.shared.component.hand.HandStyle;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ids;
import dev.deckle.shared.schema.Part;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.StringKeys;
import dev.deckle.shared.text.Typeface;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Leaves out of a project the assets that its game can never come to, in any language. */
public final class Pruning {
  private Pruning() {}

  /** {@code stored} is as it is saved, with its prefabs not expanded. */
  public static Project of(Project stored) {
    Map<String, Part> kept = new TreeMap<>(stored.parts());
    kept.values().removeIf(part -> !isUsedUnasked(part));
    Deque<Part> unread = new ArrayDeque<>(kept.values());
    // The strings are many, and name no asset.
    unread.removeIf(part -> part instanceof Language || part instanceof StringKeys);
    while (!unread.isEmpty()) {
      Ids.in(unread.pop()).stream()
          .flatMap(Pruning::along)
          .flatMap(id -> stored.locate(id).stream())
          .map(Found::file)
          .filter(file -> kept.putIfAbsent(file, stored.part(file)) == null)
          .forEach(file -> unread.push(stored.part(file)));
    }
    return stored.withParts(kept);
  }

  /** What the game finds by its kind, with no reference to it. */
  private static boolean isUsedUnasked(Part part) {
    if (part instanceof Screen screen) {
      return screen.fromTheStart() || screen.listsParty();
    }
    if (part instanceof Typeface typeface) {
      return typeface.role() != Typeface.Role.CHOSEN;
    }
    return !(part instanceof Asset)
        || part instanceof Level
        || part instanceof Playthrough
        || part instanceof HandStyle;
  }

  /** A part of an instance is named by way of every instance that it is in. */
  private static Stream<Id> along(Id id) {
    return id.isPart()
        ? Stream.concat(Stream.of(id.outermost()), along(id.inner()))
        : Stream.of(id);
  }
}
