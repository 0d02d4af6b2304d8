package dev.deckle.studio.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Checkout;
import dev.deckle.shared.Widgets;
import dev.deckle.shared.Yard;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.Framing;
import dev.deckle.shared.screen.TextWidget;
import dev.deckle.shared.strings.StringKey;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.Shape;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class InContextTest {
  @TempDir Path scratch;

  @Test
  void theRealScreenFollowsTheTypingAndIsSeenInAllLanguages() throws Exception {
    Yard yard = new Yard();
    Ref<StringKey> go = yard.string("go", "en", "Go", "sv", "Gå", "th", "ไป");
    yard.put(Yard.with(yard.project.settings(), "translations", List.of("sv", "th")));
    yard.put(
        Widgets.hud(
            Widgets.widget(
                "Start",
                new TextWidget(Widgets.saying(go)),
                "framing",
                new Framing().fixed(60, 40))));
    ProjectFolder folder = yard.saveTo(scratch.resolve("game"));

    try (StudioDriver studio = new StudioDriver(scratch.resolve("settings"))) {
      studio.openStrings(folder.root());
      studio.click("Swedish", "Gå");
      studio.find("HUD › Start");
      Node picture = studio.find("#context-picture");
      studio.until("the widget is pointed out", () -> picture.lookup(".carrier") != null);

      studio.type("WWWW");
      studio.until("the widget overflows", () -> picture.lookup(".spill") != null);
      assertThat(studio.project().language("sv").text(go))
          .as("nothing has been kept yet")
          .contains("Gå");

      studio.click("#all-languages");
      studio.find("1 text overflows");
      studio.find("no font has ไ ป");

      assertThat(StudioDriver.ask(InContextTest::inkOfWrappedHebrew))
          .as("no word is drawn on two lines")
          .isLessThanOrEqualTo(100);
    }
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aMachineWithNoFontsOfItsOwnHasJapaneseKoreanArabicAndHebrewForTheStudio() throws Exception {
    Files.writeString(
        scratch.resolve("fonts.conf"),
        "<fontconfig><cachedir>" + scratch + "</cachedir></fontconfig>");
    for (String letters : List.of("3042 65e5 d55c", "627 5d0 41 2e")) {
      ProcessBuilder search =
          new ProcessBuilder("fc-list", ":fontformat=TrueType:charset=" + letters, "file");
      search.environment().put("FONTCONFIG_PATH", scratch.toString());
      search
          .environment()
          .put(
              "FONTCONFIG_FILE",
              Checkout.HOME.resolve("installers/linux/studio-fonts.conf").toString());

      assertThat(new String(search.start().getInputStream().readAllBytes(), UTF_8))
          .contains("deckle/fonts/");
    }
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void amongAMachinesOwnFontsTheStudioStillFallsBackOnOneWithJapanese() throws Exception {
    ProcessBuilder list =
        new ProcessBuilder(
            "fc-match", "--sort", "--format=%{fontformat} %{lang}\n", "sans:regular:roman:lang=en");
    list.environment()
        .put(
            "FONTCONFIG_FILE",
            Checkout.HOME.resolve("installers/linux/studio-fonts.conf").toString());
    List<String> first =
        new String(list.start().getInputStream().readAllBytes(), UTF_8).lines().limit(100).toList();

    assertThat(first).anyMatch(font -> font.matches("TrueType .*\\bja\\b.*"));
  }

  private static double inkOfWrappedHebrew() {
    Text text = new Text("שלום עולם ".repeat(8));
    text.setFont(Font.font("Deckle Right To Left", 13));
    text.setWrappingWidth(100);
    return Shape.union(text, new Rectangle()).getBoundsInLocal().getWidth();
  }
}
