package dev.deckle.shared.project;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.effect.Ageing;
import dev.deckle.shared.effect.ColourStop;
import dev.deckle.shared.effect.Spray;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.schema.Address;
import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.vision.ColourSet;
import dev.deckle.shared.vision.MeaningfulColour;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * One of the colours of something, which can be marked as meaningful. A layer of particles has one
 * for its whole life.
 *
 * @param path stays the same when components are added or removed
 * @param label for example: Light › Colour
 */
public record ColourSpot(Named thing, Address address, String path, String label) {

  /** Its own, and not those of the named things inside it. */
  public static List<ColourSpot> of(Named thing) {
    if (thing instanceof Spray) {
      return List.of(
          new ColourSpot(thing, Address.ROOT.member("overLife"), "overLife", "Colour over life"));
    }
    List<ColourSpot> found = new ArrayList<>();
    new ColourSpot(thing, Address.ROOT, "", "").addFields(thing, found);
    return found;
  }

  /** Empty once the thing, or that colour of it, is gone. */
  public static Optional<ColourSpot> of(MeaningfulColour mark, Project project) {
    return project.find(mark.thing(), Named.class).stream()
        .flatMap(thing -> of(thing).stream())
        .filter(spot -> spot.path.equals(mark.path()))
        .findFirst();
  }

  public boolean isIn(ColourSet set) {
    return set.colours().stream().anyMatch(mark -> mark.marks(thing.id(), path));
  }

  /** For example: Material “Moss” › Colour. */
  public String inWords() {
    return Words.label(thing.getClass()) + " " + Words.quoted(thing.name()) + " › " + label;
  }

  /** The same spot of a changed copy of its thing. */
  public ColourSpot recoloured(UnaryOperator<Colour> change) {
    Object value = requireNonNull(address.read(thing));
    Object changed =
        value instanceof Ageing ageing
            ? ageing.withColours(
                ageing.colours().stream()
                    .map(stop -> new ColourStop(stop.at(), change.apply(stop.colour())))
                    .toList())
            : change.apply((Colour) value);
    return new ColourSpot(address.write(thing, changed), address, path, label);
  }

  private void addFields(Object owner, List<ColourSpot> found) {
    for (Field field : Descriptor.of(owner.getClass()).fields()) {
      Object value = field.read(owner);
      Address at = address.member(field.name());
      if (value == null || field.hidden() || !Conditional.uses(owner, field)) {
        continue;
      }
      if (value instanceof Colour) {
        found.add(inner(at, field.name(), field.label()));
      } else if (field.type() instanceof FieldType.Group
          || field.type() instanceof FieldType.Variant) {
        inner(at, field.name(), field.label()).addFields(value, found);
      } else if (value instanceof List<?> items) {
        for (int i = 0; i < items.size(); i++) {
          Object item = items.get(i);
          if (item instanceof Component) {
            inner(at.item(i), Words.key(item.getClass()), Words.label(item.getClass()))
                .addFields(item, found);
          } else if (item instanceof Colour) {
            found.add(inner(at.item(i), field.name() + "." + i, field.label() + " › " + (i + 1)));
          }
        }
      }
    }
  }

  private ColourSpot inner(Address at, String key, String words) {
    return new ColourSpot(
        thing,
        at,
        path.isEmpty() ? key : path + "." + key,
        label.isEmpty() ? words : label + " › " + words);
  }
}
