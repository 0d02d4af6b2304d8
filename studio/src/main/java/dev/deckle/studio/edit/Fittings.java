package dev.deckle.studio.edit;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.cut.Cuttable;
import dev.deckle.shared.component.flight.ComesToRest;
import dev.deckle.shared.component.flight.Projectile;
import dev.deckle.shared.component.flight.WorkProjectile;
import dev.deckle.shared.component.hand.Hinge;
import dev.deckle.shared.component.hand.Holdable;
import dev.deckle.shared.component.hand.Keypad;
import dev.deckle.shared.component.hand.Note;
import dev.deckle.shared.component.hand.PushButton;
import dev.deckle.shared.component.hand.Slider;
import dev.deckle.shared.component.hand.Socket;
import dev.deckle.shared.component.joint.Joint;
import dev.deckle.shared.component.logic.Tags;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.component.sign.Signboard;
import dev.deckle.shared.component.water.Water;
import dev.deckle.shared.expression.Comparison;
import dev.deckle.shared.expression.Tag;
import dev.deckle.shared.geometry.hull.BlockOut;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Compare;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.Framing;
import dev.deckle.shared.screen.Legend;
import dev.deckle.shared.screen.PanelWidget;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.TextWidget;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.text.Notation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Puts one of the ready-made things to handle together, with the models, the tag, the screen or the
 * string that it needs.
 */
final class Fittings {
  private static final String DISPLAY = "Keypad display";
  private static final Vec3 PLATE = Vec3.UP.times(FittingShapes.WAIST);

  private final Id home;
  private final SceneObject blank;
  private final ModelEdits models;
  private Project project;

  /** The blank becomes the object that all the others are under. */
  Fittings(Project project, Arrangement level, SceneObject blank, ModelEdits models) {
    this.project = project.with(level);
    this.blank = blank;
    this.models = models;
    home = level.id();
  }

  Project chestOfDrawers() {
    whole("Chest of drawers", FittingShapes.chest(), new Body());
    List<String> names = List.of("Top drawer", "Middle drawer", "Bottom drawer");
    for (int i = 0; i < names.size(); i++) {
      part(
          blank,
          names.get(i),
          Vec3.UP.times(FittingShapes.DRAWER_BASE + (2 - i) * FittingShapes.DRAWER_PITCH),
          "Drawer",
          FittingShapes.drawer(),
          Descriptor.with(new Slider(), "most", 0.36),
          loose(3));
    }
    return project;
  }

  Project door() {
    whole("Door frame", FittingShapes.doorFrame(), new Body());
    part(
        blank,
        "Door leaf",
        new Vec3(-FittingShapes.DOOR.x() / 2, 0.012, 0),
        "Door leaf",
        FittingShapes.door(),
        new Hinge(),
        loose(15));
    return project;
  }

  Project lever() {
    whole("Post", FittingShapes.post(), new Body());
    part(
        blank,
        "Lever arm",
        PLATE.withAxis(2, 0.025),
        "Lever arm",
        FittingShapes.lever(),
        Descriptor.with(hinge(Vec3.RIGHT, 80), "detents", 2),
        loose(1));
    return project;
  }

  Project valve() {
    whole("Pipe", FittingShapes.pipe(), new Body());
    part(
        blank,
        "Valve wheel",
        PLATE.withAxis(2, 0.16),
        "Valve wheel",
        FittingShapes.wheel(),
        hinge(Vec3.BACK, 1080),
        loose(3));
    return project;
  }

  Project button() {
    whole("Post", FittingShapes.post(), new Body());
    part(
        blank,
        "Red button",
        PLATE,
        "Red button",
        FittingShapes.button(),
        Descriptor.with(new PushButton(), "travel", Vec3.FORWARD.times(0.02)));
    return project;
  }

  Project keypad() {
    whole("Post", FittingShapes.post(), new Body());
    Screen display =
        project.all(Screen.class).stream()
            .filter(screen -> screen.name().equals(DISPLAY))
            .findFirst()
            .orElseGet(Fittings::display);
    project = project.with(display);
    SceneObject panel =
        part(
            blank,
            "Keypad panel",
            PLATE.plus(Vec3.UP.times(0.15)),
            "Keypad panel",
            FittingShapes.keypad(),
            new Keypad(),
            new Signboard(Ref.to(display), new Vec3(0, 0.135, 0.021), Vec3.ZERO, 0.2, 1, 0));
    List<Integer> keys = List.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0);
    for (int i = 0; i < keys.size(); i++) {
      int key = keys.get(i);
      String name = key > 9 ? "Clear key" : key + " key";
      part(
          panel,
          name,
          new Vec3(0.07 * (i % 3 - 1), 0.05 - 0.064 * Math.floorDiv(i, 3), 0.02),
          "Keypad " + (key > 9 ? "clear" : key),
          FittingShapes.key(key),
          new PushButton(
              Vec3.FORWARD.times(0.008),
              2,
              false,
              key > 9 ? PushButton.Role.CLEARS : PushButton.Role.TYPES_A_DIGIT,
              key % 10));
    }
    return project;
  }

  /** Each pair has a tag of its own, so that no key opens another's lock. */
  Project keyAndSocket() {
    Tag tag = new Tag(Id.random(), Names.unique("key", project.settings().tags()));
    project = RuleEdits.declare(project, tag);
    whole(
        "Lock",
        FittingShapes.lock(),
        new Socket(Ref.to(tag), PLATE.withAxis(2, 0.035), new Vec3(0, -90, 0), 0.12, true),
        new Body());
    SceneObject key =
        part(
            blank,
            "Key",
            PLATE.plus(new Vec3(0, -0.258, 0.1)),
            "Key",
            FittingShapes.latchKey(),
            new Holdable(),
            new Tags(List.of(Ref.to(tag))),
            loose(0.1));
    project =
        ObjectEdits.change(
            project,
            List.of(key),
            lying ->
                lying.placed(Descriptor.with(lying.placement(), "rotation", new Vec3(-90, 0, 0))));
    return project;
  }

  Project note() {
    StringKey text =
        new StringKey(
            Id.random(),
            Stream.iterate(1, n -> n + 1)
                .map(n -> "note." + n)
                .filter(
                    name -> project.stringKeys().stream().noneMatch(key -> key.name().equals(name)))
                .findFirst()
                .orElseThrow(),
            "A note that the player finds and reads.");
    project =
        StringEdits.setText(
            StringEdits.addKey(project, text),
            project.settings().sourceLanguage(),
            Ref.to(text),
            "Look under everything.");
    whole("Note", FittingShapes.note(), Descriptor.with(new Note(), "text", Ref.to(text)));
    return project;
  }

  Project crate() {
    whole("Crate", FittingShapes.crate(), new Holdable(), loose(3));
    return project;
  }

  Project stick() {
    whole("Stick", PuzzleShapes.stick(), new Holdable(), new Cuttable(), loose(0.4));
    return project;
  }

  /** It stays level in the hand, so that it can be laid across a gap. */
  Project plank() {
    whole(
        "Plank",
        PuzzleShapes.plank(),
        Descriptor.with(new Holdable(), "staysUpright", true),
        new Cuttable(),
        loose(5));
    return project;
  }

  Project fishingLine() {
    whole("Reel", PuzzleShapes.reel(), new Holdable(), loose(0.2));
    Joint line =
        Descriptor.with(
            Descriptor.with(new Joint(), "to", new Ref<Thing>(blank.id())),
            "farPoint",
            Vec3.UP.times(0.03));
    part(
        blank,
        "Hook",
        new Vec3(0.4, 0.08, 0),
        "Hook",
        PuzzleShapes.hook(),
        new Holdable(),
        loose(0.2),
        Descriptor.with(Descriptor.with(line, "length", 1.0), "thickness", 0.006));
    return project;
  }

  /** Raised, so that it works on any floor. */
  Project pond() {
    whole("Basin", PuzzleShapes.basin(), new Body());
    Water water = Descriptor.with(new Water(), "size", PuzzleShapes.POND);
    project =
        project.with(
            level()
                .with(
                    NewObjects.at(
                            "Water", Vec3.UP.times(PuzzleShapes.POND.y()), level(), List.of(water))
                        .under(Ref.to(blank))));
    return project;
  }

  /** The player rides its bolt, seen from behind, and it is reloaded after each flight. */
  Project launcher() {
    whole("Launcher stand", FlightShapes.stand(), new Body());
    SceneObject bow =
        part(blank, "Bow", Vec3.UP.times(FlightShapes.PIVOT), "Launcher bow", FlightShapes.bow());
    SceneObject bolt =
        part(
            bow,
            "Bolt",
            new Vec3(0, 0.14, -0.3),
            "Bolt",
            FlightShapes.bolt(),
            Descriptor.with(new Projectile(), "launcher", new Ref<Thing>(bow.id())));
    project =
        ObjectEdits.change(
            project,
            List.of(bow),
            flat -> flat.placed(Descriptor.with(flat.placement(), "rotation", new Vec3(20, 0, 0))));
    project =
        ObjectEdits.change(
            project,
            level().objects().stream().filter(object -> object.has(Player.class)).toList(),
            Fittings::following);
    Rule reload =
        new Rule(
            Id.random(),
            Names.unique("Reload", level().rules()),
            new Ref<>(bolt.id()),
            new ComesToRest(Target.SELF),
            List.of(),
            false,
            2,
            List.of(new WorkProjectile(WorkProjectile.Order.RELOAD, Target.SELF)));
    return project.with(level().withRules(Lists.plus(level().rules(), reload)));
  }

  private static SceneObject following(SceneObject object) {
    Player player = object.component(Player.class).orElseThrow();
    return player.view() == Player.View.FIRST_PERSON
        ? object.with(Descriptor.with(player, "view", Player.View.FOLLOW))
        : object;
  }

  /** A number drops its leading zeros, so there is a line for each count of digits. */
  private static Screen display() {
    Colour green = new Colour(0x5cf08a);
    List<Widget> lines = new ArrayList<>();
    for (int digits = 1; digits <= 9; digits++) {
      Legend typed =
          new Legend()
              .with("shows", Legend.Shows.VALUE)
              .with("value", new Expression("self.typed"))
              .with("notation", Notation.DIGITS)
              .with("digits", digits)
              .with("size", digits > 6 ? 40.0 : 60.0);
      lines.add(
          new Widget(
                  Id.random(), Words.count(digits, "digit"), new TextWidget(typed), new Framing())
              .with("colour", green)
              .with(
                  "shownIf",
                  List.of(
                      new Compare(
                          new Expression("self.digits"),
                          Comparison.EQUAL,
                          Expression.of(digits)))));
    }
    lines.add(
        new Widget(Id.random(), "Right code", new PanelWidget(), new Framing().filling())
            .with("edge", 8.0)
            .with("edgeColour", green)
            .with(
                "shownIf",
                List.of(
                    new Compare(
                        new Expression("self.locked"), Comparison.EQUAL, new Expression("no")))));
    Widget glass =
        new Widget(Id.random(), "Glass", new PanelWidget(), new Framing().filling())
            .with("background", new Colour(0x0d1a12))
            .with("solidity", 100.0)
            .holding(lines);
    return Descriptor.with(
        Descriptor.with(
            new Screen(Id.random(), DISPLAY, Screen.Use.HUD, List.of(glass)), "width", 280.0),
        "height",
        98.0);
  }

  private static Hinge hinge(Vec3 axis, double most) {
    return Descriptor.with(Descriptor.with(new Hinge(), "axis", axis), "most", most);
  }

  private static Body loose(double mass) {
    return Descriptor.with(
        Descriptor.with(new Body(), "motion", Body.Motion.DYNAMIC), "mass", mass);
  }

  private void whole(String model, BlockOut shape, Component... components) {
    project =
        models.addDrawn(
            project,
            level(),
            new SceneObject(blank.id(), blank.name(), blank.placement(), List.of(components)),
            model,
            shape);
  }

  private SceneObject part(
      SceneObject parent,
      String name,
      Vec3 place,
      String model,
      BlockOut shape,
      Component... components) {
    SceneObject part =
        NewObjects.at(name, place, level(), List.of(components)).under(Ref.to(parent));
    project = models.addDrawn(project, level(), part, model, shape);
    return part;
  }

  private Arrangement level() {
    return project.find(home, Arrangement.class).orElseThrow();
  }
}
