package dev.deckle.studio.inspector;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.catalog.Catalog;
import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.hand.Guide;
import dev.deckle.shared.component.link.Linkable;
import dev.deckle.shared.handling.Spring;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.scene.Sky;
import dev.deckle.shared.schema.Conditional;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.Hidden;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Range;
import dev.deckle.shared.schema.Says;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.terrain.Terrain;
import dev.deckle.studio.inspector.character.OutlineRow;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Icons;
import dev.deckle.studio.ui.Offer;
import dev.deckle.studio.ui.PickList;
import dev.deckle.studio.ui.Workbench;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/**
 * The rows for what some subjects of one kind have in common. It follows changes of value; a change
 * of shape needs a new form.
 */
public final class Form extends VBox {
  private static final double LABEL_WIDTH = 98;
  private static final PseudoClass OVERRIDDEN = PseudoClass.getPseudoClass("overridden");

  private final Folds folds;
  private final List<Runnable> refreshers = new ArrayList<>();
  private final List<BooleanSupplier> shapeChecks = new ArrayList<>();
  private final Map<Class<?>, Node> titles = new LinkedHashMap<>();
  private @Nullable PickList componentAdder;

  public Form(Workbench workbench, List<Named> subjects) {
    this(workbench, subjects, new Folds());
  }

  Form(Workbench workbench, List<Named> subjects, Folds folds) {
    this.folds = folds;
    Controls.styled(this, "form");
    Descriptor.of(subjects.get(0).getClass())
        .fields()
        .forEach(field -> add(this, Slot.of(workbench, subjects, field)));
    refresh();
  }

  /** The rows of one field. */
  public Form(Slot slot) {
    folds = new Folds();
    Controls.styled(this, "form");
    add(this, slot);
    refresh();
  }

  /** Whether the lists are as long, and the variants of the same kinds, as when it was made. */
  public boolean stillFits() {
    return shapeChecks.stream().allMatch(BooleanSupplier::getAsBoolean);
  }

  /** The heading of the first component that an earlier form did not have. */
  Optional<Node> addedSince(Form earlier) {
    return titles.keySet().stream()
        .filter(kind -> !earlier.titles.containsKey(kind))
        .findFirst()
        .map(titles::get);
  }

  /**
   * The button that adds a component. It is not among the rows, where it would scroll out of sight.
   */
  Optional<PickList> componentAdder() {
    return Optional.ofNullable(componentAdder);
  }

  public void refresh() {
    refreshers.forEach(Runnable::run);
  }

  private void add(VBox into, Slot slot) {
    Field field = slot.field();
    // A terrain's lists are tables, in a tab of their own.
    if (field.hidden()
        || (field.type() instanceof FieldType.ListOf
            && slot.holder().orElse(null) instanceof Terrain)) {
      return;
    }
    if (slot.holder().orElse(null) instanceof Conditional) {
      boolean matters = slot.matters();
      shapeChecks.add(() -> slot.matters() == matters);
      if (!matters) {
        return;
      }
    }
    if (slot.holder().orElse(null) instanceof Body
        && field.name().equals("motion")
        && isGuided(slot)) {
      into.getChildren()
          .add(
              Controls.row(label(field), Controls.note("By its slider or hinge, with no gravity")));
      return;
    }
    FieldType type = field.type();
    Label heading = Controls.tip(Controls.heading(field.label()), field.doc());
    if (type instanceof FieldType.ListOf list
        && !field.oneOfEach()
        && list.item() instanceof FieldType.Variant variant
        && isSaid(variant)) {
      // It follows its own length. A new form would take the keyboard from the line just added.
      SentenceList sentences = new SentenceList(slot);
      refreshers.add(sentences::refresh);
      into.getChildren().addAll(heading, sentences);
    } else if (type instanceof FieldType.ListOf list) {
      List<List<Class<?>>> kinds =
          watch(slot, items -> ((List<?>) items).stream().<Class<?>>map(Object::getClass).toList());
      if (field.oneOfEach()) {
        addOneOfEach(into, slot, (FieldType.Variant) list.item(), kinds);
      } else if (kinds.stream().distinct().count() == 1) {
        addList(into, slot, list.item(), kinds.get(0));
      }
    } else if (type instanceof FieldType.Group group && !type.equals(ValueEditors.TARGET)) {
      HBox head = Controls.row(heading);
      // Open, the sky's five cards would push the level's filters three screens down.
      folds.fit(
          group.type(), slot.holder().orElse(null) instanceof Sky, head, addCard(into, slot, head));
    } else if (type instanceof FieldType.Variant variant) {
      addCard(into, slot, Controls.row(heading, place(ValueEditors.kind(variant, slot), slot)));
    } else {
      Label label = label(field);
      Region editor = place(ValueEditors.of(type, slot, label), slot);
      Button revert = revertButton(slot, label);
      // Three numbers need the whole width.
      HBox head = Controls.row(label);
      if (type == FieldType.Plain.VECTOR) {
        head.getChildren().add(Controls.spring());
        if (slot.holder().orElse(null) instanceof Placement
            && field.name().equals("scale")
            && slot.address().size() == 1) {
          SizeLabel size = new SizeLabel(slot.workbench().document(), slot.subject());
          refreshers.add(size::refresh);
          head.getChildren().add(size);
        }
        head.getChildren().add(revert);
        into.getChildren().add(new VBox(2, head, editor));
      } else {
        head.getChildren().addAll(editor, revert);
        into.getChildren().add(head);
      }
    }
  }

  /** Returns the rows under the card's head. */
  private VBox addCard(VBox into, Slot slot, HBox head) {
    List<Class<?>> kinds = watch(slot, Object::getClass);
    VBox rows = Controls.styled(new VBox(), "form");
    if (kinds.stream().distinct().count() == 1) {
      Descriptor.of(kinds.get(0)).fields().forEach(field -> add(rows, slot.member(field)));
    }
    if (slot.field().type().equals(new FieldType.Group(Spring.class))) {
      SpringPlot plot = new SpringPlot(slot);
      refreshers.add(plot::refresh);
      rows.getChildren().add(plot);
    }
    VBox card = Controls.styled(new VBox(head), "form", "part");
    if (!rows.getChildren().isEmpty()) {
      card.getChildren().add(rows);
    }
    if (kinds.equals(List.of(Linkable.class))) {
      OutlineRow outline = new OutlineRow(slot.workbench(), slot.subject());
      refreshers.add(outline::refresh);
      rows.getChildren().add(0, outline);
    }
    into.getChildren().add(card);
    return rows;
  }

  /** A slider or a hinge moves its Body, whatever that says. */
  private static boolean isGuided(Slot slot) {
    return slot.address().keySet().stream()
        .allMatch(
            id ->
                slot.workbench()
                    .project()
                    .find(id, SceneObject.class)
                    .filter(object -> object.has(Guide.class))
                    .isPresent());
  }

  /** Shows the kinds that every subject has. Adding one gives it to those that lack it. */
  private void addOneOfEach(
      VBox into, Slot slot, FieldType.Variant variant, List<List<Class<?>>> kinds) {
    List<Class<?>> shared =
        kinds.get(0).stream()
            .distinct()
            .filter(
                kind ->
                    !kind.isAnnotationPresent(Hidden.class)
                        && kinds.stream().allMatch(each -> each.contains(kind)))
            .toList();
    for (Class<?> kind : shared) {
      Label title = Controls.tip(Controls.heading(Words.label(kind)), Words.doc(kind));
      title.setGraphic(Icons.node(kind));
      titles.put(kind, title);
      HBox head = Controls.row(title, Controls.spring(), removeButton(slot.item(kind)));
      VBox rows = addCard(into, slot.item(kind), head);
      if (!rows.getChildren().isEmpty()) {
        folds.fit(kind, false, head, rows);
      }
    }
    PickList adder = adder(slot, variant, shared);
    if (variant.family() == Component.class) {
      componentAdder = adder;
    } else {
      into.getChildren().add(adder);
    }
  }

  private void addList(VBox into, Slot slot, FieldType itemType, List<Class<?>> kinds) {
    Label label = Controls.tip(new Label(slot.field().label()), slot.field().doc());
    HBox head = Controls.row(label, Controls.spring(), revertButton(slot, label));
    into.getChildren().add(head);
    for (int i = 0; i < kinds.size(); i++) {
      Slot item = slot.item(i);
      if (itemType instanceof FieldType.Variant) {
        HBox itemHead =
            Controls.row(
                Controls.tip(
                    Controls.heading((i + 1) + ". " + Words.label(kinds.get(i))),
                    Words.doc(kinds.get(i))),
                Controls.spring(),
                removeButton(item));
        if (i > 0) {
          itemHead.getChildren().add(2, moveUp(slot, i));
        }
        addCard(into, item, itemHead);
      } else if (itemType instanceof FieldType.Group group
          && group.type().isAnnotationPresent(Says.class)) {
        Sentence sentence = Controls.growing(new Sentence(item));
        refreshers.add(sentence::refresh);
        into.getChildren().add(Controls.row(sentence, removeButton(item)));
      } else if (itemType instanceof FieldType.Group group
          && !itemType.equals(ValueEditors.TARGET)) {
        addCard(
            into,
            item,
            Controls.row(
                Controls.heading(Words.label(group.type()) + " " + (i + 1)),
                Controls.spring(),
                removeButton(item)));
      } else {
        into.getChildren()
            .add(
                Controls.row(
                    place(ValueEditors.of(itemType, item, new Label()), item), removeButton(item)));
      }
    }
    if (itemType instanceof FieldType.Variant variant) {
      into.getChildren().add(adder(slot, variant, List.of()));
    } else if (itemType instanceof FieldType.Reference reference) {
      PickList add =
          Controls.styled(PickEditors.adder(reference, slot), Styles.FLAT, Styles.BUTTON_ICON);
      add.setGraphic(new FontIcon(MaterialDesignP.PLUS));
      add.setAccessibleText("Add one");
      head.getChildren().add(Controls.tip(add, "Add one"));
    } else {
      head.getChildren()
          .add(
              Controls.iconButton(
                  MaterialDesignP.PLUS, "Add one", () -> append(slot, blank(itemType, slot))));
    }
  }

  private static Object blank(FieldType type, Slot list) {
    if (type == FieldType.Plain.NUMBER) {
      List<Object> items = Slot.items(list.values().get(0).orElse(List.of()));
      return items.isEmpty()
          ? list.field().annotation(Range.class).map(Range::min).orElse(0.0)
          : items.get(items.size() - 1);
    }
    if (type == FieldType.Plain.COLOUR) {
      return Colour.WHITE;
    }
    if (type instanceof FieldType.Group group) {
      return Descriptor.of(group.type()).defaults();
    }
    return type instanceof FieldType.Choice choice ? choice.choices().get(0) : Vec3.ZERO;
  }

  private static boolean isSaid(FieldType.Variant variant) {
    return Catalog.offered(variant.family()).stream()
        .allMatch(kind -> kind.isAnnotationPresent(Says.class));
  }

  /** Shows, and marks the label, only while the value differs from the prefab's. */
  private Button revertButton(Slot slot, Label label) {
    Button button =
        Controls.styled(
            Controls.iconButton(
                MaterialDesignU.UNDO_VARIANT, "Revert to the prefab's", slot::revert),
            "revert");
    button.setId("revert-" + slot.field().name());
    refreshers.add(
        () -> {
          boolean overridden = slot.isOverridden();
          Controls.show(button, overridden);
          label.pseudoClassStateChanged(OVERRIDDEN, overridden);
        });
    return button;
  }

  private static Button removeButton(Slot item) {
    return Controls.iconButton(
        MaterialDesignC.CLOSE,
        "Remove",
        () ->
            item.change(
                "Remove from " + item.field().label().toLowerCase(Locale.ROOT), old -> null));
  }

  private static Button moveUp(Slot list, int index) {
    return Controls.iconButton(
        MaterialDesignA.ARROW_UP,
        "Move up",
        () ->
            list.change(
                "Reorder",
                old -> {
                  List<Object> items = Slot.items(old);
                  Collections.swap(items, index, index - 1);
                  return items;
                }));
  }

  private static PickList adder(Slot list, FieldType.Variant variant, List<Class<?>> except) {
    PickList add =
        new PickList(
            () ->
                Catalog.offered(variant.family()).stream()
                    .filter(kind -> !except.contains(kind))
                    .map(
                        kind ->
                            new Offer(
                                Words.label(kind),
                                Words.doc(kind),
                                list.field().oneOfEach() ? Icons.of(kind) : null,
                                () -> append(list, Descriptor.of(kind).defaults())))
                    .toList());
    add.setText("Add " + Words.noun(variant.family()));
    add.setGraphic(new FontIcon(MaterialDesignP.PLUS));
    return Controls.tip(add, list.field().doc());
  }

  private static void append(Slot list, Object item) {
    list.change(
        "Add to " + list.field().label().toLowerCase(Locale.ROOT),
        old ->
            list.field().oneOfEach()
                    && Slot.items(old).stream().anyMatch(item.getClass()::isInstance)
                ? old
                : Lists.plus(Slot.items(old), item));
  }

  /** Notes something about each subject's value that the form's shape depends on. */
  private <T> List<T> watch(Slot slot, Function<Object, T> shape) {
    Supplier<List<T>> look =
        () -> slot.values().stream().flatMap(value -> value.map(shape).stream()).toList();
    List<T> now = look.get();
    shapeChecks.add(() -> look.get().equals(now));
    return now;
  }

  private Region place(ValueEditors.Editor editor, Slot slot) {
    refreshers.add(editor.refresh());
    Region node = Controls.growing(ValueEditors.identified(editor, slot));
    if (node instanceof ColorPicker) {
      MarkButton mark = MarkButton.of(slot);
      refreshers.add(mark::refresh);
      node.setPrefWidth(0);
      node.setMinWidth(0);
      node.setMaxWidth(Double.MAX_VALUE);
      node = Controls.growing(Controls.row(node, mark));
    }
    node.setPrefWidth(80);
    node.setMaxWidth(Double.MAX_VALUE);

    return node;
  }

  static Label label(Field field) {
    Label label =
        Controls.tip(Controls.styled(new Label(field.label()), "field-label"), field.doc());
    label.setMinWidth(LABEL_WIDTH);
    label.setPrefWidth(LABEL_WIDTH);
    return label;
  }
}
