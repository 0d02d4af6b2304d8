package dev.deckle.studio.inspector;

import static java.util.Objects.requireNonNullElse;

import dev.deckle.shared.catalog.Catalog;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.edit.Candidates;
import dev.deckle.studio.ui.Chooser;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.NumberBox;
import dev.deckle.studio.ui.TextBox;
import dev.deckle.studio.ui.Theme;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** Makes the control for each type of single value. */
final class ValueEditors {
  /** A control, and what brings it up to date. */
  record Editor(Region node, Runnable refresh) {}

  private static final List<String> AXES = List.of("X", "Y", "Z");

  private ValueEditors() {}

  static Editor of(FieldType type, Slot slot) {
    if (type instanceof FieldType.Choice choice) {
      return choice(choice, slot);
    }
    if (type instanceof FieldType.Reference reference) {
      return reference(reference, slot);
    }
    return switch ((FieldType.Plain) type) {
      case YES_OR_NO -> yesOrNo(slot);
      case NUMBER -> number(slot, typed -> slot.write(typed));
      case WHOLE_NUMBER -> number(slot, typed -> slot.write((int) Math.round(typed)));
      case TEXT -> text(slot);
      case VECTOR -> vector(slot);
      case COLOUR -> colour(slot);
      case ID -> throw new IllegalArgumentException("Ids are never shown");
    };
  }

  static Editor kind(FieldType.Variant variant, Slot slot) {
    Chooser<Class<?>> chooser = new Chooser<>(kind -> slot.write(Descriptor.of(kind).defaults()));
    return new Editor(
        chooser,
        () ->
            slot.read()
                .ifPresent(
                    value -> {
                      chooser.show(
                          Catalog.kindsOf(variant.family()), Words::label, value.getClass());
                      Controls.tip(chooser, Words.doc(value.getClass()));
                    }));
  }

  private static Editor yesOrNo(Slot slot) {
    CheckBox box = new CheckBox();
    box.setOnAction(event -> slot.write(box.isSelected()));
    return new Editor(box, () -> slot.read(Boolean.class).ifPresent(box::setSelected));
  }

  private static Editor number(Slot slot, DoubleConsumer write) {
    NumberBox box = new NumberBox(slot.field(), write, slot.workbench().jobs()::say);
    return new Editor(
        withUnit(Controls.row(Controls.growing(box)), slot),
        () -> slot.read(Number.class).ifPresent(number -> box.show(number.doubleValue())));
  }

  private static Editor text(Slot slot) {
    TextBox box = new TextBox(slot::write);
    return new Editor(box, () -> slot.read(String.class).ifPresent(box::show));
  }

  private static Editor vector(Slot slot) {
    HBox row = Controls.styled(Controls.row(), "vector");
    List<NumberBox> boxes = new ArrayList<>();
    for (String name : AXES) {
      int axis = boxes.size();
      boxes.add(
          Controls.growing(
              new NumberBox(
                  slot.field(),
                  typed ->
                      slot.read(Vec3.class).ifPresent(old -> slot.write(old.withAxis(axis, typed))),
                  slot.workbench().jobs()::say)));
      row.getChildren()
          .addAll(
              Controls.styled(Controls.unshortened(new Label(name)), "axis-" + axis),
              boxes.get(axis));
    }
    return new Editor(
        withUnit(row, slot),
        () ->
            slot.read(Vec3.class)
                .ifPresent(
                    value ->
                        IntStream.range(0, 3)
                            .forEach(axis -> boxes.get(axis).show(value.axis(axis)))));
  }

  private static Editor colour(Slot slot) {
    ColorPicker picker = new ColorPicker();
    picker.setOnAction(event -> slot.write(Theme.colour(picker.getValue())));
    return new Editor(
        picker, () -> slot.read(Colour.class).map(Theme::colour).ifPresent(picker::setValue));
  }

  private static Editor choice(FieldType.Choice type, Slot slot) {
    Chooser<Enum<?>> chooser = new Chooser<>(slot::write);
    return new Editor(
        chooser,
        () -> chooser.show(type.choices(), Words::label, (Enum<?>) slot.read().orElse(null)));
  }

  private static Editor reference(FieldType.Reference type, Slot slot) {
    Chooser<Optional<Id>> chooser = new Chooser<>(id -> slot.write(id.map(Ref::new).orElse(null)));
    String empty = requireNonNullElse(slot.field().ifEmpty(), "Choose…");
    return new Editor(
        chooser,
        () -> {
          Project project = slot.workbench().project();
          Optional<Id> current = slot.read(Ref.class).map(reference -> reference.id());
          Set<Optional<Id>> offered = new LinkedHashSet<>();
          if (slot.field().ifEmpty() != null || current.isEmpty()) {
            offered.add(Optional.empty());
          }
          Candidates.of(project, type.target(), slot.subject())
              .forEach(candidate -> offered.add(Optional.of(candidate.id())));
          offered.add(current);
          chooser.show(
              List.copyOf(offered),
              id ->
                  id.map(
                          known ->
                              project.find(known, Named.class).map(Named::name).orElse("(missing)"))
                      .orElse(empty),
              current);
        });
  }

  private static HBox withUnit(HBox row, Slot slot) {
    if (!slot.field().unit().isEmpty()) {
      row.getChildren().add(Controls.styled(new Label(slot.field().unit()), "unit"));
    }
    return row;
  }
}
