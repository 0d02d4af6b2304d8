package dev.deckle.studio.editor.hull;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.geometry.hull.HullSet;
import dev.deckle.shared.geometry.hull.Probe;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Field;
import dev.deckle.studio.edit.HullChoice;
import dev.deckle.studio.edit.HullEdits;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.NumberBox;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** The buttons that add to a set, and that act on what is chosen in it. */
final class HandEdits extends VBox {
  private final Desk desk;
  private final Opening opening;
  private final Map<Desk.Mode, ToggleButton> modes = new EnumMap<>(Desk.Mode.class);
  private final Button split =
      Controls.compact("Split", "Cut the chosen hulls in two by the section plane.", this::split);
  private final Button merge =
      Controls.compact(
          "Merge",
          "Make one hull round the chosen ones. Shift-click chooses several.",
          this::merge);
  private final Button lock =
      Controls.compact(
          "Lock", "A locked hull is kept when the set is generated again.", this::lock);
  private final Button remove;
  private final HBox forHulls = Controls.row(split, merge, lock);
  private final NumberBox radius;
  private final HBox forProbe;

  HandEdits(Desk desk, Opening opening, PointPicking picking) {
    this.desk = desk;
    this.opening = opening;
    MenuButton add =
        Controls.menu(
            "Add",
            MaterialDesignP.PLUS,
            "Add a hull by hand, or a probe where there must be room.",
            List.of(
                Controls.item(
                    "Box hull",
                    MaterialDesignC.CUBE_OUTLINE,
                    () -> desk.add("Add box hull", HullEdits::box)),
                Controls.item(
                    "Cylinder hull",
                    MaterialDesignD.DATABASE_OUTLINE,
                    () -> desk.add("Add cylinder hull", HullEdits::cylinder)),
                Controls.item("Hull round points", MaterialDesignV.VECTOR_POLYGON, picking::start),
                new SeparatorMenuItem(),
                Controls.item(
                    "Sphere probe", MaterialDesignC.CIRCLE_OUTLINE, () -> desk.addProbe(false)),
                Controls.item("Capsule probe", MaterialDesignP.PILL, () -> desk.addProbe(true))));
    add.setId("hull-add");
    add.setGraphic(null);
    HBox handles =
        new HBox(
            2,
            mode(Desk.Mode.MOVE, MaterialDesignC.CURSOR_MOVE, "Move hulls, corners and probes"),
            mode(Desk.Mode.TURN, MaterialDesignR.ROTATE_RIGHT, "Turn hulls"),
            mode(Desk.Mode.SIZE, MaterialDesignR.RESIZE, "Resize hulls"),
            mode(
                Desk.Mode.PLANE, MaterialDesignA.ARROW_SPLIT_HORIZONTAL, "Move the section plane"));
    handles.setAlignment(Pos.CENTER);
    remove =
        Controls.iconButton(
            MaterialDesignD.DELETE_OUTLINE, "Remove what is chosen (Delete)", desk::removeChosen);
    Field field = Descriptor.of(Probe.class).field("radius");
    radius = new NumberBox(field, this::resize, desk.workbench.jobs()::say);
    radius.setId("probe-radius");
    forProbe =
        Controls.row(
            Controls.styled(new Label(field.label()), "field-label"),
            radius,
            Controls.styled(new Label(field.unit()), "unit"));
    forHulls.setSpacing(4);
    HBox chosen = Controls.row(forHulls, forProbe, Controls.spring(), remove);
    chosen.setSpacing(0);
    Controls.styled(this, "form")
        .getChildren()
        .addAll(Controls.row(add, Controls.spring(), handles), chosen);
  }

  void follow(Subject subject) {
    HullChoice choice = desk.choice();
    modes.forEach((mode, button) -> button.setSelected(mode == desk.mode()));
    Controls.show(forProbe, choice instanceof HullChoice.Ends);
    Controls.show(forHulls, !forProbe.isVisible());
    if (choice instanceof HullChoice.Ends ends) {
      radius.show(subject.set().probes().get(ends.probe()).radius());
    }
    split.setDisable(choice.hulls().isEmpty());
    merge.setDisable(choice.hulls().size() < 2);
    lock.setDisable(choice.hulls().isEmpty());
    lock.setText(areLocked() ? "Unlock" : "Lock");
    remove.setDisable(choice.equals(HullChoice.NOTHING));
  }

  private ToggleButton mode(Desk.Mode mode, Ikon icon, String tip) {
    ToggleButton button =
        Controls.styled(
            Controls.tip(new ToggleButton("", new FontIcon(icon)), tip), Styles.BUTTON_ICON);
    button.setAccessibleText(tip);
    button.setFocusTraversable(false);
    button.setOnAction(event -> desk.use(mode));
    modes.put(mode, button);
    return button;
  }

  private boolean areLocked() {
    List<Integer> hulls = desk.choice().hulls();
    return !hulls.isEmpty()
        && hulls.stream().allMatch(i -> desk.subject().orElseThrow().set().hulls().get(i).locked());
  }

  private void lock() {
    boolean locked = !areLocked();
    List<Integer> hulls = desk.choice().hulls();
    desk.edit(
        (locked ? "Lock " : "Unlock ") + new HullChoice.Hulls(hulls).noun(),
        set -> HullEdits.lock(set, hulls, locked));
  }

  private void merge() {
    List<Integer> hulls = desk.choice().hulls();
    desk.edit("Merge hulls", set -> HullEdits.merge(set, hulls));
    desk.choose(new HullChoice.Hulls(List.of(Collections.min(hulls))));
  }

  /** Where the plane is off or misses them, it is first brought to their middle. */
  private void split() {
    Subject held = desk.subject().orElseThrow();
    HullChoice.Hulls chosen = new HullChoice.Hulls(desk.choice().hulls());
    HullSet parted =
        opening
            .section(held)
            .map(plane -> HullEdits.split(held.set(), chosen.hulls(), plane))
            .orElse(held.set());
    if (parted.equals(held.set())) {
      opening.plane.moveTo(
          Bounds.around(chosen.points(held.set()))
              .centre()
              .times(held.object().placement().scale()));
      desk.use(Desk.Mode.PLANE);
      desk.workbench
          .jobs()
          .say("Put the plane where the " + chosen.noun() + " should part, and press Split again.");
    } else {
      desk.edit("Split " + chosen.noun(), set -> parted);
      opening.closeSection();
      desk.use(Desk.Mode.MOVE);
    }
  }

  private void resize(double metres) {
    if (desk.choice() instanceof HullChoice.Ends ends) {
      desk.edit("Resize probe", set -> ends.resized(set, metres));
    }
  }
}
