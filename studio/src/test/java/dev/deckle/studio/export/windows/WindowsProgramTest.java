package dev.deckle.studio.export.windows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WindowsProgramTest {
  @TempDir Path scratch;

  private static BufferedImage redOnTop(int size) {
    BufferedImage icon = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
    icon.setRGB(0, 0, 0x80ff0000);
    return icon;
  }

  private LoadedProgram branded(String name, String version) throws IOException {
    Path file = Files.write(scratch.resolve("game.exe"), LoadedProgram.specimen());
    WindowsProgram.brand(file, name, version, WindowsProgramTest::redOnTop);
    return new LoadedProgram(Files.readAllBytes(file));
  }

  private static ByteBuffer numbers(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  @Test
  void theCodeAndItsRelocationsAreUnchanged() throws IOException {
    LoadedProgram before = new LoadedProgram(LoadedProgram.specimen());
    LoadedProgram after = branded("Yard", "1.0");
    assertThat(after.code()).isEqualTo(before.code());
    assertThat(after.relocations()).isNotEmpty().isEqualTo(before.relocations());
  }

  @Test
  void theIconIsThereInEachSizeAndTheRightWayUp() throws IOException {
    LoadedProgram program = branded("Yard", "1.0");
    ByteBuffer group = numbers(program.resource(14, 1));
    Map<Integer, byte[]> pictures = new HashMap<>();
    for (int row = 6; row < group.capacity(); row += 14) {
      byte[] picture = program.resource(3, group.getShort(row + 12));
      assertThat(picture).hasSize(group.getInt(row + 8));
      pictures.put((int) group.get(row), picture);
    }
    assertThat(pictures).containsKeys(16, 32, 48).hasSize(group.getShort(4));
    assertThat(numbers(pictures.get(16)).getInt(40 + 15 * 16 * 4)).isEqualTo(0x80ff0000);
    BufferedImage largest = ImageIO.read(new ByteArrayInputStream(pictures.get(0)));
    assertThat(largest.getWidth()).isEqualTo(256);
    assertThat(largest.getRGB(0, 0)).isEqualTo(0x80ff0000);
  }

  @org.junit.jupiter.params.ParameterizedTest
  @org.junit.jupiter.params.provider.CsvSource({
    "1.2.3.4.5, 1.2.3.4",
    "v0.3 beta 2, 0.3.0.0",
    "'', 0.0.0.0",
    "demo, 0.0.0.0",
    "20261231000000000000000.7, 65535.7.0.0"
  })
  void theVersionIsGivenAsWrittenAndAsFourNumbers(String written, String four) throws IOException {
    byte[] version = branded("工房の庭", written).resource(16, 1);
    ByteBuffer fields = numbers(version);
    assertThat((int) fields.getShort(0)).isEqualTo(version.length);
    assertThat(fields.getInt(40)).isEqualTo(0xfeef04bd);
    assertThat(
            IntStream.of(50, 48, 54, 52)
                .mapToObj(at -> Integer.toString(fields.getChar(at)))
                .collect(Collectors.joining(".")))
        .isEqualTo(four);
    assertThat(new String(version, StandardCharsets.UTF_16LE))
        .containsPattern("ProductName\0+工房の庭\0")
        .containsPattern("ProductVersion\0+" + Pattern.quote(written) + "\0");
  }

  @Test
  void theManifestAsksForUtf8() throws Exception {
    byte[] manifest = branded("Yard", "1.0").resource(24, 1);
    assertThat(
            javax.xml.parsers.DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(manifest))
                .getElementsByTagName("activeCodePage")
                .item(0)
                .getTextContent())
        .isEqualTo("UTF-8");
  }

  @Test
  void aLauncherThatIsCutShortIsRefused() throws IOException {
    Path file =
        Files.write(scratch.resolve("game.exe"), Arrays.copyOf(LoadedProgram.specimen(), 5000));
    assertThatThrownBy(
            () -> WindowsProgram.brand(file, "Yard", "1.0", WindowsProgramTest::redOnTop))
        .isInstanceOf(IOException.class)
        .hasMessageContaining("damaged");
  }
}
