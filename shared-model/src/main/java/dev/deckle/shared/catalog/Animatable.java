package dev.deckle.shared.catalog;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.expression.Tag;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.material.Cover;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.material.Translucency;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Bend;
import dev.deckle.shared.scene.Clouds;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Filters;
import dev.deckle.shared.scene.Fog;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Mist;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.scene.Sky;
import dev.deckle.shared.scene.SkyDisc;
import dev.deckle.shared.scene.Stars;
import dev.deckle.shared.schema.Address;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.Live;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.timeline.Animated;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The properties that clips can animate: an object's placement, and every number, colour and vector
 * that is {@link Live}.
 */
public final class Animatable {
  private static final Set<FieldType> TYPES =
      Set.of(FieldType.Plain.NUMBER, FieldType.Plain.COLOUR, FieldType.Plain.VECTOR);
  private static final Map<Animated.Owner, List<Property>> ALL =
      Map.of(
          Animated.Owner.OBJECT,
          live(
              Stream.concat(Stream.of(Placement.class), Catalog.offered(Component.class).stream())),
          Animated.Owner.WIDGET,
          live(Stream.of(Widget.class)),
          Animated.Owner.MATERIAL,
          live(Stream.of(Material.class, Cover.class, Translucency.class)),
          Animated.Owner.SKY,
          live(
              Stream.of(
                  Sky.class,
                  SkyDisc.class,
                  Stars.class,
                  Clouds.class,
                  Fog.class,
                  Mist.class,
                  Bend.class)),
          Animated.Owner.FILTERS,
          live(Stream.of(Filters.class)));

  private Animatable() {}

  /** Empty where its owner has no such property. */
  public static Optional<Property> of(Animated animated) {
    return all(animated).stream()
        .filter(property -> property.path().equals(animated.property()))
        .findFirst();
  }

  /** Those that the thing has, or where that is only known in play, all that it might have. */
  public static List<Property> offered(Animated animated, Project project) {
    boolean known = thing(animated, project).isPresent();
    return all(animated).stream()
        .filter(property -> !known || holder(animated, property, project).isPresent())
        .toList();
  }

  /** The value that the project gives it, or else the property's default. */
  public static Object stored(Animated animated, Property property, Project project) {
    return requireNonNull(
        property
            .field()
            .read(
                holder(animated, property, project)
                    .orElseGet(() -> Descriptor.of(property.owner()).defaults())));
  }

  /** The way from a sky or a material to the part of it that has the property. */
  public static Address placeOf(Property property) {
    return Stream.of(Sky.class, Material.class)
        .flatMap(whole -> Descriptor.of(whole).fields().stream())
        .filter(part -> part.type().equals(new FieldType.Group(property.owner())))
        .findFirst()
        .map(part -> Address.ROOT.member(part.name()))
        .orElse(Address.ROOT);
  }

  private static List<Property> all(Animated animated) {
    return requireNonNull(ALL.get(animated.owner()));
  }

  private static Optional<?> thing(Animated animated, Project project) {
    Optional<Level> first = project.find(project.settings().firstLevel(), Level.class);
    return switch (animated.owner()) {
      case SKY -> first.map(Level::sky);
      case FILTERS -> first.map(Level::filters);
      default ->
          animated
              .chosen()
              .flatMap(project::named)
              .filter(named -> !(named instanceof Tag || named instanceof Variable));
    };
  }

  private static Optional<Object> holder(Animated animated, Property property, Project project) {
    return thing(animated, project).stream()
        .flatMap(
            thing ->
                thing instanceof SceneObject object
                    ? Stream.<Object>concat(
                        Stream.of(object.placement()), object.components().stream())
                    : Stream.ofNullable(placeOf(property).read(thing)))
        .filter(property.owner()::isInstance)
        .findFirst();
  }

  private static List<Property> live(Stream<Class<?>> owners) {
    return owners
        .flatMap(
            owner ->
                Descriptor.of(owner).fields().stream()
                    .filter(
                        field ->
                            TYPES.contains(field.type())
                                && (owner == Placement.class
                                    || field.annotation(Live.class).isPresent()))
                    .map(
                        field -> new Property(Words.key(owner) + "." + field.name(), owner, field)))
        .toList();
  }
}
