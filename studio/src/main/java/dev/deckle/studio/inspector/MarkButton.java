package dev.deckle.studio.inspector;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.project.ColourSpot;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.vision.ColourSet;
import dev.deckle.shared.vision.MeaningfulColour;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.ColourMarks;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Icons;
import dev.deckle.studio.ui.Offer;
import dev.deckle.studio.ui.PickList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Stands beside a colour, and marks it as one that players must tell from others. */
public final class MarkButton extends HBox {
  private static final String ABOUT =
      " Problems warns when two of a set look alike with some kind of colour blindness.";

  private final Document document;
  private final Supplier<List<ColourSpot>> spots;
  private final PickList button =
      Controls.styled(
          new PickList(this::sets, this::newSet), Styles.FLAT, Styles.BUTTON_ICON, "mark-colour");

  public MarkButton(Document document, Supplier<List<ColourSpot>> spots) {
    this.document = document;
    this.spots = spots;
    button.setAccessibleText("Mark as meaningful");
    getChildren().add(button);
    setAlignment(Pos.CENTER);
    Controls.unshortened(this);
  }

  static MarkButton of(Slot slot) {
    Document document = slot.workbench().document();
    // Nobody marks hundreds at once, and a drag must not search them all at each step.
    return new MarkButton(
        document,
        () ->
            slot.address().size() > 16
                ? List.of()
                : slot.address().entrySet().stream()
                    .flatMap(
                        entry ->
                            document.project().named(entry.getKey()).stream()
                                .flatMap(thing -> ColourSpot.of(thing).stream())
                                .filter(spot -> spot.address().equals(entry.getValue())))
                    .toList());
  }

  public void refresh() {
    List<ColourSpot> now = spots.get();
    Controls.show(this, !now.isEmpty());
    List<String> sets =
        document.project().all(ColourSet.class).stream()
            .filter(set -> hasAll(set, now))
            .map(set -> Words.quoted(set.name()))
            .toList();
    Icons.show(
        button, sets.isEmpty() ? MaterialDesignE.EYE_PLUS_OUTLINE : MaterialDesignE.EYE_CHECK);
    button.pseudoClassStateChanged(PseudoClass.getPseudoClass("marked"), !sets.isEmpty());
    Controls.tip(
        button,
        (sets.isEmpty()
                ? "Mark this colour as meaningful."
                : "Marked as meaningful in " + String.join(" and ", sets) + ".")
            + ABOUT);
  }

  private List<Offer> sets() {
    List<Offer> offers = new ArrayList<>();
    for (ColourSet set : document.project().all(ColourSet.class)) {
      String name = Words.quoted(set.name());
      if (hasAll(set, spots.get())) {
        offers.add(
            new Offer(
                "Compare in " + name,
                "See it as each kind of vision does",
                MaterialDesignE.EYE_OUTLINE,
                () -> document.select(set.id())));
        offers.add(
            new Offer(
                "Unmark in " + name,
                "",
                MaterialDesignE.EYE_MINUS_OUTLINE,
                () -> toggle("Unmark a colour", set)));
      } else {
        offers.add(
            new Offer(
                "Mark in " + name,
                set.colours().stream()
                    .map(MeaningfulColour::name)
                    .collect(Collectors.joining(", ")),
                MaterialDesignE.EYE_PLUS_OUTLINE,
                () -> toggle("Mark a colour", set)));
      }
    }
    return offers;
  }

  private List<Offer> newSet(String typed) {
    ColourSet set = ColourMarks.newSet(typed, document.project());
    return List.of(
        new Offer(
            "Mark in a new set, " + Words.quoted(set.name()),
            "Colours that players must tell apart",
            MaterialDesignP.PLUS,
            () -> toggle("Mark a colour", set)));
  }

  private void toggle(String label, ColourSet set) {
    document.edit(label, project -> project.with(ColourMarks.toggled(set, spots.get())));
  }

  private static boolean hasAll(ColourSet set, List<ColourSpot> spots) {
    return spots.stream().allMatch(spot -> spot.isIn(set));
  }
}
