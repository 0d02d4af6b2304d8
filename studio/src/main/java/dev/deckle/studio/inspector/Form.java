package dev.deckle.studio.inspector;

import dev.deckle.shared.catalog.Catalog;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.schema.Address;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Icons;
import dev.deckle.studio.ui.Workbench;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The rows for one subject. It follows changes of value; a change of shape needs a new form. */
final class Form extends VBox {
  private static final double LABEL_WIDTH = 98;

  private final List<Runnable> refreshers = new ArrayList<>();
  private final List<BooleanSupplier> shapeChecks = new ArrayList<>();

  Form(Workbench workbench, Named subject) {
    Controls.styled(this, "form");
    for (Field field : Descriptor.of(subject.getClass()).fields()) {
      add(this, new Slot(workbench, subject.id(), Address.ROOT.member(field.name()), field));
    }
    refresh();
  }

  /** Whether the lists are as long, and the variants of the same kinds, as when it was made. */
  boolean stillFits() {
    return shapeChecks.stream().allMatch(BooleanSupplier::getAsBoolean);
  }

  void refresh() {
    refreshers.forEach(Runnable::run);
  }

  private void add(VBox into, Slot slot) {
    Field field = slot.field();
    if (field.hidden()) {
      return;
    }
    FieldType type = field.type();
    if (type instanceof FieldType.ListOf list) {
      addList(into, slot, list.item());
    } else if (type instanceof FieldType.Group) {
      addCard(into, slot, Controls.row(Controls.tip(Controls.heading(field.label()), field.doc())));
    } else if (type instanceof FieldType.Variant variant) {
      addCard(
          into,
          slot,
          Controls.row(
              Controls.tip(Controls.heading(field.label()), field.doc()),
              place(ValueEditors.kind(variant, slot), slot)));
    } else {
      Region editor = place(ValueEditors.of(type, slot), slot);
      // Three numbers need the whole width.
      into.getChildren()
          .add(
              type == FieldType.Plain.VECTOR
                  ? new VBox(2, label(field), editor)
                  : Controls.row(label(field), editor));
    }
  }

  private void addCard(VBox into, Slot slot, HBox head) {
    Class<?> kind = watch(slot, Object::getClass);
    VBox card = Controls.styled(new VBox(head), "form", "part");
    Descriptor.of(kind).fields().forEach(field -> add(card, slot.member(field)));
    into.getChildren().add(card);
  }

  private void addList(VBox into, Slot slot, FieldType itemType) {
    Field field = slot.field();
    List<Class<?>> kinds =
        watch(slot, list -> ((List<?>) list).stream().<Class<?>>map(Object::getClass).toList());
    HBox head =
        Controls.row(Controls.tip(new Label(field.label()), field.doc()), Controls.spring());
    if (!field.oneOfEach()) {
      into.getChildren().add(head);
    }
    for (int i = 0; i < kinds.size(); i++) {
      Slot item = slot.item(i);
      Button remove =
          Controls.iconButton(
              MaterialDesignC.CLOSE,
              "Remove",
              () -> item.write("Remove from " + field.label().toLowerCase(Locale.ROOT), null));
      if (itemType instanceof FieldType.Variant) {
        Label title =
            Controls.tip(
                Controls.heading(
                    (field.oneOfEach() ? "" : (i + 1) + ". ") + Words.label(kinds.get(i))),
                Words.doc(kinds.get(i)));
        HBox itemHead = Controls.row(title, Controls.spring(), remove);
        if (field.oneOfEach()) {
          title.setGraphic(Icons.node(kinds.get(i)));
        } else if (i > 0) {
          itemHead.getChildren().add(2, moveUp(slot, i));
        }
        addCard(into, item, itemHead);
      } else {
        into.getChildren().add(Controls.row(place(ValueEditors.of(itemType, item), item), remove));
      }
    }
    if (itemType instanceof FieldType.Variant variant) {
      into.getChildren().add(addMenu(slot, variant, field.oneOfEach() ? kinds : List.of()));
    } else {
      head.getChildren()
          .add(
              Controls.iconButton(
                  MaterialDesignP.PLUS,
                  "Add one",
                  () ->
                      append(
                          slot,
                          itemType instanceof FieldType.Choice choice
                              ? choice.choices().get(0)
                              : Vec3.ZERO)));
    }
  }

  private static Button moveUp(Slot list, int index) {
    return Controls.iconButton(
        MaterialDesignA.ARROW_UP,
        "Move up",
        () -> {
          List<Object> items = items(list);
          Collections.swap(items, index, index - 1);
          list.write("Reorder", items);
        });
  }

  private static MenuButton addMenu(Slot list, FieldType.Variant variant, List<Class<?>> except) {
    return Controls.menu(
        "Add " + Words.noun(variant.family()),
        MaterialDesignP.PLUS,
        list.field().doc(),
        Catalog.kindsOf(variant.family()).stream()
            .filter(kind -> !except.contains(kind))
            .map(
                kind ->
                    Controls.item(
                        Words.label(kind),
                        null,
                        () -> append(list, Descriptor.of(kind).defaults())))
            .toList());
  }

  private static void append(Slot list, Object item) {
    list.write(
        "Add to " + list.field().label().toLowerCase(Locale.ROOT), Lists.plus(items(list), item));
  }

  private static List<Object> items(Slot list) {
    return new ArrayList<>((List<?>) list.read().orElseThrow());
  }

  /** Notes something about a value that the form's shape depends on. */
  private <T> T watch(Slot slot, Function<Object, T> shape) {
    T now = slot.read().map(shape).orElseThrow();
    shapeChecks.add(() -> slot.read().map(shape).filter(now::equals).isPresent());
    return now;
  }

  private Region place(ValueEditors.Editor editor, Slot slot) {
    refreshers.add(editor.refresh());
    Region node = Controls.growing(editor.node());
    node.setId("field-" + slot.field().name());
    node.setPrefWidth(80);
    node.setMaxWidth(Double.MAX_VALUE);
    if (node instanceof Control control) {
      Controls.tip(control, slot.field().doc());
    }
    return node;
  }

  private static Label label(Field field) {
    Label label =
        Controls.tip(Controls.styled(new Label(field.label()), "field-label"), field.doc());
    label.setMinWidth(LABEL_WIDTH);
    label.setPrefWidth(LABEL_WIDTH);
    return label;
  }
}
