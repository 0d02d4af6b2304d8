package dev.deckle.studio.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Checkout;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MacGameTest {
  @TempDir Path game;

  @Test
  void theBundleHoldsAllThatItsLauncherAndItsPropertiesName() throws Exception {
    Files.copy(Checkout.HOME.resolve("installers/macos/launcher.sh"), game.resolve("launcher"));
    Files.createDirectories(game.resolve("data/project"));
    Files.writeString(
        Files.createDirectories(game.resolve("data/licences")).resolve("NOTICES.txt"), "Notices");

    String launcher =
        new MacGame()
            .finish(
                game,
                new Branding(
                    "Cut & <Glue>",
                    "1.2",
                    side -> new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB)));

    Path contents = game.resolve(launcher).getParent().getParent();
    org.w3c.dom.Document properties =
        javax.xml.parsers.DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(contents.resolve("Info.plist").toFile());
    javax.xml.xpath.XPath path = javax.xml.xpath.XPathFactory.newInstance().newXPath();
    String value = "//key[.='CFBundle%s']/following-sibling::string[1]";
    assertThat(path.evaluate(value.formatted("Name"), properties)).isEqualTo("Cut & <Glue>");
    assertThat(
            contents
                .resolve("MacOS")
                .resolve(path.evaluate(value.formatted("Executable"), properties)))
        .content(UTF_8)
        .contains("-XstartOnFirstThread");
    byte[] icon =
        Files.readAllBytes(
            contents
                .resolve("Resources")
                .resolve(path.evaluate(value.formatted("IconFile"), properties)));
    assertThat(ByteBuffer.wrap(icon).getInt(4)).isEqualTo(icon.length);
    assertThat(ImageIO.read(new ByteArrayInputStream(icon, 16, icon.length)).getWidth())
        .isEqualTo(512);
    assertThat(contents.resolve("Resources/project")).isDirectory();
    assertThat(game.resolve("data/licences/NOTICES.txt")).hasContent("Notices");
  }
}
