package dev.deckle.shared.project;

import dev.deckle.shared.schema.Address;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Something with an id, and the way to it in a project. */
public record Found(Named value, String file, Address address) {
  public static Set<Id> idsIn(Part part) {
    return allIn("", part).stream()
        .filter(found -> !found.address.equals(Address.ROOT))
        .map(found -> found.value.id())
        .collect(Collectors.toSet());
  }

  /** Everything with an id in one part: the part itself, and the items of its own lists. */
  static List<Found> allIn(String file, Part part) {
    List<Found> found = new ArrayList<>();
    if (part instanceof Named named) {
      found.add(new Found(named, file, Address.ROOT));
    }
    for (Field field : Descriptor.of(part.getClass()).fields()) {
      if (field.read(part) instanceof List<?> items) {
        Address list = Address.ROOT.member(field.name());
        for (int i = 0; i < items.size(); i++) {
          if (items.get(i) instanceof Named named) {
            found.add(new Found(named, file, list.item(i)));
          }
        }
      }
    }
    return found;
  }
}
