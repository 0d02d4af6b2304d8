package dev.deckle.studio.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Checkout;
import dev.deckle.shared.io.Folders;
import dev.deckle.studio.process.Installation;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@org.junit.jupiter.api.condition.EnabledOnOs(
    value = org.junit.jupiter.api.condition.OS.LINUX,
    architectures = "amd64")
class PlayerImageTest {
  private static final Path INSTALLERS = Checkout.HOME.resolve("installers");

  /** What every desktop has: the C and C++ runtimes, and X11. */
  private static final String OF_THE_SYSTEM =
      "(ld-linux.*|lib(c|m|dl|rt|pthread|gcc_s|stdc\\+\\+|X11|Xext|Xi|Xrender|Xtst))\\.so.*";

  @TempDir Path scratch;

  private static Path image() throws Exception {
    PlayerImage image =
        new PlayerImage(
            Installation.current(), Target.LINUX, Path.of(System.getProperty("java.home")));
    image.build();
    return image.folder().resolve("data");
  }

  /**
   * Runs some shell with the functions of pinned.sh, an empty cache, and a stand-in for micromamba
   * that "fetches" a text.
   */
  private Checkout.Result fetching(String served, String commands) throws Exception {
    String sum =
        HexFormat.of()
            .formatHex(MessageDigest.getInstance("SHA-256").digest("whole".getBytes(UTF_8)));
    Files.writeString(scratch.resolve("pinned.txt"), "linux-64 thing 1.0 h0 " + sum + "\n");
    String script =
        """
        set -euo pipefail
        installers=$PWD
        source "$0/system.sh"
        source "$0/pinned.sh"
        micromamba() {
          echo fetched >>asked
          mkdir -p "$CONDA_PKGS_DIRS/thing-1.0-h0"
          sleep 0.2
          printf %s "$SERVED" | tee "$CONDA_PKGS_DIRS/thing-1.0-h0/content" >"$CONDA_PKGS_DIRS/thing-1.0-h0.conda"
        }
        """;
    ProcessBuilder shell =
        new ProcessBuilder("bash", "-c", script + commands, INSTALLERS.toString())
            .directory(scratch.toFile());
    shell
        .environment()
        .putAll(Map.of("XDG_CACHE_HOME", scratch.resolve("cache").toString(), "SERVED", served));
    return Checkout.run(shell);
  }

  @Test
  void aBrokenDownloadIsThrownAwayAndTwoAtOnceThenFetchOnce() throws Exception {
    Checkout.Result broken = fetching("who", "fetch linux-64 thing");

    assertThat(broken.exit()).isOne();
    assertThat(broken.err()).contains("not the pinned one");
    assertThat(scratch.resolve("cache/deckle/packages")).isEmptyDirectory();

    Files.delete(scratch.resolve("asked"));
    Checkout.Result both =
        fetching(
            "whole",
            "fetch linux-64 thing & fetch linux-64 thing; wait $!; cat \"$(package_folder linux-64 thing)/content\"");

    assertThat(both.out()).as(both.err()).isEqualTo("whole");
    assertThat(scratch.resolve("asked")).hasContent("fetched");
  }

  @Test
  void withNoMicromambaBothCuresAreNamed() throws Exception {
    Checkout.Result result =
        fetching(
            "",
            """
        unset -f micromamba
        mkdir bin && cp "$(command -v tr)" "$(command -v sed)" "$(command -v awk)" bin
        PATH=$PWD/bin need_fetchable linux-64 thing
        """);

    assertThat(result.exit()).isOne();
    assertThat(result.err()).contains("Install micromamba", "--jdk");
  }

  @Test
  void aLibraryWithNoNoticeIsRefused() throws Exception {
    Checkout.Result result =
        Checkout.run(
            new ProcessBuilder(
                INSTALLERS.resolve("notices").toString(),
                scratch.toString(),
                "lib/picocli-9.jar",
                "lib/stranger-1.0.jar"));

    assertThat(result.exit()).isOne();
    assertThat(result.err()).contains("stranger-1.0.jar").doesNotContain("picocli");
  }

  @Test
  void everyJarHasItsNoticeAndOnlyNativeCodeForLinux() throws Exception {
    Path data = image();
    String notices = Files.readString(data.resolve("licences/NOTICES.txt"));
    List<String> natives = new ArrayList<>();
    for (File jar : data.resolve("lib").toFile().listFiles()) {
      assertThat(notices + "deckle-runtime.jar").contains(jar.getName());
      try (java.util.zip.ZipFile zip = new java.util.zip.ZipFile(jar)) {
        zip.stream()
            .map(java.util.zip.ZipEntry::getName)
            .filter(name -> name.matches(".*\\.(so|dll|dylib|jnilib)"))
            .forEach(natives::add);
      }
    }

    assertThat(natives)
        .isNotEmpty()
        .allMatch(name -> name.matches("(native/)?linux/(x64|x86_64)/.*"));
    assertThat(data.resolve("licences/java/java.base/ASSEMBLY_EXCEPTION")).isRegularFile();
    assertThat(data.resolve("licences/LGPL-3.0.txt"))
        .content(UTF_8)
        .contains("LESSER GENERAL PUBLIC LICENSE");
  }

  @Test
  void javaBringsEveryLibraryThatADesktopMayLack() throws Exception {
    Path lib = image().resolve("java/lib");
    List<String> command =
        new ArrayList<>(
            List.of("readelf", "--dynamic", lib.resolve("server/libjvm.so").toString()));
    Stream.of(lib.toFile().listFiles())
        .map(File::toString)
        .filter(file -> file.contains(".so"))
        .forEach(command::add);

    List<String> needed =
        Pattern.compile("\\(NEEDED\\).*\\[(.*)]")
            .matcher(Checkout.run(new ProcessBuilder(command)).out())
            .results()
            .map(found -> found.group(1))
            .toList();

    assertThat(needed)
        .contains("libjvm.so")
        .allMatch(
            name ->
                name.matches(OF_THE_SYSTEM)
                    || name.equals("libjvm.so")
                    || Files.exists(lib.resolve(name)));
  }

  @Test
  void theArchiveOfClassesServesACopyWithOtherFileTimes() throws Exception {
    Path data = image();

    Folders.copy(data.resolve("lib"), scratch.resolve("lib"));
    Files.setLastModifiedTime(
        scratch.resolve("lib/deckle-runtime.jar"), FileTime.fromMillis(1_000_000_000_000L));

    Checkout.Result result =
        Checkout.run(
            new ProcessBuilder(
                    data.resolve("java/bin/java").toString(),
                    "@" + data.resolve("java.options"),
                    "@" + data.resolve("classes.options"),
                    "-XX:SharedArchiveFile=" + data.resolve("classes.jsa"),
                    "-Xlog:class+load",
                    "dev.deckle.runtime.app.PlayerMain",
                    "--help")
                .directory(scratch.toFile()));

    assertThat(result.out().lines().filter(line -> line.contains("app.PlayerMain source")))
        .singleElement()
        .asString()
        .endsWith("shared objects file");
  }
}
