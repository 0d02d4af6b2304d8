package dev.deckle.studio.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.deckle.shared.Checkout;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DeliveryTest {
  @TempDir Path scratch;

  private Delivery ready(String version) throws Exception {
    Delivery delivery = new Delivery(scratch.resolve("out"), "game-linux-x64");
    delivery.requireRoom();
    delivery.begin();
    Files.writeString(
        Files.createDirectories(delivery.freshFolder().resolve("data")).resolve(version), version);
    Contents.note(delivery.freshFolder());
    GameZip.write(delivery.freshFolder(), "game", delivery.freshZip(), share -> {});
    return delivery;
  }

  private void deliver(String version) throws Exception {
    try (Delivery delivery = ready(version)) {
      delivery.complete();
    }
  }

  @Test
  void aLaterExportReplacesAnEarlierAndSweepsUpAfterAKilledOne() throws Exception {
    deliver("first");
    Files.writeString(scratch.resolve("out/.DS_Store"), "");
    Files.writeString(
        Files.createDirectory(scratch.resolve(".deckle-export-999999999999-1")).resolve("game.zip"),
        "half");
    deliver("second");
    assertThat(Checkout.files(scratch))
        .containsOnlyKeys("game-linux-x64.zip", "out/data/contents.txt", "out/data/second");
  }

  @Test
  void aZipThatCannotBePutInItsPlaceBringsTheEarlierFolderBack() throws Exception {
    deliver("first");
    Map<String, String> before = Checkout.files(scratch);
    try (Delivery delivery = ready("second")) {
      Files.delete(delivery.freshZip());
      assertThatThrownBy(delivery::complete).isInstanceOf(IOException.class);
    }
    assertThat(Checkout.files(scratch)).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(strings = {"out/notes.txt", "out/data/notes.txt", "game-linux-x64.zip"})
  void aFileThatNoExportMadeIsLeftAlone(String file) throws Exception {
    deliver("first");
    Files.writeString(scratch.resolve(file), "mine");
    Map<String, String> before = Checkout.files(scratch);
    assertThatThrownBy(() -> deliver("second"))
        .hasMessageContainingAll(scratch.resolve(file).getFileName().toString(), "left alone");
    assertThat(Checkout.files(scratch)).isEqualTo(before);
  }

  @ParameterizedTest
  @CsvSource({
    "Café Noir!, 1.0, cafe-noir-1.0-linux-x64",
    "Лес 2, 0.3 Beta, лес-2-0.3-beta-linux-x64",
    "Søen i Łódź, 1, søen-i-łódź-1-linux-x64",
    "../.., ../.., game-..-..-linux-x64",
    "Data, '', data-linux-x64"
  })
  void aZipIsNamedForItsGameVersionAndPlatform(String name, String version, String label) {
    assertThat(
            new Branding(
                    name,
                    version,
                    size -> new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB))
                .label(Target.LINUX))
        .isEqualTo(label);
  }
}
