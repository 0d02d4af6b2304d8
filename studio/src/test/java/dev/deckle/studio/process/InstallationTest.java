package dev.deckle.studio.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deckle.shared.Checkout;
import dev.deckle.shared.io.Folders;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.studio.exchange.Template;
import dev.deckle.studio.export.PlayerImage;
import dev.deckle.studio.export.Target;
import dev.deckle.studio.play.Plays;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An installed studio, laid out by hand around the checkout's own player. */
class InstallationTest {
  @TempDir Path scratch;
  private Path home;
  private Installation installed;

  @BeforeEach
  void install() throws IOException {
    home = Files.createDirectories(scratch.resolve("Déckle 日本"));
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest
        .getMainAttributes()
        .put(
            Attributes.Name.CLASS_PATH,
            Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .map(entry -> Path.of(entry).toUri().toString())
                .collect(Collectors.joining(" ")));
    new JarOutputStream(Files.newOutputStream(home.resolve("player.jar")), manifest).close();
    Files.copy(
        Installation.current().installers().resolve("player.options"),
        home.resolve("player.options"));
    Files.createDirectories(home.resolve("players/linux-x64"));
    installed = new Installation(home);
  }

  @Test
  void anInstalledStudioPlaysWithNoBuildAndWritesNothingWhereItIs() throws Exception {
    Map<String, String> before = Checkout.files(home);
    ProjectFolder starter = new ProjectFolder(Checkout.samples().get(0));
    assertThat(new Plays(installed, starter, starter.saved()).test(List.of()).playthroughs())
        .isNotEmpty()
        .allMatch(result -> result.passed());
    assertThat(Checkout.files(home)).isEqualTo(before);
    assertThat(installed.classArchives().startsWith(home)).isFalse();
  }

  @Test
  void itExportsWithThePlayersThatItBringsAndRunsNoScript() throws Exception {
    new PlayerImage(installed, Target.LINUX, null).requireObtainable();
    Folders.delete(home.resolve("players"));
    assertThatThrownBy(new PlayerImage(installed, Target.LINUX, null)::requireObtainable)
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("did not come with this Deckle");
  }

  @Test
  void itsSamplesAreOnlyToBeCopiedThoughACheckoutsMayBeEdited() throws IOException {
    Path sample = Files.createDirectories(installed.samples().resolve("yard"));
    Files.writeString(installed.samples().resolve("templates.txt"), "yard\n");
    assertThat(Template.installedAt(sample.resolve("../yard"), installed))
        .contains(new Template("yard", sample));
    assertThat(Template.installedAt(scratch, installed)).isEmpty();
    assertThat(Template.installedAt(Checkout.samples().get(0), Installation.current())).isEmpty();
  }
}
