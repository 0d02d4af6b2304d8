package dev.deckle.studio.inspector;

import dev.deckle.shared.catalog.Animatable;
import dev.deckle.shared.catalog.Property;
import dev.deckle.shared.component.animate.Animator;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.PickFrom;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.timeline.Animate;
import dev.deckle.shared.timeline.Animated;
import dev.deckle.shared.timeline.Clip;
import dev.deckle.shared.validation.AnimationNames;
import dev.deckle.studio.ui.Icons;
import dev.deckle.studio.ui.Offer;
import dev.deckle.studio.ui.PickList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Makes the control for a text that is declared with {@link PickFrom}. */
final class Listed {
  private Listed() {}

  static ValueEditors.Editor editor(PickFrom.Source source, Slot slot) {
    PickList list =
        new PickList(
            () ->
                switch (source) {
                  case ANIMATIONS -> animations(slot);
                  case ANIMATED -> animated(slot);
                  case LANGUAGES -> languages(slot);
                  default -> properties(source, slot);
                });
    ValueEditors.Editor editor = PickEditors.editor(slot, list);
    String empty = slot.field().ifEmpty();
    return new ValueEditors.Editor(
        editor.node(),
        () -> {
          editor.refresh().run();
          if (empty != null && slot.shared(String.class).filter(String::isEmpty).isPresent()) {
            list.show(empty.toLowerCase(Locale.ROOT), false);
          }
          if (slot.holder().orElse(null) instanceof Animated animated
              && slot.shared(String.class).isPresent()) {
            Optional<Property> property = Animatable.of(animated);
            list.show(property.map(Property::label).orElse("property…"), property.isEmpty());
          }
        });
  }

  private static List<Offer> properties(PickFrom.Source source, Slot slot) {
    return Property.live(source).stream()
        .map(
            property ->
                new Offer(
                    property.label(),
                    property.field().doc(),
                    Icons.of(property.owner()),
                    () -> slot.write(property.path())))
        .toList();
  }

  private static List<Offer> languages(Slot slot) {
    List<Offer> offers =
        slot.workbench().project().languages().stream()
            .skip(1)
            .map(
                language ->
                    new Offer(
                        language.englishName(),
                        language.tag(),
                        Icons.of(StringKey.class),
                        () -> slot.write(language.tag())))
            .toList();
    return offers.isEmpty()
        ? List.of(new Offer("No other languages", "Add one in the Strings view.", null, () -> {}))
        : offers;
  }

  /** Those of the type that the clip animates. */
  private static List<Offer> animated(Slot slot) {
    Project project = slot.workbench().project();
    if (!(project.find(slot.subject(), Clip.class).map(Clip::effect).orElse(null)
        instanceof Animate animate)) {
      return List.of();
    }
    return Animatable.offered(animate.animates(), project).stream()
        .filter(property -> property.field().type() == animate.type())
        .map(
            property ->
                new Offer(
                    property.label(),
                    property.field().doc(),
                    Icons.of(property.owner()),
                    () -> slot.write(property.path())))
        .toList();
  }

  private static List<Offer> animations(Slot slot) {
    Project project = slot.workbench().project();
    List<String> names =
        project
            .named(slot.subject())
            .flatMap(
                subject ->
                    slot.holder()
                        .map(
                            holder ->
                                AnimationNames.offered(
                                    project,
                                    slot.workbench().document().folder().models(),
                                    subject,
                                    holder)))
            .orElse(List.of());
    if (names.isEmpty()) {
      return List.of(
          new Offer(
              "No animations",
              "The object needs an Animator, and a model that has some.",
              null,
              () -> {}));
    }
    return names.stream()
        .map(name -> new Offer(name, "", Icons.of(Animator.class), () -> slot.write(name)))
        .toList();
  }
}
