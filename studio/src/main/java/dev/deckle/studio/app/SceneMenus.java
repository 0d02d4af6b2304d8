package dev.deckle.studio.app;

import dev.deckle.shared.component.link.MountPoint;
import dev.deckle.shared.geometry.hull.BlockOut;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.validation.Fixes;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.ObjectEdits;
import dev.deckle.studio.edit.Prefabs;
import dev.deckle.studio.edit.ReadyMade;
import dev.deckle.studio.edit.RuleEdits;
import dev.deckle.studio.tool.Floor;
import dev.deckle.studio.tool.Picking;
import dev.deckle.studio.ui.Workbench;
import dev.deckle.studio.viewport.JumpTool;
import dev.deckle.studio.viewport.OutlineTool;
import dev.deckle.studio.viewport.Placing;
import dev.deckle.studio.viewport.Recruiting;
import dev.deckle.studio.viewport.SceneView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** The commands that work on the Scene view and on the objects in it. */
record SceneMenus(
    Commands commands, SceneView scene, Runnable showScene, BooleanExpression inFront) {
  private static final Set<ReadyMade> MOVING =
      Set.of(
          ReadyMade.MOVING_PLATFORM,
          ReadyMade.SPAWNER,
          ReadyMade.HINGED_DOOR,
          ReadyMade.WEIGHT_ON_A_ROPE,
          ReadyMade.LAUNCHER);

  private static final Set<ReadyMade> SCENERY =
      Set.of(
          ReadyMade.LIGHT,
          ReadyMade.PARTICLES,
          ReadyMade.CAMERA,
          ReadyMade.POND,
          ReadyMade.TERRAIN);

  List<MenuItem> editing() {
    Copying copying = copying();
    return List.of(
        commands.item("Copy", "Shortcut+C", copying::copy),
        commands.item("Paste", "Shortcut+V", copying::paste),
        commands.item("Duplicate", "Shortcut+D", copying::duplicate),
        commands.item("Rename…", "F2", this::rename),
        commands.item(
            "Parent to the last selected",
            "Shortcut+P",
            () -> {
              if (objects().size() < 2) {
                commands.workbench().jobs().say("Select the children, and then their parent.");
              } else {
                commands
                    .workbench()
                    .reparent(
                        "Parent",
                        objects(),
                        Optional.of(objects().get(objects().size() - 1)),
                        UnaryOperator.identity());
              }
            }),
        commands.item("Unparent", "Shortcut+U", this::unparent),
        selectAll(),
        commands.item("Drop to floor", "Page Down", this::dropToFloor));
  }

  /**
   * Its shortcut is the whole window's, and under another editor must not select what is out of
   * sight.
   */
  private MenuItem selectAll() {
    MenuItem item =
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
                            .toList()));
    item.disableProperty().bind(inFront.not());
    return item;
  }

  /** What a right-click offers for the selection. */
  List<MenuItem> forSelection() {
    Workbench workbench = commands.workbench();
    Prefabs prefabs = new Prefabs(document());
    Copying copying = copying();
    List<MenuItem> items = new ArrayList<>();
    if (!document().selection().isEmpty()) {
      items.addAll(
          List.of(
              commands.item("Rename…", "F2", this::rename),
              commands.item("Duplicate", "Shortcut+D", copying::duplicate),
              commands.item("Copy", "Shortcut+C", copying::copy)));
    }
    items.add(commands.item("Paste", "Shortcut+V", copying::paste));
    if (document().selected(Texture.class).size() == 1) {
      items.add(pictureCharacter("Make a character"));
    }
    if (!objects().isEmpty()) {
      items.addAll(
          List.of(
              new SeparatorMenuItem(),
              inScene("Frame the selection", "F", scene::frameSelection),
              commands.item("Drop to floor", "Page Down", this::dropToFloor)));
      if (objects().stream().anyMatch(object -> object.parent() != null && !object.id().isPart())) {
        items.add(commands.item("Unparent", "Shortcut+U", this::unparent));
      }
      items.add(new SeparatorMenuItem());
      if (prefabs.obstacle().isEmpty()) {
        items.add(makePrefab(prefabs));
      }
      if (!prefabs.selected().isEmpty()) {
        items.addAll(onInstances(prefabs));
      }
    }
    if (!document().selection().isEmpty()) {
      items.addAll(
          List.of(
              new SeparatorMenuItem(),
              commands.item(
                  "Delete", "Delete", () -> workbench.delete(document().selected(Named.class)))));
    }
    return items;
  }

  List<MenuItem> prefabs() {
    Prefabs prefabs = new Prefabs(document());
    List<MenuItem> onInstances = onInstances(prefabs);
    document()
        .watch(
            () -> {
              boolean none = prefabs.selected().isEmpty();
              onInstances.forEach(item -> item.setDisable(none));
            });
    return Stream.concat(Stream.of(makePrefab(prefabs)), onInstances.stream()).toList();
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
    // In one list they would not fit a small screen.
    Menu scenery = new Menu("Scenery");
    Menu moving = new Menu("Moving part");
    Menu handled = new Menu("Thing to handle");
    Menu tools = new Menu("Tool");
    Menu characters = characters();
    for (ReadyMade made : ReadyMade.values()) {
      (made.isTool()
              ? tools.getItems()
              : made.isHandled()
                  ? handled.getItems()
                  : MOVING.contains(made)
                      ? moving.getItems()
                      : SCENERY.contains(made)
                          ? scenery.getItems()
                          : made == ReadyMade.COMPANION ? characters.getItems() : items)
          .add(
              inScene(
                  Words.label(made),
                  "",
                  () -> {
                    scene.useHandles();
                    placing.readyMade(made);
                    if (made == ReadyMade.JUMP_CHECK) {
                      Lists.ofType(scene.tools(), JumpTool.class).forEach(scene::use);
                    }
                  }));
    }
    items.addAll(List.of(characters, scenery, moving, handled, tools));
    items.addAll(
        List.of(
            inScene("Player", "", () -> placing.component(Fixes.player(document().project()))),
            inScene("Empty object", "", placing::empty),
            new SeparatorMenuItem(),
            commands.item("Rule", () -> RuleEdits.add(document()))));
    return items;
  }

  private Menu characters() {
    Recruiting recruiting = new Recruiting(scene.placing());
    return new Menu(
        "Characters",
        null,
        inScene("Character to link", "", recruiting::character),
        pictureCharacter("Character from a picture"),
        inScene(Words.label(MountPoint.class), "", recruiting::mountPoint),
        new SeparatorMenuItem());
  }

  private MenuItem pictureCharacter(String text) {
    return inScene(text, "", new Recruiting(scene.placing())::picture);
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

  private Copying copying() {
    return new Copying(commands.workbench(), scene.placing());
  }

  private void rename() {
    List<Named> selected = document().selected(Named.class);
    if (selected.size() != 1) {
      commands.workbench().jobs().say("Select one thing to rename.");
      return;
    }
    commands.workbench().rename(selected.get(0));
  }

  private void unparent() {
    commands
        .workbench()
        .reparent(
            "Unparent",
            objects().stream().filter(object -> object.parent() != null).toList(),
            Optional.empty(),
            UnaryOperator.identity());
  }

  private void dropToFloor() {
    List<SceneObject> selected = document().selectedInWorld();
    List<SceneObject> falling =
        document().family().topmost(selected.stream().filter(object -> !object.locked()).toList());
    document()
        .edit(
            "Drop to floor",
            project ->
                ObjectEdits.changeInWorld(
                    project, falling, object -> new Floor(document()).drop(object, falling)));
    selected.stream()
        .filter(SceneObject::locked)
        .findFirst()
        .ifPresent(
            locked ->
                commands
                    .workbench()
                    .jobs()
                    .say(
                        Words.quoted(locked.name())
                            + " is locked. Unlock it in the outline first."));
  }

  private MenuItem makePrefab(Prefabs prefabs) {
    Workbench workbench = commands.workbench();
    return commands.item(
        "Make a prefab…",
        "Shortcut+G",
        () ->
            prefabs
                .obstacle()
                .ifPresentOrElse(
                    why -> workbench.sheets().tell("No prefab was made", why),
                    () ->
                        workbench.askForName(
                            "Name the prefab",
                            "Make",
                            prefabs.suggestedName(),
                            new Prefab(),
                            name -> {
                              // A change on disk may have taken the selection away meanwhile.
                              if (prefabs.obstacle().isEmpty()) {
                                prefabs.make(name);
                              }
                            })));
  }

  private List<MenuItem> onInstances(Prefabs prefabs) {
    return List.of(
        inScene("Open the prefab", "Shortcut+Shift+O", prefabs::open),
        commands.item("Apply overrides to the prefab", prefabs::apply),
        commands.item("Revert overrides", prefabs::revert),
        commands.item("Unpack the prefab", prefabs::unpack));
  }

  private MenuItem shape(String name, Supplier<BlockOut> shape) {
    return inScene(
        name,
        "",
        () -> {
          scene.useHandles();
          scene.placing().shape(name, shape.get());
        });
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
