package dev.deckle.runtime.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.deckle.runtime.Drive;
import dev.deckle.runtime.autopilot.Autopilot;
import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.run.Run;
import dev.deckle.runtime.sim.Keeping;
import dev.deckle.shared.Checkout;
import dev.deckle.shared.Promised;
import dev.deckle.shared.Yard;
import dev.deckle.shared.io.Folders;
import dev.deckle.shared.io.OlderFormat;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.io.json.JsonSchema;
import dev.deckle.shared.io.json.JsonText;
import dev.deckle.shared.io.migration.Format;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.menu.Setting;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.playthrough.Step;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.protocol.TestReport;
import dev.deckle.shared.rule.LevelEnds;
import dev.deckle.shared.scene.Filters;
import dev.deckle.shared.scene.Sky;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Patch;
import dev.deckle.shared.schema.Words;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * What each format's Deckle made must go on opening. If this fails, mend the code: the frozen files
 * never change.
 */
class FrozenFormatsTest {
  private static final Path FROZEN = Checkout.HOME.resolve("runtime/src/test/frozen");

  /** A save writes these as a project does, or as a list of numbers. */
  private static final Set<Class<?>> WRITTEN_WHOLE =
      Set.of(
          Id.class,
          Vec3.class,
          Quat.class,
          Colour.class,
          Patch.class,
          Material.class,
          Sky.class,
          Filters.class);

  @TempDir Path scratch;

  static IntStream formats() {
    return IntStream.rangeClosed(1, Format.CURRENT);
  }

  @ParameterizedTest
  @MethodSource("formats")
  void aProjectOpensWholeAndIsWonByItsPlaythroughs(int format) throws IOException {
    Folders.copy(FROZEN.resolve("format-" + format + "/project"), scratch.resolve("project"));
    ProjectFolder folder = new ProjectFolder(scratch.resolve("project"));
    assertThat(folder.older().map(OlderFormat::format).orElse(Format.CURRENT)).isEqualTo(format);
    Project project = folder.saved();
    assertThat(folder.problemsForPlay(project))
        .noneMatch(problem -> problem.isError() || problem.message().contains("does not know"));
    assertThat(project.all(Playthrough.class))
        .isNotEmpty()
        .allSatisfy(
            playthrough -> {
              TestReport.Run run = Autopilot.run(project, folder.models(), playthrough, "en");
              assertThat(run.failure()).isEmpty();
              assertThat(run.won()).isNotEmpty();
            });
    folder.upgrade();
    assertThat(new ProjectFolder(folder.root()).saved()).isEqualTo(project);
  }

  /**
   * The player has cut a plank free, glued it over a gap and opened a valve, and is falling
   * upwards.
   */
  @Test
  void aSaveGoesOnWhereItWasLeftAndCanBeWon() throws IOException {
    Folders.copy(FROZEN.resolve("format-2/saves"), scratch.resolve("saves"));
    JsonNode frozen =
        JsonText.parse("save", Files.readAllBytes(scratch.resolve("saves/save.json")));
    ProjectFolder folder = new ProjectFolder(FROZEN.resolve("format-2/project"));
    try (Saves saves = new Saves(scratch.resolve("saves"));
        Run run = Run.resuming(folder.saved(), folder.models(), saves, null, "fr", 1)) {
      assertThat(saves.nextNotice()).isEmpty();
      assertThat(run.settings().choice(Setting.LANGUAGE)).isEqualTo("fr");
      assertThat(run.settings().textSize()).isEqualTo(1.25);
      assertThat(run.settings().share(Setting.MUSIC)).isEqualTo(0.25);
      assertThat(run.settings().isOn(Setting.SUBTITLES)).isFalse();

      Game game = run.game();
      assertThat(game.progress().values().values()).containsExactly(1.0);
      assertThat(game.world().physics().isUpsideDown()).isTrue();
      assertThat(game.world().piecesOf(new Id("a229a475641888f2"))).hasSize(2);
      ObjectNode again = JsonNodeFactory.instance.objectNode();
      SavedGame.of(game).write(again);
      assertHolds(
          JsonText.parse("again", JsonText.print(again)).path("world"),
          frozen.path("world"),
          "world");

      List<Step> steps = folder.saved().all(Playthrough.class).get(0).steps();
      Autopilot last =
          new Autopilot(
              Yard.with(new Playthrough(), "steps", steps.subList(steps.size() - 2, steps.size())),
              game);
      for (var input = last.next(); input.isPresent(); input = last.next()) {
        game.step(input.get());
      }
      assertThat(game.outcome()).contains(LevelEnds.Outcome.WON);
    }
  }

  /** Today's may have more, and has been through Bullet's floats. */
  private static void assertHolds(JsonNode today, JsonNode frozen, String path) {
    if (frozen.isObject()) {
      frozen.forEachEntry((key, value) -> assertHolds(today.path(key), value, path + "." + key));
    } else if (frozen.isArray()) {
      assertThat(today).as(path).hasSameSizeAs(frozen);
      IntStream.range(0, frozen.size())
          .forEach(i -> assertHolds(today.path(i), frozen.get(i), path + "[" + i + "]"));
    } else if (frozen.isNumber()) {
      assertThat(today.asDouble(Double.NaN))
          .as(path)
          .isCloseTo(frozen.doubleValue(), within(0.001));
    } else {
      assertThat(today).as(path).isEqualTo(frozen);
    }
  }

  @Test
  void theProjectFormatStillHasEveryFieldChoiceAndDefault() throws IOException {
    NavigableSet<String> lines = new TreeSet<>();
    JsonSchema.generate()
        .path("$defs")
        .forEachEntry((kind, schema) -> outline(kind, schema, lines));
    Promised.assertKeeps(
        FROZEN.resolve("format-" + Format.CURRENT + "/project-outline.txt"), lines);
  }

  @Test
  void aSaveStillHasEveryNameThatItHad() throws IOException {
    NavigableSet<String> lines = new TreeSet<>();
    for (Keeping.Keeper keeper : new Drive(new Yard()).game.world().keeping().keepers()) {
      outline(keeper.name(), keeper.form(), List.of(), lines);
    }
    Arrays.stream(Setting.values())
        .map(setting -> "setting " + Words.key(setting))
        .forEach(lines::add);
    Promised.assertKeeps(
        FROZEN.resolve("save-" + SavedGame.FORM.version() + "-outline.txt"), lines);
  }

  private static void outline(String path, JsonNode schema, Set<String> lines) {
    schema.forEachEntry(
        (key, value) -> {
          switch (key) {
            case "description", "title", "pattern", "minItems", "maxItems" -> {}
            case "properties" ->
                value.forEachEntry((field, inner) -> outline(path + "." + field, inner, lines));
            case "items" -> outline(path + "[]", value, lines);
            case "oneOf", "anyOf" -> value.forEach(option -> outline(path, option, lines));
            case "enum" -> value.forEach(option -> lines.add(path + " const " + option));
            case "default" -> {
              // A record's default grows with its fields, which have defaults of their own.
              if (!value.isObject() && !value.path(0).isObject()) {
                lines.add(path + " default " + value);
              }
            }
            default -> {
              if (value.isObject()) {
                outline(path + " " + key, value, lines);
              } else {
                lines.add(path + " " + key + " " + value);
              }
            }
          }
        });
  }

  private static void outline(String path, Type type, List<Type> within, Set<String> lines) {
    if (type instanceof ParameterizedType many) {
      Type[] arguments = many.getActualTypeArguments();
      outline(
          path + (arguments.length == 1 ? "[]" : "{}"),
          arguments[arguments.length - 1],
          within,
          lines);
    } else if (type instanceof Class<?> kind && kind.isEnum()) {
      Arrays.stream(kind.getEnumConstants())
          .forEach(each -> lines.add(path + " " + ((Enum<?>) each).name()));
    } else if (type instanceof Class<?> kind
        && kind.isRecord()
        && !within.contains(kind)
        && !WRITTEN_WHOLE.contains(kind)) {
      for (RecordComponent part : kind.getRecordComponents()) {
        outline(
            path + "." + part.getName(),
            part.getGenericType(),
            Stream.concat(within.stream(), Stream.of(type)).toList(),
            lines);
      }
    } else {
      lines.add(path);
    }
  }
}
