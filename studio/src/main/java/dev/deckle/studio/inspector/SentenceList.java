package dev.deckle.studio.inspector;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.deckle.shared.catalog.Catalog;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.FieldType;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.edit.RuleEdits;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Focus;
import dev.deckle.studio.ui.Offer;
import dev.deckle.studio.ui.PickList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/**
 * A list of conditions, actions or the like, as sentences that can be added, ordered and removed.
 */
public final class SentenceList extends VBox {
  private final Slot list;
  private final FieldType.Variant variant;
  private final VBox rows = Controls.styled(new VBox(), "sentences");

  public SentenceList(Slot list) {
    this.list = list;
    variant = (FieldType.Variant) ((FieldType.ListOf) list.field().type()).item();
    PickList add =
        kinds(
            variant,
            list,
            item -> {
              list.change(
                  "Add " + Words.noun(variant.family()), old -> Lists.plus(Slot.items(old), item));
              Focus.toFirstBlank(
                  () -> rows.getChildren().isEmpty() ? rows : line(rows.getChildren().size() - 1));
            });
    add.setText("Add " + Words.noun(variant.family()));
    add.setGraphic(new FontIcon(MaterialDesignP.PLUS));
    Controls.tip(Controls.styled(add, Styles.FLAT, "add"), list.field().doc());
    Controls.styled(this, "sentences").getChildren().addAll(rows, add);
  }

  /** The button that swaps what is in a slot for another kind. */
  public static PickList changer(FieldType.Variant variant, Slot slot) {
    PickList change = kinds(variant, slot, slot::write);
    change.setGraphic(new FontIcon(MaterialDesignS.SWAP_HORIZONTAL));
    change.setAccessibleText("Choose another " + Words.noun(variant.family()));
    return Controls.tip(
        Controls.styled(Controls.unshortened(change), Styles.FLAT, Styles.BUTTON_ICON),
        change.getAccessibleText());
  }

  /** A list of the kinds in a family, which hands over a new one of the kind that is chosen. */
  public static PickList kinds(FieldType.Variant variant, Slot slot, Consumer<Object> use) {
    return new PickList(
        () ->
            Catalog.offered(variant.family()).stream()
                .map(
                    kind ->
                        new Offer(
                            Words.label(kind),
                            Words.doc(kind),
                            null,
                            () ->
                                use.accept(
                                    RuleEdits.fresh(
                                        kind, slot.workbench().project(), slot.subject()))))
                .toList());
  }

  public void refresh() {
    int size = list.shared(Object.class, items -> ((List<?>) items).size()).orElse(0);
    List<Node> shown = rows.getChildren();
    while (shown.size() > size) {
      shown.remove(shown.size() - 1);
    }
    while (shown.size() < size) {
      shown.add(new Line(shown.size()));
    }
    Controls.show(rows, size > 0);
    Lists.ofType(shown, Line.class).forEach(line -> line.refresh(size));
  }

  /** The node of one item, for a panel that marks them. */
  public Node line(int index) {
    return rows.getChildren().get(index);
  }

  private final class Line extends VBox {
    private final Slot item;
    private final Sentence sentence;
    private final int index;
    private final MenuItem down;
    private Optional<Field> innerField = Optional.empty();
    private @Nullable SentenceList inner;

    Line(int index) {
      this.index = index;
      item = list.item(index);
      sentence = Controls.growing(new Sentence(item));
      MenuItem up =
          Controls.item(
              "Move up",
              MaterialDesignA.ARROW_UP,
              () -> rearrange("Reorder", items -> Collections.swap(items, index, index - 1)));
      up.setDisable(index == 0);
      down =
          Controls.item(
              "Move down",
              MaterialDesignA.ARROW_DOWN,
              () -> rearrange("Reorder", items -> Collections.swap(items, index, index + 1)));
      String noun = Words.noun(variant.family());
      MenuButton more =
          Controls.menu(
              "",
              MaterialDesignD.DOTS_VERTICAL,
              "Move, duplicate or remove this " + noun,
              List.of(
                  up,
                  down,
                  Controls.item(
                      "Duplicate",
                      MaterialDesignC.CONTENT_COPY,
                      () ->
                          rearrange(
                              "Duplicate " + noun, items -> items.add(index, items.get(index)))),
                  Controls.item(
                      "Remove",
                      MaterialDesignC.CLOSE,
                      () -> rearrange("Remove " + noun, items -> items.remove(index)))));
      more.setAccessibleText("More for this " + noun);
      Controls.styled(more, Styles.FLAT, Styles.BUTTON_ICON, Tweaks.NO_ARROW, "more");
      Controls.styled(this, "line").getChildren().add(new HBox(sentence, more));
    }

    void refresh(int size) {
      down.setDisable(index == size - 1);
      sentence.refresh();
      Optional<Field> nested =
          item.values()
              .get(0)
              .flatMap(
                  value ->
                      Descriptor.of(value.getClass()).fields().stream()
                          .filter(
                              field ->
                                  field.type() instanceof FieldType.ListOf of
                                      && of.item() instanceof FieldType.Variant)
                          .findFirst());
      if (!nested.equals(innerField)) {
        innerField = nested;
        getChildren().remove(inner);
        inner =
            nested
                .map(field -> Controls.styled(new SentenceList(item.member(field)), "nested"))
                .orElse(null);
        Optional.ofNullable(inner).ifPresent(getChildren()::add);
      }
      Optional.ofNullable(inner).ifPresent(SentenceList::refresh);
    }

    private void rearrange(String label, Consumer<List<Object>> change) {
      list.change(
          label,
          old -> {
            List<Object> items = Slot.items(old);
            change.accept(items);
            return items;
          });
    }
  }
}
