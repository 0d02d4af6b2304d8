package dev.deckle.shared.validation;

import static java.util.Objects.requireNonNullElseGet;

import dev.deckle.shared.menu.MenuStrings;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Part;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Walk;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.StringKeys;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Set;

/** Knows which ids the game refers to. It reads again only the files that an edit has changed. */
final class StringUses {
  private IdentityHashMap<Part, Set<Id>> mentions = new IdentityHashMap<>();
  private final Set<Id> used = new HashSet<>();

  /** A playthrough that expects a string does not show it. */
  void follow(Project project) {
    IdentityHashMap<Part, Set<Id>> now = new IdentityHashMap<>();
    for (Part part : project.parts().values()) {
      if (!(part instanceof Language
          || part instanceof StringKeys
          || part instanceof Playthrough)) {
        now.put(part, requireNonNullElseGet(mentions.get(part), () -> in(part)));
      }
    }
    if (!now.keySet().equals(mentions.keySet())) {
      used.clear();
      now.values().forEach(used::addAll);
    }
    mentions = now;
  }

  boolean has(StringKey key) {
    return used.contains(key.id()) || MenuStrings.include(key);
  }

  /** Every id that a part refers to. */
  static Set<Id> in(Part part) {
    Set<Id> ids = new HashSet<>();
    Walk.through(
        part,
        visit -> {
          if (visit.value() instanceof Ref<?> reference) {
            ids.add(reference.id());
          } else if (visit.value() instanceof Expression expression) {
            ids.addAll(expression.ids());
          }
        });
    return ids;
  }
}
