package dev.deckle.runtime.game;

import static java.util.Objects.requireNonNull;

import dev.deckle.runtime.sim.Ambience;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Posing;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.catalog.Animatable;
import dev.deckle.shared.catalog.Property;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.schema.Address;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.screen.shown.LiveValues;
import dev.deckle.shared.timeline.Animate;
import dev.deckle.shared.timeline.Animated;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One property of one thing in the running game, as a clip reads and turns it. */
record Dial(Supplier<Vec3> read, Consumer<Vec3> write) {
  /** One for each thing that is meant and has the property. */
  static List<Dial> of(Animated animated, Stage stage, Cast cast, Level level) {
    Property property = Animatable.of(animated).orElseThrow();
    Ambience ambience = stage.world.ambience();
    return switch (animated.owner()) {
      case OBJECT ->
          cast.all(animated.object()).stream()
              .flatMap(entity -> of(entity, property, stage.world).stream())
              .toList();
      case WIDGET ->
          stage.project().find(animated.widget(), Widget.class).stream()
              .map(widget -> of(widget, property.field(), stage.widgets))
              .toList();
      case MATERIAL ->
          stage.project().find(animated.material(), Material.class).stream()
              .map(material -> inPart(property, () -> ambience.of(material), ambience::change))
              .toList();
      case SKY -> List.of(inPart(property, () -> ambience.of(level.sky()), ambience::change));
      case FILTERS ->
          List.of(field(property.field(), () -> ambience.of(level.filters()), ambience::change));
    };
  }

  private static Optional<Dial> of(Entity entity, Property property, World world) {
    if (property.owner() == Placement.class) {
      Posing posing = new Posing(world, entity);
      return Optional.of(
          switch (property.field().name()) {
            case "position" ->
                new Dial(
                    posing::position,
                    to -> posing.setPosition((Vec3) Animate.value(to, property.field())));
            case "rotation" -> new Dial(posing::rotation, posing::setRotation);
            default -> new Dial(posing::scale, posing::setScale);
          });
    }
    Class<? extends Component> kind = property.owner().asSubclass(Component.class);
    return entity
        .source()
        .component(kind)
        .map(
            any ->
                Dial.<Component>field(
                    property.field(),
                    () -> entity.settings(kind),
                    changed -> world.change(entity, changed)));
  }

  private static Dial of(Widget widget, Field field, LiveValues values) {
    Consumer<Object> setter = values.setter(widget.id(), field);
    return new Dial(
        () -> Animate.vector(requireNonNull(field.read(values.applyTo(widget)))),
        to -> setter.accept(Animate.value(to, field)));
  }

  private static <T> Dial inPart(Property property, Supplier<T> whole, Consumer<T> replace) {
    Address part = Animatable.placeOf(property);
    return field(
        property.field(),
        () -> requireNonNull(part.read(whole.get())),
        changed -> replace.accept(part.write(whole.get(), changed)));
  }

  private static <T> Dial field(Field field, Supplier<T> holder, Consumer<T> replace) {
    return new Dial(
        () -> Animate.vector(requireNonNull(field.read(holder.get()))),
        to ->
            replace.accept(Descriptor.with(holder.get(), field.name(), Animate.value(to, field))));
  }
}
