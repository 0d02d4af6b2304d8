package dev.deckle.runtime.save;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * How a value is kept as JSON.
 *
 * @param name of its file, without the ending
 * @param blank what a player has who has never played
 * @param migrations the first turns a tree of format 1 into format 2, and so on
 * @param reader throws a {@link Refusal} for a tree that is damaged
 * @param writer changes only the members that it knows, so that the others are kept
 */
record Form<T>(
    String name,
    T blank,
    List<Consumer<ObjectNode>> migrations,
    Function<ObjectNode, T> reader,
    BiConsumer<T, ObjectNode> writer) {
  int version() {
    return migrations.size() + 1;
  }

  /** A member that may be missing, but must otherwise be of the right kind. */
  static JsonNode member(ObjectNode json, String name, Predicate<JsonNode> fits) {
    JsonNode member = json.path(name);
    if (!member.isMissingNode() && !fits.test(member)) {
      throw new Refusal(Place.of(name), "It holds the wrong kind of value.");
    }
    return member;
  }
}
