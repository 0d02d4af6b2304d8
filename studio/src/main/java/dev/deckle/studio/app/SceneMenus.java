package dev.deckle.studio.app;

import dev.deckle.shared.geometry.hull.BlockOut;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.validation.Fixes;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.ObjectEdits;
import dev.deckle.studio.edit.Prefabs;
import dev.deckle.studio.edit.ReadyMade;
import dev.deckle.studio.edit.RuleEdits;
import dev.deckle.studio.tool.Floor;
import dev.deckle.studio.tool.Picking;
import dev.deckle.studio.viewport.OutlineTool;
import dev.deckle.studio.viewport.Placing;
import dev.deckle.studio.viewport.SceneView;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/** The commands that work on the Scene view and on the objects in it. */
record SceneMenus(Commands commands, SceneView scene, Runnable showScene) {
  private static final DataFormat OBJECTS = new DataFormat("application/x-deckle-objects");

  List<MenuItem> editing() {
    return List.of(
        commands.item(
            "Copy",
            "Shortcut+C",
            () -> {
              if (!objects().isEmpty() || !document().selected(Rule.class).isEmpty()) {
                Clipboard.getSystemClipboard()
                    .setContent(
                        Map.of(
                            OBJECTS,
                            ObjectEdits.toText(
                                excerpt(ObjectEdits.detached(objects(), document().family())))));
              }
            }),
        commands.item(
            "Paste",
            "Shortcut+V",
            () -> {
              if (Clipboard.getSystemClipboard().getContent(OBJECTS) instanceof String text) {
                scene.placing().copies("Paste", ObjectEdits.fromText(text));
              }
            }),
        commands.item(
            "Duplicate",
            "Shortcut+D",
            () ->
                scene
                    .placing()
                    .copies("Duplicate", excerpt(document().family().withDescendants(objects())))),
        commands.item(
            "Parent to the last selected",
            "Shortcut+P",
            () ->
                objects().stream()
                    .reduce((earlier, later) -> later)
                    .ifPresent(
                        last ->
                            document()
                                .edit(
                                    "Parent",
                                    project ->
                                        ObjectEdits.reparent(
                                            project, objects(), Optional.of(last))))),
        commands.item(
            "Unparent",
            "Shortcut+U",
            () ->
                document()
                    .edit(
                        "Unparent",
                        project ->
                            ObjectEdits.reparent(
                                project,
                                objects().stream()
                                    .filter(object -> object.parent() != null)
                                    .toList(),
                                Optional.empty()))),
        commands.item(
            "Select all",
            "Shortcut+A",
            () ->
                document()
                    .select(
                        new Picking(document())
                            .visible()
                            .filter(object -> !object.locked())
                            .map(object -> object.id().outermost())
                            .toList())),
        commands.item(
            "Drop to floor",
            "Page Down",
            () -> {
              List<SceneObject> falling =
                  document()
                      .family()
                      .topmost(
                          document().selectedInWorld().stream()
                              .filter(object -> !object.locked())
                              .toList());
              document()
                  .edit(
                      "Drop to floor",
                      project ->
                          ObjectEdits.changeInWorld(
                              project,
                              falling,
                              object -> new Floor(document()).drop(object, falling)));
            }));
  }

  List<MenuItem> prefabs() {
    Prefabs prefabs = new Prefabs(document());
    List<MenuItem> onInstances =
        List.of(
            inScene("Open the prefab", "Shortcut+Shift+O", prefabs::open),
            commands.item("Apply overrides to the prefab", prefabs::apply),
            commands.item("Revert overrides", prefabs::revert),
            commands.item("Unpack the prefab", prefabs::unpack));
    document()
        .watch(
            () -> {
              boolean none = prefabs.selected().isEmpty();
              onInstances.forEach(item -> item.setDisable(none));
            });
    MenuItem make =
        commands.item(
            "Make a prefab",
            "Shortcut+G",
            () ->
                prefabs
                    .obstacle()
                    .ifPresentOrElse(
                        why -> commands.workbench().sheets().tell("No prefab was made", why),
                        prefabs::make));
    return Stream.concat(Stream.of(make), onInstances.stream()).toList();
  }

  /** Each call makes new items, since an item can only be in one menu. */
  List<MenuItem> additions() {
    Placing placing = scene.placing();
    List<MenuItem> items =
        new ArrayList<>(
            List.of(
                shape("Box", BlockOut::box),
                shape("Ramp", BlockOut::ramp),
                shape("Stairs", BlockOut::stairs),
                shape("Sphere", BlockOut::sphere),
                shape("Cylinder", BlockOut::cylinder),
                inScene(
                    "Extruded outline",
                    "",
                    () -> Lists.ofType(scene.tools(), OutlineTool.class).forEach(scene::use)),
                new SeparatorMenuItem()));
    for (ReadyMade made : ReadyMade.values()) {
      items.add(inScene(Words.label(made), "", () -> placing.readyMade(made)));
    }
    items.addAll(
        List.of(
            inScene("Player", "", () -> placing.component(Fixes.player(document().project()))),
            inScene("Empty object", "", placing::empty),
            new SeparatorMenuItem(),
            commands.item("Rule", () -> RuleEdits.add(document()))));
    return items;
  }

  List<MenuItem> tools() {
    List<MenuItem> items =
        new ArrayList<>(
            scene.tools().stream()
                .map(tool -> inScene(tool.name(), tool.shortcut().getName(), () -> scene.use(tool)))
                .toList());
    items.addAll(
        List.of(
            new SeparatorMenuItem(),
            toggle("Local or world axes", "T", scene.options().local()),
            toggle("Snap on or off", "Y", scene.options().snap())));
    return items;
  }

  /** The top row's digits work as the number pad's do, for laptops. */
  List<MenuItem> views() {
    return List.of(
        inScene("Frame the selection", "F", scene::frameSelection),
        side("Front", "", 1, Vec3.BACK),
        side("Right", "", 3, Vec3.RIGHT),
        side("Top", "", 7, Vec3.UP),
        side("Back", "Shortcut+", 1, Vec3.FORWARD),
        side("Left", "Shortcut+", 3, Vec3.RIGHT.negated()),
        side("Bottom", "Shortcut+", 7, Vec3.UP.negated()),
        commands.also(
            "Numpad 5",
            inScene(
                "Orthographic or perspective",
                "5",
                () ->
                    scene.orbit().set(scene.orbit().get().withFlat(!scene.orbit().get().flat())))),
        toggle("Grid on or off", "G", scene.showsGrid()));
  }

  private Document document() {
    return commands.workbench().document();
  }

  private List<SceneObject> objects() {
    return document().selected(SceneObject.class);
  }

  private Arrangement excerpt(List<SceneObject> objects) {
    return ObjectEdits.excerpt(
        objects, document().selected(Rule.class), document().arrangement().orElseGet(Level::new));
  }

  private MenuItem shape(String name, Supplier<BlockOut> shape) {
    return inScene(name, "", () -> scene.placing().shape(name, shape.get()));
  }

  private MenuItem toggle(String text, String shortcut, BooleanProperty flag) {
    return inScene(text, shortcut, () -> flag.set(!flag.get()));
  }

  private MenuItem side(String name, String modifier, int digit, Vec3 from) {
    return commands.also(
        modifier + "Numpad " + digit,
        inScene(name, modifier + digit, () -> scene.orbit().set(scene.orbit().get().from(from))));
  }

  private MenuItem inScene(String text, String shortcut, Runnable action) {
    return commands.item(
        text,
        shortcut,
        () -> {
          showScene.run();
          action.run();
        });
  }
}
