package dev.deckle.runtime.save;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.game.Progress;
import dev.deckle.runtime.game.Start;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.shared.Checkout;
import dev.deckle.shared.Yard;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.math.Quat;
import dev.deckle.shared.menu.PlayerSettings;
import dev.deckle.shared.menu.Setting;
import dev.deckle.shared.protocol.Watched;
import dev.deckle.shared.rule.LevelStarts;
import dev.deckle.shared.rule.SetVariable;
import dev.deckle.shared.rule.Target;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavesTest {
  @TempDir Path folder;

  private static SavedGame game(double score) {
    return new SavedGame(
        new Progress(new TreeMap<>(Map.of("score", score)), new TreeSet<>(Set.of(new Id("one")))),
        new Id("two"));
  }

  private void save(SavedGame... games) {
    for (SavedGame game : games) {
      try (Saves saves = new Saves(folder)) {
        saves.keep(game);
      }
    }
  }

  private Saves open() {
    Saves saves = new Saves(folder);
    saves.close();
    return saves;
  }

  private static Optional<Notice.Kind> told(Saves saves) {
    return saves.nextNotice().map(Notice::kind);
  }

  @Test
  void theSaveAndTheSettingsComeBackAndANewGameKeepsTheSettings() {
    PlayerSettings chosen =
        PlayerSettings.NONE
            .with(Setting.LANGUAGE, "de")
            .with(Setting.MUSIC, 0.35)
            .with(Setting.HEADPHONES, true);
    try (Saves saves = new Saves(folder)) {
      saves.keep(game(0.1));
      saves.keep(chosen);
    }
    try (Saves saves = new Saves(folder)) {
      assertThat(saves.game()).isEqualTo(game(0.1));
      assertThat(told(saves)).isEmpty();
      saves.startOver();
    }
    assertThat(open().game()).isEqualTo(new SavedGame(Progress.NONE, null));
    assertThat(open().settings()).isEqualTo(chosen);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "\0\0\0\0",
        "{\"format\": 1, \"values\": {\"sc",
        "[]",
        "{}",
        "{\"format\": 1, \"won\": [3]}",
        "{\"format\": 1, \"values\": 3}"
      })
  void aDamagedSaveIsSetAsideAndTheOneBeforeItIsUsed(String damage) throws IOException {
    save(game(1), game(2));
    Files.writeString(folder.resolve("save.json"), damage);
    Saves saves = open();
    assertThat(saves.game()).isEqualTo(game(1));
    assertThat(told(saves)).contains(Notice.Kind.RESTORED);
    assertThat(folder.resolve("save.damaged-1.json")).hasContent(damage);
    assertThat(told(open())).isEmpty();

    Files.writeString(folder.resolve("save.json"), "again");
    Files.writeString(folder.resolve("save.previous.json"), damage);
    saves = open();
    assertThat(saves.game().progress()).isEqualTo(Progress.NONE);
    assertThat(told(saves)).contains(Notice.Kind.LOST);
    assertThat(folder.resolve("save.damaged-2.json")).hasContent("again");
  }

  @Test
  void aSaveFromANewerVersionIsLeftAlone() throws IOException {
    Files.writeString(folder.resolve("save.json"), "{\"format\": 99, \"values\": [1]}");
    Map<String, String> before = Checkout.files(folder);
    try (Saves saves = new Saves(folder)) {
      assertThat(told(saves)).contains(Notice.Kind.NEWER);
      saves.startOver();
      saves.keep(game(1));
    }
    assertThat(Checkout.files(folder)).isEqualTo(before);
  }

  @Test
  void anOlderFileGoesThroughEachLaterMigration() throws IOException {
    Form<Integer> third =
        new Form<>(
            "save",
            0,
            List.of(
                json -> json.put("n", json.get("n").intValue() + 1),
                json -> json.put("n", json.get("n").intValue() * 10)),
            json -> json.get("n").intValue(),
            (n, json) -> json.put("n", n));
    for (int format = 1; format <= 3; format++) {
      Files.writeString(folder.resolve("save.json"), "{\"format\": " + format + ", \"n\": 4}");
      KeptFile<Integer> file = new KeptFile<>(third, folder, notice -> fail(notice.detail()));
      assertThat(file.value()).isEqualTo(List.of(50, 40, 4).get(format - 1));
      file.keep(7);
      assertThat(folder.resolve("save.json")).content().contains("\"format\": 3");
    }
  }

  @Test
  void aFolderThatCannotBeWrittenIsToldOnceAndTriedAgain() throws IOException {
    Path blocked = Files.writeString(folder.resolve("blocked"), "a file");
    try (Saves saves = new Saves(blocked)) {
      saves.keep(game(1));
      saves.flush();
      saves.flush();
      assertThat(told(saves)).contains(Notice.Kind.UNWRITABLE);
      assertThat(told(saves)).isEmpty();
      Files.delete(blocked);
    }
    assertThat(blocked.resolve("save.json")).exists();
  }

  @Test
  void anUpdateOfTheGameKeepsWhatStillFitsAndDestroysNothing() throws IOException {
    Yard yard = new Yard();
    Variable.Scope saved = Variable.Scope.SAVE;
    yard.variable("renamed", "id", new Id("a"), "scope", saved);
    yard.variable("retyped", "id", new Id("b"), "scope", saved, "holds", Variable.Holds.YES_OR_NO);
    yard.variable(
        "was a choice", "id", new Id("c"), "scope", saved, "holds", Variable.Holds.STRING);
    yard.variable("best", "id", new Id("d"), "scope", Variable.Scope.SAVE_PER_LEVEL);
    Variable added = yard.variable("added", "scope", saved, "start", Expression.of(5));
    yard.rule(
        new LevelStarts(),
        new SetVariable(Ref.to(added), Target.SELF, SetVariable.Change.ADD, Expression.of(1)));
    Files.writeString(
        folder.resolve("save.json"),
        """
        {"format": 1, "level": "deleted", "won": ["deleted"], "medals": [1],
         "values": {"a": 7, "b": 2, "c": "option", "%s/d": 12.5, "removed": true, "odd": {"x": 1}}}
        """
            .formatted(yard.level().id()));

    try (Saves saves = new Saves(folder)) {
      SavedGame old = saves.game();
      Game game =
          new Game(
              yard.project,
              yard,
              new Start(old.levelIn(yard.project), "en", old.progressIn(yard.project), 1, null));
      game.step(InputFrame.idle(Quat.NONE));
      assertThat(game.watched())
          .extracting(Watched::value)
          .containsExactly("7", "no", "nothing", "12.5", "6");
      saves.keep(SavedGame.of(game));
    }
    assertThat(open().game().progress().values())
        .containsEntry(added.id().text(), 6.0)
        .containsEntry("b", 2.0)
        .containsEntry("removed", true);
    assertThat(folder.resolve("save.json")).content().contains("medals", "odd", "deleted");
  }

  @Test
  void aKillInTheMiddleOfAWriteLosesNoSaveThatWasFinished() throws Exception {
    int killsInMidWrite = 0;
    for (int round = 0; round < 40 && killsInMidWrite < 3; round++) {
      Process writer =
          new ProcessBuilder(Checkout.java("en", EndlessWriter.class, folder))
              .redirectErrorStream(true)
              .start();
      Path temporary = folder.resolve(writer.pid() + ".tmp");
      double finished;
      try {
        finished = Double.parseDouble(writer.inputReader(UTF_8).readLine());
        while (writer.isAlive() && !Files.exists(temporary)) {
          Thread.onSpinWait();
        }
      } finally {
        writer.destroyForcibly().waitFor();
      }
      killsInMidWrite += Files.exists(temporary) ? 1 : 0;

      Saves saves = open();
      assertThat(told(saves)).isEmpty();
      assertThat(saves.game().progress().values()).hasSize(EndlessWriter.VALUES);
      assertThat(Set.copyOf(saves.game().progress().values().values()))
          .singleElement()
          .matches(count -> (Double) count >= finished);
      assertThat(temporary).doesNotExist();
    }
    assertThat(killsInMidWrite).isEqualTo(3);
  }

  /** Counts up in every value of a large save, and prints the count that it finishes first. */
  static final class EndlessWriter {
    static final int VALUES = 20_000;

    public static void main(String[] arguments) {
      Saves saves = new Saves(Path.of(arguments[0]));
      double first = (Double) saves.game().progress().values().getOrDefault("0", 0.0) + 1;
      for (int more = 0; more < 1000; more++) {
        SortedMap<String, Object> values = new TreeMap<>();
        for (int i = 0; i < VALUES; i++) {
          values.put(String.valueOf(i), first + more);
        }
        saves.keep(new SavedGame(new Progress(values, new TreeSet<>()), null));
        saves.flush();
        if (more == 0) {
          System.out.println(first);
        }
      }
    }

    private EndlessWriter() {}
  }
}
