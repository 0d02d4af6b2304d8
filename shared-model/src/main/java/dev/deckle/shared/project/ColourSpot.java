package dev.deckle.shared.project;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.component.effect.Emitter;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.effect.Ageing;
import dev.deckle.shared.effect.ColourStop;
import dev.deckle.shared.effect.ParticleEffect;
import dev.deckle.shared.effect.Spray;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.problem.Refusal;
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
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * One of the colours of something, which can be marked as meaningful. A layer of particles has one
 * for its whole life.
 *
 * @param path stays the same when components are added or removed
 * @param label for example: Light › Colour
 */
public record ColourSpot(Named thing, Address address, String path, String label) {
  private static final int SAMPLES = 32;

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

  /** What the player sees of it in white light. A tint is laid over what it tints. */
  public Colour shown(Project project, Meshes meshes) {
    Object value = requireNonNull(address.read(thing));
    if (value instanceof Ageing ageing) {
      return Colour.ofLinear(typical(ageing));
    }
    Object holder = address.parent().read(thing);
    Vec3 under = Vec3.ONE;
    if (holder instanceof Look look) {
      under = untinted(look, project, meshes);
    } else if (holder instanceof Emitter emitter) {
      under =
          project.find(emitter.effect(), ParticleEffect.class).stream()
              .flatMap(effect -> effect.layers().stream())
              .findFirst()
              .map(layer -> typical(layer.overLife()))
              .orElse(Vec3.ONE);
    }
    return Colour.ofLinear(((Colour) value).linear().times(under));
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

  /** Each age counts for as much as is seen of it. */
  private static Vec3 typical(Ageing ageing) {
    Vec3 sum = Vec3.ZERO;
    double seen = 0;
    for (int i = 0; i < SAMPLES; i++) {
      double age = (i + 0.5) / SAMPLES;
      double weight = 1e-9 + ageing.opacityAt(age) * ageing.sizeAt(age) * ageing.sizeAt(age);
      sum = sum.plus(ageing.colourAt(age).linear().times(weight));
      seen += weight;
    }
    return sum.times(1 / seen);
  }

  /** The colour of the material that is worn, or else of the model's largest surface. */
  private static Vec3 untinted(Look look, Project project, Meshes meshes) {
    Optional<Material> worn = project.find(look.material(), Material.class);
    Model model = project.find(look.model(), Model.class).orElse(null);
    if (worn.isPresent() || model == null) {
      return worn.map(material -> material.colour().linear()).orElse(Vec3.ONE);
    }
    try {
      return meshes.of(model).sections().stream()
          .max(Comparator.comparingDouble(ColourSpot::roughArea))
          .map(
              section ->
                  model
                      .materialOf(section.surface().name())
                      .flatMap(chosen -> project.find(chosen, Material.class))
                      .map(material -> material.colour().linear())
                      .orElseGet(() -> section.surface().colour().linear().times(paintOf(section))))
          .orElse(Vec3.ONE);
    } catch (Refusal damaged) {
      // The model has a problem of its own.
      return Vec3.ONE;
    }
  }

  private static double roughArea(Section section) {
    return section.triangleCount()
        * someOf(section.triangleCount())
            .mapToDouble(i -> section.triangle(i).area())
            .average()
            .orElse(0);
  }

  private static Vec3 paintOf(Section section) {
    return someOf(section.vertexCount())
        .mapToObj(vertex -> Vec3.at(section.vertices(), vertex * Section.STRIDE + Section.COLOUR))
        .reduce(Vec3.ZERO, Vec3::plus)
        .times(1.0 / SAMPLES);
  }

  private static IntStream someOf(long count) {
    return IntStream.range(0, SAMPLES).map(i -> (int) (i * count / SAMPLES));
  }
}
