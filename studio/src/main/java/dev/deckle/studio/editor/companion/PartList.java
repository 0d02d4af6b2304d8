package dev.deckle.studio.editor.companion;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.component.companion.CompanionKit;
import dev.deckle.shared.component.companion.CompanionPart;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.edit.KitEdits;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.Icons;
import dev.deckle.studio.ui.Offer;
import dev.deckle.studio.ui.PickList;
import dev.deckle.studio.ui.RightClick;
import dev.deckle.studio.ui.Workbench;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** A kit's parts, by where they go. */
final class PartList extends VBox {
  private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

  private record Entry(Id id, String name, CompanionPart.Role role) {}

  private final Workbench workbench;
  private final VBox rows = new VBox();
  private final Map<Id, Label> labels = new HashMap<>();
  private List<?> listed = List.of();

  PartList(Workbench workbench) {
    this.workbench = workbench;
    setId("companion-parts");
    setStyle("-fx-background-color: -color-bg-default");
    getChildren().addAll(Controls.bar(Controls.heading("Parts")), Controls.scrolling(rows));
  }

  void show(CompanionKit kit) {
    List<Entry> entries =
        kit.parts().stream().map(part -> new Entry(part.id(), part.name(), part.role())).toList();
    if (!listed.equals(List.of(kit.id(), entries))) {
      listed = List.of(kit.id(), entries);
      labels.clear();
      rows.getChildren()
          .setAll(
              Controls.tip(
                  row(kit.id(), "Voices and motion", MaterialDesignT.TUNE_VARIANT),
                  "Show the kit's own settings in the inspector."));
      group(kit.id(), "Heads", CompanionPart.Role.HEAD, entries);
      group(kit.id(), "Torsos", CompanionPart.Role.TORSO, entries);
      group(kit.id(), "Arms", CompanionPart.Role.RIGHT_ARM, entries);
      group(kit.id(), "Legs", CompanionPart.Role.LEGS, entries);
    }
    labels.forEach(
        (id, label) ->
            label.pseudoClassStateChanged(CHOSEN, workbench.document().selection().contains(id)));
  }

  private void group(Id kit, String title, CompanionPart.Role role, List<Entry> entries) {
    PickList add =
        Controls.styled(new PickList(() -> models(kit, role)), Styles.FLAT, Styles.BUTTON_ICON);
    add.setId("add-" + title.toLowerCase(Locale.ROOT));
    add.setGraphic(new FontIcon(MaterialDesignP.PLUS));
    add.setAccessibleText("Add to the " + title.toLowerCase(Locale.ROOT));
    HBox head =
        Controls.row(
            Controls.heading(title),
            Controls.spring(),
            Controls.tip(add, "Add one of the project's models to these."));
    head.setPadding(new Insets(2, 4, 0, 8));
    rows.getChildren().add(head);
    entries.stream()
        .filter(entry -> entry.role == role || (entry.role.isArm() && role.isArm()))
        .forEach(
            entry -> {
              Label row = row(entry.id, entry.name, Icons.of(CompanionPart.class));
              RightClick.offer(
                  row,
                  () ->
                      workbench
                          .project()
                          .find(entry.id, CompanionPart.class)
                          .map(part -> commands(kit, part))
                          .orElse(List.of()));
              rows.getChildren().add(row);
            });
  }

  private List<MenuItem> commands(Id kit, CompanionPart part) {
    return List.of(
        Controls.item("Rename", null, () -> workbench.rename(part)),
        Controls.item("Duplicate", null, () -> add(kit, Descriptor.with(part, "id", Id.random()))),
        Controls.item("Delete", null, () -> workbench.delete(List.of(part))));
  }

  private Label row(Id id, String name, Ikon icon) {
    Label row = Controls.styled(new Label(name, new FontIcon(icon)), "choice");
    row.setMaxWidth(Double.MAX_VALUE);
    row.setFocusTraversable(true);
    row.setOnMousePressed(
        event -> {
          row.requestFocus();
          workbench.document().select(id);
        });
    row.setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.SPACE) {
            workbench.document().select(id);
          }
        });
    labels.put(id, row);
    return row;
  }

  private List<Offer> models(Id kit, CompanionPart.Role role) {
    List<Offer> offers =
        workbench.project().all(Model.class).stream()
            .sorted(Comparator.comparing(Model::name, String.CASE_INSENSITIVE_ORDER))
            .map(
                model ->
                    new Offer(
                        model.name(),
                        "",
                        Icons.of(Model.class),
                        () ->
                            add(
                                kit,
                                KitEdits.part(
                                    role,
                                    model,
                                    workbench
                                        .document()
                                        .meshOf(model)
                                        .map(Mesh::bounds)
                                        .filter(box -> !box.isEmpty())
                                        .orElse(Bounds.centred(Vec3.ZERO))))))
            .toList();
    return offers.isEmpty()
        ? List.of(new Offer("No models", "Import one under Assets.", null, () -> {}))
        : offers;
  }

  private void add(Id kit, CompanionPart part) {
    workbench
        .document()
        .edit(
            "Add " + Words.quoted(part.name()),
            project ->
                project
                    .find(kit, CompanionKit.class)
                    .map(now -> project.with(KitEdits.withPart(now, part)))
                    .orElse(project),
            List.of(part.id()));
  }
}
