package dev.deckle.studio.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.deckle.shared.Checkout;
import dev.deckle.shared.Promised;
import dev.deckle.shared.Shapes;
import dev.deckle.shared.Yard;
import dev.deckle.shared.io.Folders;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.io.UserFolders;
import dev.deckle.shared.io.glb.GlbWriter;
import dev.deckle.shared.io.json.JsonText;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.playthrough.ExpectWin;
import dev.deckle.shared.playthrough.Playthrough;
import dev.deckle.shared.playthrough.Wait;
import dev.deckle.shared.schema.Id;
import dev.deckle.studio.app.Main;
import dev.deckle.studio.exchange.Sources;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/** Runs the command line as a script would. */
class CommandLineTest {
  @TempDir Path scratch;
  private Path project;
  private Path model;

  @BeforeEach
  void makeProject() throws Exception {
    project = scratch.resolve("Işık ü");
    new Yard().saveTo(project);
    model = Shapes.writeObj(Shapes.tube(0.4, 0.5, 2.5), scratch.resolve("TIN PIPE é.OBJ"));
  }

  private static Checkout.Result deckle(String language, Object... words) throws Exception {
    return limited(List.of(), language, words);
  }

  /** Quicker, for where neither the locale nor the process matters. */
  static Checkout.Result inThisJvm(Object... words) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int exit =
        DeckleCommand.execute(
            Arrays.stream(words).map(Object::toString).toArray(String[]::new),
            opened -> {},
            new PrintWriter(out),
            new PrintWriter(err));
    return new Checkout.Result(exit, out.toString(), err.toString());
  }

  private static Checkout.Result limited(List<String> limiter, String language, Object... words)
      throws Exception {
    ProcessBuilder command =
        new ProcessBuilder(
            Stream.concat(limiter.stream(), Checkout.java(language, Main.class, words).stream())
                .toList());
    command.environment().remove("DISPLAY");
    return Checkout.run(command);
  }

  private static JsonNode json(Checkout.Result result, int exit) {
    assertThat(result.exit()).as(result.err()).isEqualTo(exit);
    assertThat(result.err()).doesNotContain("\tat ");
    return JsonText.parse("output", result.out().getBytes(UTF_8));
  }

  @Test
  void anImportRemembersItsSourceAndBringsALostFileBack() throws Exception {
    String file =
        json(inThisJvm("model", "import", project, model, "--json"), 0).get("file").asText();
    Map<String, String> whole = Checkout.files(project);
    Files.delete(project.resolve(file));
    json(inThisJvm("model", "import", project, model, "--json"), 0);
    assertThat(Checkout.files(project)).isEqualTo(whole);

    Id id =
        new ProjectFolder(project)
            .saved().all(Model.class).stream()
                .filter(each -> each.file().path().equals(file))
                .findFirst()
                .orElseThrow()
                .id();
    Sources sources = new Sources(UserFolders.settings(), project);
    Shapes.writeObj(Shapes.box(Vec3.ZERO, Vec3.ONE), model);
    assertThat(List.of(sources.hasSettledChange(id), sources.hasSettledChange(id)))
        .containsExactly(false, true);
  }

  @Test
  void aNewProjectIsCleanAndIsWonByItsPlaythrough() throws Exception {
    Path made = scratch.resolve("made");
    json(inThisJvm("new", made, "--json"), 0);
    assertThat(json(inThisJvm("check", made, "--json"), 0).get("problems")).isEmpty();
    JsonNode report = json(deckle("en", "test", made, "--json"), 0);
    assertThat(report.at("/playthroughs/0/won")).isNotEmpty().isEqualTo(report.get("levels"));
    assertThat(new ProjectFolder(made).saved().settings().id())
        .isNotEqualTo(new ProjectFolder(Checkout.samples().get(0)).saved().settings().id());
    assertThat(json(inThisJvm("new", made, "--json"), 1).at("/problems/0/message").asText())
        .contains("not an empty folder");
  }

  @Test
  void filesAndOutputAreTheSameInEveryLocale() throws Exception {
    Files.writeString(
        project.resolve("curves/jump.json"),
        Files.readString(project.resolve("curves/jump.json")).replace("0.4", "4000.25"));
    Set<String> outcomes = new HashSet<>();
    for (String language : List.of("en", "de", "tr")) {
      Path copy = scratch.resolve(language);
      Folders.copy(project, copy);
      String output =
          deckle(language, "model", "import", copy, model).out()
              + deckle(language, "check", copy, "--json").out();
      assertThat(output)
          .contains(
              "1 × 2.5 × 1 m", "models/tin-pipe-e.glb", "4000.25 is out of range", "\"error\"");
      outcomes.add((output + Checkout.files(copy)).replaceAll("\"[0-9a-f]{16}\"", "ID"));
    }
    assertThat(outcomes).hasSize(1);
  }

  @Test
  void aFailingPlaythroughExitsWithOneAndNamesItsStep() throws Exception {
    ProjectFolder folder = new ProjectFolder(project);
    folder.save(
        folder
            .saved()
            .with(
                new Playthrough(
                    Id.random(),
                    "Hope",
                    folder.saved().settings().firstLevel(),
                    List.of(new Wait(), new ExpectWin()))));
    assertThat(json(inThisJvm("test", project, "--json"), 1).at("/playthroughs/0/failure").asText())
        .startsWith("step 2 (expect to win)");
  }

  @Test
  void aDamagedModelChangesNothing() throws Exception {
    Map<String, String> before = Checkout.files(project);
    byte[] glb = GlbWriter.write(Shapes.tube(1, 2, 3));
    Path damaged = Files.write(scratch.resolve("damaged.glb"), Arrays.copyOf(glb, glb.length / 2));
    assertThat(
            json(inThisJvm("model", "import", project, damaged, "--json"), 1)
                .at("/problems/0/file")
                .asText())
        .isEqualTo(damaged.toString());
    assertThat(Checkout.files(project)).isEqualTo(before);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aReadOnlyFolderOrNoRoomLeavesTheOldFilesWhole() throws Exception {
    Map<String, String> before = Checkout.files(project);
    // Root may write anywhere, unless it gives that power up.
    List<String> ordinary =
        System.getProperty("user.name").equals("root")
            ? List.of("setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override")
            : List.of();
    for (Path folder : List.of(project, project.resolve("models"))) {
      Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("r-xr-xr-x"));
      Checkout.Result result = limited(ordinary, "en", "model", "import", project, model, "--json");
      Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
      assertThat(json(result, 1).at("/problems/0/message").asText())
          .startsWith("Could not save: permission denied. The files on disk are as they were.");
    }
    // A limit on file size makes a write fail half-way, as a full disk does.
    Path copy = scratch.resolve("copy");
    assertThat(
            json(
                    limited(
                        List.of("prlimit", "--fsize=20000"),
                        "en",
                        "new",
                        copy,
                        "--template",
                        Checkout.samples().get(1).getFileName(),
                        "--json"),
                    1)
                .at("/problems/0/message")
                .asText())
        .startsWith("Could not save: File too large");
    assertThat(Checkout.files(copy)).isEmpty();
    assertThat(Checkout.files(project)).isEqualTo(before);
  }

  @Test
  void wrongUsageExitsWithTwo() throws Exception {
    assertThat(deckle("en", "check").exit()).isEqualTo(2);
    assertThat(
            inThisJvm("export", project, "--target", "amiga", "--out", scratch.resolve("out"))
                .exit())
        .isEqualTo(2);
    assertThat(deckle("en", "play", project, "--frobnicate").exit()).isEqualTo(2);
  }

  @Test
  void aModelIsCutIntoFilesAndGetsHullsThatKeepItHollow() throws Exception {
    Path out = scratch.resolve("pieces");
    JsonNode pieces =
        json(
                inThisJvm(
                    "model",
                    "cut",
                    model,
                    "--plane=0,0,0,1,0,0",
                    "--anchor=0.5,0,0",
                    "--out",
                    out,
                    "--json"),
                0)
            .get("pieces");
    assertThat(pieces)
        .extracting(piece -> piece.get("anchored").asBoolean())
        .containsExactlyInAnyOrder(true, false);
    assertThat(out.resolve(pieces.get(0).get("file").asText())).content(UTF_8).contains("g cap\n");

    Path file = scratch.resolve("hulls.obj");
    JsonNode made = json(inThisJvm("model", "hulls", model, "--out", file, "--json"), 0);
    assertThat(made.get("looseness").asDouble()).isBetween(0.999, 1.02);
    assertThat(Files.readAllLines(file))
        .filteredOn(line -> line.startsWith("o "))
        .hasSize(made.get("hulls").asInt());
    assertThat(inThisJvm("model", "hulls", model, "--max", 0, "--out", file).exit()).isEqualTo(2);
  }

  @Test
  void aProjectOfAnOlderFormatIsReadAsItIsAndBackedUpBeforeItIsWritten() throws IOException {
    Yard.stateFormat(project, 1);
    Path backup = project.resolve("backups/format-1");
    Path strings = Files.writeString(scratch.resolve("strings.csv"), "key,en\nhello,Hello\n");
    json(inThisJvm("check", project, "--json"), 0);
    json(inThisJvm("strings", "import", project, strings, "--dry-run", "--json"), 0);
    assertThat(backup).doesNotExist();

    Checkout.Result imported = inThisJvm("strings", "import", project, strings, "--json");
    assertThat(json(imported, 0).path("applied").asBoolean()).isTrue();
    assertThat(imported.err()).contains(backup.toString());
    assertThat(json(inThisJvm("upgrade", project, "--json"), 0).path("backup").isNull()).isTrue();
    assertThat(json(inThisJvm("upgrade", backup, "--json"), 0).path("backup").asText())
        .isEqualTo(backup.resolve("backups/format-1").toString());
  }

  @Test
  void everyCommandAndFlagOfAReleaseIsStillOffered() throws IOException {
    NavigableSet<String> lines = new TreeSet<>();
    outline(CommandLine.Model.CommandSpec.forAnnotatedObject(DeckleCommand.class), lines);
    Promised.assertKeeps(Checkout.HOME.resolve("studio/src/test/frozen/commands.txt"), lines);
  }

  private static void outline(CommandLine.Model.CommandSpec command, Set<String> lines) {
    lines.add(command.qualifiedName());
    command.options().stream()
        .flatMap(option -> Arrays.stream(option.names()))
        .forEach(flag -> lines.add(command.qualifiedName() + " " + flag));
    command.subcommands().values().forEach(each -> outline(each.getCommandSpec(), lines));
  }
}
