package dev.deckle.shared.io.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deckle.shared.schema.Address;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Part;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The data in a file that this version does not know, which saving puts back where it was. */
public record Leftovers(Part asRead, List<Kept> kept) {
  /** An unknown field or list item. All but the address's last step lead through known data. */
  public record Kept(Address address, JsonNode json) {}

  /** The JSON of an edited part. Data inside something that was deleted goes with it. */
  public ObjectNode encode(Part edited) {
    ObjectNode root = Encoder.encode(edited);
    // Every holder is found before any insertion shifts a list.
    List<Optional<JsonNode>> holders =
        kept.stream().map(each -> follow(each.address.parent(), edited, root)).toList();
    for (int i = 0; i < kept.size(); i++) {
      List<Address.Step> steps = kept.get(i).address.steps();
      Address.Step last = steps.get(steps.size() - 1);
      JsonNode holder = holders.get(i).orElse(null);
      if (holder instanceof ObjectNode object && last instanceof Address.Member member) {
        object.set(member.name(), kept.get(i).json);
      } else if (holder instanceof ArrayNode list && last instanceof Address.Item item) {
        list.insert(item.index(), kept.get(i).json);
      }
    }
    return root;
  }

  private Optional<JsonNode> follow(Address address, Part edited, JsonNode root) {
    Object before = asRead;
    Object after = edited;
    JsonNode json = root;
    for (Address.Step step : address.steps()) {
      Address.Step now = step;
      if (step instanceof Address.Item item) {
        int index = follow(item.index(), (List<?>) before, (List<?>) after);
        if (index < 0) {
          return Optional.empty();
        }
        now = new Address.Item(index);
        json = json.path(index);
      } else {
        json =
            json.path(
                step instanceof Address.Row row
                    ? row.key().id().text()
                    : ((Address.Member) step).name());
      }
      before = Address.ROOT.then(step).read(before);
      after = Address.ROOT.then(now).read(after);
      if (before == null
          || after == null
          || (before instanceof Record && before.getClass() != after.getClass())) {
        return Optional.empty();
      }
    }
    return Optional.of(json);
  }

  /**
   * Where an item is now: by its id, else by its value, else among the changed ones of its kind.
   */
  private static int follow(int index, List<?> before, List<?> after) {
    Object item = before.get(index);
    if (item instanceof Named named) {
      return IntStream.range(0, after.size())
          .filter(i -> ((Named) after.get(i)).id().equals(named.id()))
          .findFirst()
          .orElse(-1);
    }
    if (after.contains(item)) {
      return index < after.size() && after.get(index).equals(item) ? index : after.indexOf(item);
    }
    return IntStream.range(0, after.size())
        .filter(i -> after.get(i).getClass() == item.getClass() && !before.contains(after.get(i)))
        .boxed()
        .min(Comparator.comparingInt(i -> Math.abs(i - index)))
        .orElse(-1);
  }
}
