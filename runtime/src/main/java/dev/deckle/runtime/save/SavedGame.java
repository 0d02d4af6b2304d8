package dev.deckle.runtime.save;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.game.Keepsakes;
import dev.deckle.runtime.game.Progress;
import dev.deckle.runtime.game.Start;
import dev.deckle.shared.expression.Type;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.flatten.Resolution;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.LevelEnds;
import dev.deckle.shared.scene.GoToLevel;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.strings.StringKey;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What a save holds.
 *
 * @param level where the player had got to; null for the beginning
 * @param world that level as they left it; null where it starts afresh
 */
public record SavedGame(Progress progress, @Nullable Id level, @Nullable Keepsakes world) {
  public SavedGame(Progress progress, @Nullable Id level) {
    this(progress, level, null);
  }

  static final Form<SavedGame> FORM =
      new Form<>(
          "save", new SavedGame(Progress.NONE, null), List.of(), SavedGame::read, SavedGame::write);

  /**
   * A game whose last level has just been won will begin at its first again, unless that level
   * keeps its world.
   */
  public static SavedGame of(Game game) {
    boolean keeps =
        game.level().keepsWorld() && !game.outcome().equals(Optional.of(LevelEnds.Outcome.LOST));
    boolean over =
        !keeps
            && game.outcome().equals(Optional.of(LevelEnds.Outcome.WON))
            && game.level().rules().stream()
                .flatMap(rule -> rule.actions().stream())
                .noneMatch(GoToLevel.class::isInstance);
    return new SavedGame(
        game.progress(),
        over ? null : game.level().id(),
        keeps ? new KeptWorld(game.keep()) : null);
  }

  /** Whether there is anything to continue. */
  public boolean isBegun() {
    return level != null || !progress.equals(Progress.NONE);
  }

  /** In the saved level, or in another from its beginning. */
  public Start start(Project project, Id in, String languageTag, long seed) {
    return new Start(
        in,
        languageTag,
        progressIn(Resolution.of(project).project()),
        seed,
        null,
        in.equals(level) ? world : null);
  }

  /** Where to go on in a project, which may have lost the level since. */
  public Id levelIn(Project project) {
    return level != null && project.find(level, Level.class).isPresent()
        ? level
        : requireNonNull(project.settings().firstLevel()).id();
  }

  /**
   * Without the values that no longer fit their variables in an expanded project. The file keeps
   * those.
   */
  public Progress progressIn(Project project) {
    SortedMap<String, Object> values = new TreeMap<>(progress.values());
    values
        .entrySet()
        .removeIf(
            entry ->
                project
                    .find(
                        new Id(entry.getKey().substring(entry.getKey().indexOf('/') + 1)),
                        Variable.class)
                    .filter(variable -> fits(entry.getValue(), variable, project))
                    .isEmpty());
    return new Progress(values, progress.won());
  }

  private static boolean fits(Object value, Variable variable, Project project) {
    if (value instanceof Id id
        && !id.equals(Type.NOTHING)
        && variable.holds() != Variable.Holds.CHOICE) {
      Class<? extends Named> kind =
          variable.holds() == Variable.Holds.STRING ? StringKey.class : Thing.class;
      return variable.type().admits(value) && project.find(id, kind).isPresent();
    }
    return variable.type().admits(value);
  }

  /** Reads a save's tree, and throws a {@link Refusal} where it is not one. */
  public static SavedGame read(ObjectNode json) {
    SortedMap<String, Object> values = new TreeMap<>();
    Form.member(json, "values", JsonNode::isObject)
        .forEachEntry(
            (key, value) -> {
              if (value.isNumber() && Double.isFinite(value.doubleValue())) {
                values.put(key, value.doubleValue());
              } else if (value.isBoolean()) {
                values.put(key, value.booleanValue());
              } else if (value.isTextual()) {
                values.put(key, new Id(value.textValue()));
              }
            });
    SortedSet<Id> won = new TreeSet<>();
    Form.member(
            json, "won", list -> list.isArray() && list.valueStream().allMatch(JsonNode::isTextual))
        .forEach(id -> won.add(new Id(id.textValue())));
    String level = Form.member(json, "level", JsonNode::isTextual).textValue();
    return new SavedGame(
        new Progress(values, won),
        level == null ? null : new Id(level),
        Form.member(json, "world", JsonNode::isObject).isObject()
            ? KeptWorld.read(json.path("world"))
            : null);
  }

  public void write(ObjectNode json) {
    if (level == null) {
      json.remove("level");
    } else {
      json.put("level", level.text());
    }
    if (world == null) {
      json.remove("world");
    } else {
      json.set("world", new KeptWorld(world.parts()).write());
    }
    ArrayNode won = json.putArray("won");
    progress.won().forEach(id -> won.add(id.text()));
    ObjectNode values = json.withObjectProperty("values");
    progress
        .values()
        .forEach(
            (key, value) -> {
              if (value instanceof Double number) {
                // JSON has no infinity.
                values.put(
                    key,
                    number.isNaN()
                        ? 0
                        : Numbers.clamp(number, -Double.MAX_VALUE, Double.MAX_VALUE));
              } else if (value instanceof Boolean yes) {
                values.put(key, yes);
              } else {
                values.put(key, value.toString());
              }
            });
  }
}
