package dev.deckle.studio.inspector;

import static java.util.Objects.requireNonNullElse;

import dev.deckle.shared.catalog.Catalog;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.PickFrom;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.studio.edit.Candidates;
import dev.deckle.studio.edit.RuleEdits;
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
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;

/** Makes the control for each type of single value. Where the subjects differ, it shows a dash. */
final class ValueEditors {
  /** A control, and what brings it up to date. */
  record Editor(Region node, Runnable refresh) {}

  private static final List<String> AXES = List.of("X", "Y", "Z");
  static final String MIXED = "—";

  /** The one group of fields that is edited as a single value. */
  static final FieldType TARGET = new FieldType.Group(Target.class);

  private ValueEditors() {}

  /** An editor's node, with its field's id and tooltip. */
  static Region identified(Editor editor, Slot slot) {
    Region node = editor.node();
    if (!node.getStyleClass().contains("picked")) {
      node.setId("field-" + slot.field().name());
    }
    if (node instanceof Control control) {
      Controls.tip(control, slot.field().doc());
    }
    return node;
  }

  /** {@code label} stands before the control, and drags a number. */
  static Editor of(FieldType type, Slot slot, Node label) {
    if (type instanceof FieldType.Choice choice) {
      return choice(choice, slot);
    }
    if (type instanceof FieldType.Reference reference) {
      if (RuleEdits.DECLARED.contains(reference.target())
          || reference.target() == StringKey.class) {
        return PickEditors.reference(reference, slot);
      }
      return reference.target() == Thing.class
          ? PickEditors.withEyedropper(reference(reference, slot), slot, Ref::to)
          : reference(reference, slot);
    }
    if (type.equals(TARGET)) {
      return PickEditors.target(slot);
    }
    return switch ((FieldType.Plain) type) {
      case YES_OR_NO -> yesOrNo(slot);
      case NUMBER -> number(slot, label, typed -> typed);
      case WHOLE_NUMBER -> number(slot, label, typed -> (int) Math.round(typed));
      case TEXT ->
          slot.field()
              .annotation(PickFrom.class)
              .map(list -> Listed.editor(list.value(), slot))
              .orElseGet(() -> text(slot));
      case EXPRESSION -> expression(slot);
      case VECTOR -> vector(slot);
      case COLOUR -> colour(slot);
      case ID, PATCH -> throw new IllegalArgumentException(type + " is never shown");
    };
  }

  static Editor kind(FieldType.Variant variant, Slot slot) {
    Chooser<Class<?>> chooser = new Chooser<>(kind -> slot.write(Descriptor.of(kind).defaults()));
    return new Editor(
        chooser,
        () ->
            slot.shared(Object.class, Object::getClass)
                .ifPresent(
                    kind -> {
                      chooser.show(Catalog.kindsOf(variant.family()), Words::label, kind);
                      Controls.tip(chooser, Words.doc(kind));
                    }));
  }

  private static Editor yesOrNo(Slot slot) {
    CheckBox box = new CheckBox();
    box.setOnAction(event -> slot.write(box.isSelected()));
    return new Editor(
        box,
        () -> {
          box.setSelected(slot.shared(Boolean.class).orElse(false));
          box.setIndeterminate(slot.shared(Boolean.class).isEmpty());
        });
  }

  private static Editor number(Slot slot, Node label, DoubleFunction<Object> stored) {
    NumberBox box =
        new NumberBox(
            slot.field(), typed -> slot.write(stored.apply(typed)), slot.workbench().jobs()::say);
    Scrubbing.attach(
        label, slot, (old, move) -> stored.apply(move.applyAsDouble(((Number) old).doubleValue())));
    Runnable refresh = () -> show(box, slot.shared(Number.class, Number::doubleValue));
    if (!RangeBar.suits(slot.field())) {
      return new Editor(withUnit(Controls.row(Controls.growing(box)), slot), refresh);
    }
    RangeBar bar = new RangeBar(slot);
    StackPane both = Controls.growing(new StackPane(Controls.growing(box), bar));
    both.setAlignment(Pos.BOTTOM_CENTER);
    return new Editor(
        withUnit(Controls.row(both), slot),
        () -> {
          refresh.run();
          bar.requestLayout();
        });
  }

  private static Editor expression(Slot slot) {
    ExpressionBox box = Controls.tip(Controls.growing(new ExpressionBox(slot)), slot.field().doc());
    return new Editor(withUnit(Controls.row(box), slot), box::refresh);
  }

  private static Editor text(Slot slot) {
    TextBox box = new TextBox(slot::write);
    return new Editor(box, () -> box.show(slot.shared(String.class).orElse(MIXED)));
  }

  private static Editor vector(Slot slot) {
    HBox row = Controls.styled(Controls.row(), "vector");
    List<NumberBox> boxes = new ArrayList<>();
    for (String name : AXES) {
      int axis = boxes.size();
      NumberBox box =
          Controls.growing(
              new NumberBox(
                  slot.field(),
                  typed ->
                      slot.change(
                          slot.editLabel(),
                          old -> old instanceof Vec3 vector ? vector.withAxis(axis, typed) : old),
                  slot.workbench().jobs()::say));
      box.setId("field-" + slot.field().name() + "-" + axis);
      Label label = Controls.styled(Controls.unshortened(new Label(name)), "axis-" + axis);
      Scrubbing.attach(
          label,
          slot,
          (old, move) -> ((Vec3) old).withAxis(axis, move.applyAsDouble(((Vec3) old).axis(axis))));
      boxes.add(box);
      row.getChildren().addAll(label, box);
    }
    return new Editor(
        withUnit(row, slot),
        () ->
            IntStream.range(0, 3)
                .forEach(
                    axis ->
                        show(boxes.get(axis), slot.shared(Vec3.class, value -> value.axis(axis)))));
  }

  private static Editor colour(Slot slot) {
    ColorPicker picker = new ColorPicker();
    picker.setOnAction(event -> slot.write(Theme.colour(picker.getValue())));
    return new Editor(
        picker,
        () ->
            picker.setValue(
                slot.shared(Colour.class).map(Theme::colour).orElse(Color.TRANSPARENT)));
  }

  private static Editor choice(FieldType.Choice type, Slot slot) {
    Chooser<Enum<?>> chooser = new Chooser<>(slot::write);
    chooser.setPromptText(MIXED);
    return new Editor(
        chooser,
        () ->
            chooser.show(
                type.choices(), Words::label, (Enum<?>) slot.shared(Object.class).orElse(null)));
  }

  /** Its choices are only gathered when it is opened, since a project can have thousands. */
  private static Editor reference(FieldType.Reference type, Slot slot) {
    Chooser<Optional<Id>> chooser = new Chooser<>(id -> slot.write(id.map(Ref::new).orElse(null)));
    chooser.setPromptText(MIXED);
    String empty = requireNonNullElse(slot.field().ifEmpty(), "Choose…");
    Consumer<List<Named>> offer =
        candidates -> {
          Project project = slot.workbench().project();
          List<Optional<Id>> current =
              slot.values().stream()
                  .map(value -> value.map(reference -> ((Ref<?>) reference).id()))
                  .distinct()
                  .toList();
          Set<Optional<Id>> offered = new LinkedHashSet<>();
          if (slot.field().ifEmpty() != null || current.contains(Optional.<Id>empty())) {
            offered.add(Optional.empty());
          }
          candidates.forEach(candidate -> offered.add(Optional.of(candidate.id())));
          offered.addAll(current);
          chooser.show(
              List.copyOf(offered),
              id ->
                  id.map(
                          known ->
                              project
                                  .find(known, Named.class)
                                  .map(named -> nameAmong(candidates, named, project))
                                  .orElse("(missing)"))
                      .orElse(empty),
              current.size() == 1 ? current.get(0) : null);
        };
    Runnable gather =
        () ->
            offer.accept(
                Candidates.of(slot.workbench().project(), type.target(), slot.subject()).stream()
                    .filter(
                        each ->
                            !(each instanceof SceneObject object)
                                || Candidates.suits(object, slot.field()))
                    .toList());
    chooser
        .focusedProperty()
        .addListener(
            (property, was, focused) -> {
              if (focused) {
                gather.run();
              }
            });
    return new Editor(
        chooser,
        () -> {
          if (chooser.isFocused()) {
            gather.run();
          } else {
            offer.accept(List.of());
          }
        });
  }

  private static void show(NumberBox box, Optional<Double> value) {
    value.ifPresentOrElse(box::show, () -> box.show(MIXED));
  }

  private static HBox withUnit(HBox row, Slot slot) {
    if (!slot.field().unit().isEmpty()) {
      row.getChildren().add(Controls.styled(new Label(slot.field().unit()), "unit"));
    }
    return row;
  }

  /** A widget that has a namesake says which screen it is on. */
  private static String nameAmong(List<Named> candidates, Named named, Project project) {
    boolean shared =
        named instanceof Widget
            && candidates.stream()
                .anyMatch(
                    other -> other.name().equals(named.name()) && !other.id().equals(named.id()));
    return named.name()
        + (shared
            ? project.screenOf(named.id()).map(screen -> " (" + screen.name() + ")").orElse("")
            : "");
  }
}
