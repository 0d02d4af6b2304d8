package dev.deckle.studio.ui;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.component.companion.CompanionKit;
import dev.deckle.shared.component.hand.HandStyle;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.drawing.DrawnShape;
import dev.deckle.shared.effect.ParticleEffect;
import dev.deckle.shared.expression.ConstantTable;
import dev.deckle.shared.flatten.Resolution;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Settings;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.sound.SoundEvent;
import dev.deckle.shared.terrain.Terrain;
import dev.deckle.shared.timeline.Timeline;
import dev.deckle.shared.vision.ColourSet;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.Deletion;
import dev.deckle.studio.edit.KitEdits;
import dev.deckle.studio.edit.Losses;
import dev.deckle.studio.edit.ModelEdits;
import dev.deckle.studio.edit.Names;
import dev.deckle.studio.edit.NewObjects;
import dev.deckle.studio.edit.ObjectEdits;
import dev.deckle.studio.edit.PlaceholderNames;
import dev.deckle.studio.process.Installation;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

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
          Terrain.class,
          ParticleEffect.class,
          Screen.class,
          SoundEvent.class,
          DrawnShape.class,
          Curve.class,
          Timeline.class,
          ConstantTable.class,
          HandStyle.class,
          ColourSet.class,
          CompanionKit.class,
          Playthrough.class);

  public Project project() {
    return document.project();
  }

  /** Deletes things, asking first where more would be lost than meets the eye. */
  public void delete(List<? extends Named> things) {
    List<? extends Named> doomed =
        things.stream().filter(thing -> !(thing instanceof Settings)).toList();
    if (doomed.isEmpty()) {
      return;
    }
    Losses losses = new Losses(document.resolution(), doomed);
    Optional<String> obstacle = losses.obstacle();
    if (obstacle.isPresent()) {
      sheets.tell("Nothing was deleted", obstacle.get());
      return;
    }
    String what = losses.what();
    BiFunction<String, BiFunction<Resolution, List<? extends Named>, Resolution>, Runnable>
        deleting =
            (also, how) ->
                () -> {
                  document.restructure(
                      "Delete " + what, now -> how.apply(now, doomed), document.selection());
                  jobs.say("Deleted " + what + also + ". Undo brings it back.");
                };
    int instances = Deletion.instances(document.resolution(), doomed).size();
    String counted = Words.count(instances, "instance");
    Runnable delete =
        deleting.apply(instances == 0 ? "" : " and " + counted, Deletion::withInstances);
    List<String> warnings = losses.warnings();
    if (warnings.isEmpty()) {
      delete.run();
      return;
    }
    String title = "Delete " + what + "?";
    Node body = Sheets.text(String.join("\n\n", warnings));
    if (instances == 0) {
      sheets.show(title, body, new Sheets.Answer("Delete", delete), Sheets.CANCEL);
    } else {
      sheets.show(
          title,
          body,
          new Sheets.Answer(
              "Unpack the instances",
              deleting.apply(", and unpacked " + counted, Deletion::unpacking)),
          new Sheets.Answer("Delete the instances too", delete),
          Sheets.CANCEL);
    }
  }

  /** Puts objects under another, or under none, and says why any stays where it was. */
  public void reparent(
      String label,
      List<SceneObject> objects,
      Optional<SceneObject> parent,
      UnaryOperator<Project> also) {
    Optional<String> obstacle = ObjectEdits.reparentObstacle(objects, parent, document.family());
    document.edit(label, project -> also.apply(ObjectEdits.reparent(project, objects, parent)));
    obstacle.ifPresent(jobs::say);
  }

  /** Asks for a name, and takes none that {@code thing} could not have. */
  public void askForName(
      String title, String answer, String suggestion, Named thing, Consumer<String> then) {
    TextField name = new TextField(suggestion);
    name.setId("new-name");
    Label obstacle = Controls.styled(new Label(), Styles.DANGER);
    name.textProperty()
        .subscribe(typed -> obstacle.setText(Names.obstacle(typed, thing, project()).orElse("")));
    sheets.show(
        title,
        new VBox(6, name, obstacle),
        new Sheets.Answer(
            answer,
            () -> then.accept(name.getText().strip()),
            obstacle.textProperty().isNotEmpty()),
        Sheets.CANCEL);
  }

  public void rename(Named thing) {
    String label = "Rename " + Words.quoted(thing.name());
    askForName(
        label,
        "Rename",
        thing.name(),
        thing,
        name ->
            document.edit(
                label,
                project ->
                    project
                        .named(thing.id())
                        .map(now -> PlaceholderNames.with(project, Names.renamed(now, name)))
                        .orElse(project)));
  }

  /** Makes a new asset, and selects it. */
  public void create(Class<? extends Asset> kind) {
    Asset asset = NewObjects.asset(kind, project());
    document.edit(
        "New " + Words.noun(kind),
        project ->
            asset instanceof Level level
                ? new ModelEdits(document.folder().models()).addWithGround(project, level)
                : asset instanceof CompanionKit kit
                    ? KitEdits.add(project, kit, new ModelEdits(document.folder().models()))
                    : project.with(asset),
        List.of(asset.id()));
  }
}
