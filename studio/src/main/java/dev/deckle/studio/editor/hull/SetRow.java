package dev.deckle.studio.editor.hull;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.geometry.hull.HullSet;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ids;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.edit.HullEdits;
import dev.deckle.studio.edit.Names;
import dev.deckle.studio.exchange.Fit;
import dev.deckle.studio.exchange.ImportedModel;
import dev.deckle.studio.ui.Chooser;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.PathBox;
import dev.deckle.studio.ui.Sheets;
import dev.deckle.studio.ui.Workbench;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Chooses which of its model's sets the object collides by, and makes, names and deletes them. */
final class SetRow extends VBox {
  private final Desk desk;
  private final Workbench workbench;
  private final Chooser<Id> sets = new Chooser<>(this::choose);
  private final Label worn = Controls.note("");
  private final HBox visited =
      Controls.row(
          Controls.growing(worn),
          Controls.unshortened(
              Controls.compact(
                  "Use this",
                  "Make this object collide by the set that is shown.",
                  () -> choose(subject().set().id()))));
  private final List<MenuItem> needASet =
      List.of(
          Controls.item("Duplicate set", MaterialDesignC.CONTENT_COPY, this::duplicate),
          Controls.item("Rename set…", MaterialDesignP.PENCIL_OUTLINE, this::rename),
          Controls.item("Delete set", MaterialDesignD.DELETE_OUTLINE, this::delete));

  SetRow(Desk desk) {
    this.desk = desk;
    workbench = desk.workbench;
    sets.setId("hull-set");

    sets.setMaxWidth(Double.MAX_VALUE);
    MenuButton more =
        Controls.menu(
            "Sets",
            MaterialDesignH.HEXAGON_MULTIPLE_OUTLINE,
            "Make, import, rename or delete a hull set of this model.",
            Stream.concat(
                    Stream.of(
                        Controls.item(
                            "New set",
                            MaterialDesignP.PLUS,
                            () -> add("New hull set", subject(), new HullSet())),
                        Controls.item("Import set…", MaterialDesignI.IMPORT, this::askForFile)),
                    needASet.stream())
                .toList());
    more.setGraphic(null);
    Controls.styled(this, "form")
        .getChildren()
        .addAll(
            Controls.row(
                Controls.growing(
                    Controls.tip(
                        sets,
                        "The set that this object collides by. Sets belong to the model, so a change to one reaches every object that uses it.")),
                more),
            visited);
  }

  void follow(Subject subject) {
    Map<Id, String> names =
        subject.model().hullSets().stream()
            .collect(
                Collectors.toMap(
                    HullSet::id, HullSet::name, (first, second) -> first, LinkedHashMap::new));
    names.putIfAbsent(subject.set().id(), "No hull set");
    sets.show(List.copyOf(names.keySet()), id -> requireNonNull(names.get(id)), subject.set().id());
    sets.setDisable(!subject.hasSet());
    worn.setText("It collides by " + Words.quoted(subject.worn().name()) + ".");
    Controls.show(visited, !subject.worn().id().equals(subject.set().id()));
    needASet.forEach(item -> item.setDisable(!subject.hasSet()));
  }

  private Subject subject() {
    return desk.subject().orElseThrow();
  }

  private void choose(Id set) {
    if (set.equals(subject().worn().id())) {
      desk.visit(set);
    } else {
      workbench.document().edit("Choose hull set", project -> subject().choosing(project, set));
    }
  }

  private void duplicate() {
    add("Duplicate hull set", subject(), Descriptor.with(subject().set(), "id", Id.random()));
  }

  private void rename() {
    HullSet set = subject().set();
    workbench.askForName(
        "Rename the hull set",
        "Rename",
        set.name(),
        set,
        name -> desk.edit("Rename hull set", now -> Names.renamed(now, name)));
  }

  /** The object that it is deleted from goes back to the first, and is no reason to ask. */
  private void delete() {
    Subject held = subject();
    boolean usedElsewhere =
        workbench.project().all(Arrangement.class).stream()
            .flatMap(level -> level.objects().stream())
            .anyMatch(
                object ->
                    !object.id().equals(held.object().id())
                        && Ids.in(object).contains(held.set().id()));
    if (usedElsewhere) {
      workbench.delete(List.of(held.set()));
      return;
    }
    Model left =
        held.model()
            .withHullSets(
                Lists.without(
                    held.model().hullSets(), held.model().hullSets().indexOf(held.set())));
    workbench
        .document()
        .edit(
            "Delete hull set",
            project ->
                held.worn().equals(held.set())
                    ? held.choosing(project, held.model().hullSets().get(0).id()).with(left)
                    : project.with(left));
  }

  private void add(String label, Subject held, HullSet set) {
    workbench
        .document()
        .edit(
            label,
            project ->
                project
                    .find(held.model().id(), Model.class)
                    .map(
                        model ->
                            held.choosing(project.with(HullEdits.addSet(model, set)), set.id()))
                    .orElse(project));
  }

  private void askForFile() {
    Subject held = subject();
    PathBox file = PathBox.file("hull-file", "Models", ImportedModel.ENDINGS);
    Chooser<Fit.Measure> unit =
        Controls.tip(new Chooser<>(any -> {}), "What one of the file's units is.");
    unit.show(List.of(Fit.Measure.values()), Words::label, Fit.AS_IT_IS.unit());
    Chooser<Fit.Up> up = Controls.tip(new Chooser<>(any -> {}), "The file's axis that points up.");
    up.show(List.of(Fit.Up.values()), Words::label, Fit.AS_IT_IS.up());
    workbench
        .sheets()
        .show(
            "Import a hull set for " + Words.quoted(held.model().name()),
            new VBox(
                6,
                Controls.note(
                    "An OBJ or another model file, with one object for each hull. If it has UCX_ nodes, only those are taken."),
                file,
                Controls.row(new Label("Unit"), unit, new Label("  Up"), up)),
            new Sheets.Answer(
                "Import",
                () ->
                    read(
                        held, file.path(), new Fit(unit.getValue().value(), up.getValue().value())),
                file.unusable()),
            Sheets.CANCEL);
  }

  private void read(Subject held, Path file, Fit fit) {
    workbench
        .jobs()
        .start(
            "Reading " + file.getFileName(),
            "The hull set was not imported",
            () -> ImportedModel.convert(file).asHullSet(fit),
            set -> add("Import hull set", held, set));
  }
}
