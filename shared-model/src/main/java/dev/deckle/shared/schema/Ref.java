package dev.deckle.shared.schema;

/** A reference by id to something of type {@code T}, which may no longer exist. */
@SuppressWarnings("UnusedTypeParameter") // Descriptors read T from the field's declaration.
public record Ref<T extends Named>(Id id) implements Comparable<Ref<?>> {
  public static <T extends Named> Ref<T> to(T target) {
    return new Ref<>(target.id());
  }

  @Override
  public int compareTo(Ref<?> other) {
    return id.compareTo(other.id);
  }
}
