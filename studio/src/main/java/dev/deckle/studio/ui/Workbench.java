package dev.deckle.studio.ui;

import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.expression.ConstantTable;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Settings;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.timeline.Timeline;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.Deletion;
import dev.deckle.studio.edit.ModelEdits;
import dev.deckle.studio.edit.NewObjects;
import dev.deckle.studio.process.Installation;
import java.util.List;
import java.util.stream.Collectors;
import javafx.beans.property.StringProperty;

/**
 * What every panel of an open project is given.
 *
 * @param language the tag of the language that previews and Play use
 */
public record Workbench(
    Document document,
    Sheets sheets,
    Jobs jobs,
    Installation installation,
    StringProperty language) {
  /** The kinds of asset that are made from nothing, and not imported. */
  public static final List<Class<? extends Asset>> MADE_IN_STUDIO =
      List.of(
          Level.class,
          Material.class,
          Curve.class,
          Timeline.class,
          ConstantTable.class,
          Playthrough.class);

  public Project project() {
    return document.project();
  }

  /** Deletes things, asking first where something still uses them. */
  public void delete(List<? extends Named> things) {
    List<? extends Named> doomed =
        things.stream().filter(thing -> !(thing instanceof Settings)).toList();
    if (doomed.isEmpty()) {
      return;
    }
    String what =
        doomed.size() == 1 ? Words.quoted(doomed.get(0).name()) : doomed.size() + " things";
    Runnable delete =
        () -> document.edit("Delete " + what, project -> Deletion.of(project, doomed));
    List<Place> users = Deletion.users(document.resolution(), doomed);
    if (users.isEmpty()) {
      delete.run();
      return;
    }
    sheets.show(
        "Delete " + what + "?",
        Sheets.text(
            "These still use it, and would need mending:\n\n"
                + users.stream()
                    .map(place -> "• " + place.within())
                    .collect(Collectors.joining("\n"))),
        new Sheets.Answer("Delete", delete),
        Sheets.CANCEL);
  }

  /** Makes a new asset, and selects it. */
  public void create(Class<? extends Asset> kind) {
    Asset asset = NewObjects.asset(kind, project());
    document.edit(
        "New " + Words.noun(kind),
        project ->
            asset instanceof Level level
                ? new ModelEdits(document.folder().models()).addWithGround(project, level)
                : project.with(asset),
        List.of(asset.id()));
  }
}
