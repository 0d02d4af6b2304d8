package dev.deckle.shared.schema;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Visits every value that matters inside a declared record, parents before their children. */
public final class Walk {
  private Walk() {}

  /**
   * One value on the way.
   *
   * @param field the field that holds it, itself or as an item
   * @param type its own type, which is the item type inside a list
   */
  public record Visit(Address address, Field field, FieldType type, @Nullable Object value) {}

  public static void through(Object root, Consumer<Visit> visitor) {
    members(root, Address.ROOT, visitor);
  }

  private static void members(Object owner, Address address, Consumer<Visit> visitor) {
    for (Field field : Descriptor.of(owner.getClass()).fields()) {
      if (Conditional.uses(owner, field)) {
        visit(
            new Visit(address.member(field.name()), field, field.type(), field.read(owner)),
            visitor);
      }
    }
  }

  private static void visit(Visit visit, Consumer<Visit> visitor) {
    visitor.accept(visit);
    FieldType type = visit.type();
    if (type instanceof FieldType.ListOf of && visit.value() instanceof List<?> list) {
      for (int i = 0; i < list.size(); i++) {
        visit(new Visit(visit.address().item(i), visit.field(), of.item(), list.get(i)), visitor);
      }
    } else if (type instanceof FieldType.Table table && visit.value() instanceof Map<?, ?> rows) {
      rows.forEach(
          (key, value) -> {
            Address row = visit.address().then(new Address.Row((Ref<?>) key));
            // Overriding a prefab's part is no use of it: the override waits if the part goes.
            if (table.value() != FieldType.Plain.PATCH) {
              visitor.accept(new Visit(row, visit.field(), table.key(), key));
            }
            visit(new Visit(row, visit.field(), table.value(), value), visitor);
          });
    } else if (type instanceof FieldType.Group || type instanceof FieldType.Variant) {
      members(requireNonNull(visit.value()), visit.address(), visitor);
    }
  }
}
