package dev.deckle.shared;

import dev.deckle.shared.component.body.Body;
import dev.deckle.shared.component.look.Look;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.expression.Formula;
import dev.deckle.shared.expression.Spelling;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.io.glb.GlbWriter;
import dev.deckle.shared.io.migration.Format;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Meshes;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.project.Found;
import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Settings;
import dev.deckle.shared.rule.Action;
import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.rule.Event;
import dev.deckle.shared.rule.LevelStarts;
import dev.deckle.shared.rule.Rule;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.Quality;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.scene.Sky;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.StringKeys;
import dev.deckle.shared.timeline.Clip;
import dev.deckle.shared.timeline.Easing;
import dev.deckle.shared.timeline.Effect;
import dev.deckle.shared.timeline.Timeline;
import dev.deckle.shared.timeline.Track;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Builds a small valid project in memory: ground whose top is at zero, and a player at the origin.
 */
public final class Yard implements Meshes {
  public static final Curve JUMP =
      new Curve(new Id("jump"), "Jump", List.of(new Key(), new Key(0.4, 1.1, Key.Tangent.FLAT)));
  public static final Curve FALL =
      new Curve(
          new Id("fall"),
          "Fall",
          List.of(new Key(0, 0, Key.Tangent.FLAT), new Key(0.5, -2, Key.Tangent.SMOOTH)));

  private final Map<Id, Mesh> meshes = new HashMap<>();
  private final Id levelId = Id.random();
  public Project project;
  public final SceneObject player;
  public final SceneObject ground;

  public Yard() {
    project =
        Project.of(new Settings(Id.random(), "Test", "", new Ref<>(levelId), "en"))
            .with(new Level(levelId, "Yard", new Sky(), List.of(), List.of()))
            .with(JUMP)
            .with(FALL)
            .with("strings/en.json", new Language("en"));
    player = add("Player", Vec3.ZERO, new Player(Ref.to(JUMP), Ref.to(FALL), 4, 1.75, 0.3, 0.3));
    ground = box("Ground", new Vec3(0, -0.5, 0), new Vec3(60, 1, 60), new Body());
  }

  /** The defaults of a record, with some fields changed: name, value, name, value. */
  public static <T> T with(T original, Object... changes) {
    T changed = original;
    for (int i = 0; i < changes.length; i += 2) {
      changed = Descriptor.with(changed, (String) changes[i], changes[i + 1]);
    }
    return changed;
  }

  /** Makes a saved project claim to be of another format. */
  public static void stateFormat(Path root, int format) throws IOException {
    Path settings = root.resolve(Layout.SETTINGS);
    Files.writeString(
        settings,
        Files.readString(settings).replaceFirst("\"format\": \\d+", "\"format\": " + format));
  }

  public static Ref<Thing> ref(SceneObject object) {
    return new Ref<>(object.id());
  }

  public Level level() {
    return project.find(levelId, Level.class).orElseThrow();
  }

  public SceneObject add(String name, Vec3 at, Component... components) {
    SceneObject object =
        new SceneObject(Id.random(), name, new Placement().at(at), List.of(components));
    project = project.with(level().with(object));
    return object;
  }

  public SceneObject box(String name, Vec3 centre, Vec3 size, Component... components) {
    return model(name, Shapes.box(size.times(-0.5), size.times(0.5)), centre, components);
  }

  public SceneObject model(String name, Mesh mesh, Vec3 at, Component... components) {
    Model model = with(new Model(), "name", name);
    meshes.put(model.id(), mesh);
    put(model);
    return put(add(name, at, components).with(new Look(Ref.to(model), Colour.WHITE)));
  }

  /** Moves objects out of the level into a new prefab, whose root is the first. */
  public Prefab prefab(SceneObject... objects) {
    put(
        level()
            .withObjects(
                level().objects().stream()
                    .filter(
                        object ->
                            Stream.of(objects).noneMatch(taken -> taken.id().equals(object.id())))
                    .toList()));
    return put(new Prefab(Id.random(), objects[0].name(), List.of(objects), List.of()));
  }

  public <T extends Named> T put(T changed) {
    project = project.with(changed);
    return changed;
  }

  public void rule(Event when, Action... actions) {
    put(
        level()
            .with(new Rule(Id.random(), "Rule", null, when, List.of(), true, 0, List.of(actions))));
  }

  /** A rule that acts once, some seconds after the start. */
  public void after(double seconds, Action... actions) {
    put(
        level()
            .with(
                new Rule(
                    Id.random(),
                    "Later",
                    null,
                    new LevelStarts(),
                    List.of(),
                    true,
                    seconds,
                    List.of(actions))));
  }

  /** A rule that runs every time. The owner may be null. */
  public Rule rule(
      String name, SceneObject owner, Event when, List<Condition> conditions, Action... actions) {
    Rule rule =
        new Rule(
            Id.random(),
            name,
            owner == null ? null : ref(owner),
            when,
            conditions,
            false,
            0,
            List.of(actions));
    put(level().with(rule));
    return rule;
  }

  /** Adds a variable, a tag, a signal or an input to the game. */
  public <T extends Named> T declare(T named) {
    put(project.settings().declaring(named));
    return named;
  }

  public Variable variable(String name, Object... changes) {
    return declare(with(with(new Variable(), "name", name), changes));
  }

  /** What typing this in the studio would store. */
  public Expression typed(String text) {
    return Spelling.bind(
        text,
        project.everythingNamed().stream().map(Found::value).toList(),
        reading -> Formula.compile(reading, project));
  }

  public Timeline timeline(double delay, double duration, Effect effect) {
    return timeline(new Clip(Id.random(), "Clip", delay, duration, Easing.LINEAR, effect));
  }

  /** With a track for each clip. */
  public Timeline timeline(Clip... clips) {
    return put(new Timeline().withTracks(Stream.of(clips).map(Track::of).toList()));
  }

  /** Adds a string with its texts: tag, text, tag, text. */
  public Ref<StringKey> string(String name, String... texts) {
    StringKey key = new StringKey(Id.random(), name, "");
    project =
        project.with(Layout.STRING_KEYS, new StringKeys(Lists.plus(project.stringKeys(), key)));
    for (int i = 0; i < texts.length; i += 2) {
      String file = Layout.fileOf(new Language(texts[i]));
      project =
          project.with(
              file,
              ((Language) project.parts().getOrDefault(file, new Language(texts[i])))
                  .withText(Ref.to(key), texts[i + 1]));
    }
    return Ref.to(key);
  }

  @Override
  public Mesh of(Model model) {
    return meshes.get(model.id());
  }

  /**
   * Writes it as real files, and opens those. It gets low quality, since a window may draw it in
   * software.
   */
  public ProjectFolder saveTo(Path root) throws IOException {
    project = project.with(with(project.settings(), "quality", Quality.LOW));
    return saveAtItsQuality(root);
  }

  /** For a test that looks at pixels. */
  public ProjectFolder saveAtItsQuality(Path root) throws IOException {
    Files.writeString(
        Files.createDirectories(root).resolve(Layout.SETTINGS),
        "{\"format\": " + Format.CURRENT + ", \"id\": \"blank\"}");
    ProjectFolder folder = new ProjectFolder(root);

    for (Model model : project.all(Model.class)) {
      project = folder.models().add(project, model, GlbWriter.write(of(model)));
    }
    folder.save(project);
    return new ProjectFolder(root);
  }
}
