package dev.deckle.shared.project;

import dev.deckle.shared.schema.Address;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.FieldType;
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

  /**
   * Everything with an id in one part: the part itself, the items of its lists, and those of
   * theirs.
   */
  static List<Found> allIn(String file, Part part) {
    List<Found> found = new ArrayList<>();
    if (part instanceof Named named) {
      found.add(new Found(named, file, Address.ROOT));
    }
    addItems(part, file, Address.ROOT, found);
    return found;
  }

  private static void addItems(Object owner, String file, Address address, List<Found> found) {
    for (Field field : Descriptor.of(owner.getClass()).fields()) {
      if (field.type() instanceof FieldType.ListOf of
          && of.item() instanceof FieldType.Group
          && field.read(owner) instanceof List<?> items) {
        Address list = address.member(field.name());
        for (int i = 0; i < items.size(); i++) {
          if (items.get(i) instanceof Named named) {
            Address item = list.item(i);
            found.add(new Found(named, file, item));
            addItems(named, file, item, found);
          }
        }
      }
    }
  }
}
