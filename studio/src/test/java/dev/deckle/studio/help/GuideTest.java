package dev.deckle.studio.help;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.studio.help.Block.Span;
import dev.deckle.studio.process.Installation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GuideTest {
  @Test
  void everyLinkAndPictureInTheGuidesLeadsSomewhere() {
    List<Guide> guides = Guide.allIn(Installation.current().guides());
    Map<Path, Guide> byFile = new HashMap<>();
    List<String> broken = new ArrayList<>();
    for (Guide guide : guides) {
      for (String link :
          guide.blocks().stream()
              .flatMap(GuideTest::links)
              .filter(link -> !link.contains(":"))
              .toList()) {
        boolean leads =
            guide
                .follow(link)
                .map(
                    spot ->
                        Files.exists(spot.file())
                            && (spot.anchor().isEmpty()
                                || byFile
                                    .computeIfAbsent(spot.file(), Guide::read)
                                    .find(spot.anchor())
                                    .isPresent()))
                .orElseGet(() -> Files.exists(guide.beside(link)));
        if (!leads) {
          broken.add(guide.file().getFileName() + ": " + link);
        }
      }
    }
    assertThat(guides).extracting(Guide::title).contains("Reference");
    assertThat(broken).isEmpty();
  }

  @Test
  void aNumberedStepKeepsItsNumberItsStylesAndItsPicture() {
    assertThat(
            Markdown.read(
                "3. Press **Play**,\n   then `F8`.\n\n   ![The game](game.png)\n4. See [*it*](a.md#b)"))
        .containsExactly(
            new Block.Paragraph(
                1,
                "3.",
                List.of(
                    plain("Press "),
                    new Span("Play", true, false, false, ""),
                    plain(","),
                    plain(" "),
                    plain("then "),
                    new Span("F8", false, false, true, ""),
                    plain("."))),
            new Block.Picture(1, "game.png", "The game"),
            new Block.Paragraph(
                1, "4.", List.of(plain("See "), new Span("it", false, true, false, "a.md#b"))));
  }

  @Test
  void onlyLinksToPagesAreFollowed() {
    Guide guide = new Guide(Path.of("docs/a.md"), "", List.of());
    assertThat(guide.follow("../README.md#limits"))
        .contains(new Guide.Spot(Path.of("README.md"), "limits"));
    assertThat(guide.follow("#top")).contains(new Guide.Spot(Path.of("docs/a.md"), "top"));
    assertThat(guide.follow("https://example.org/b.md")).isEmpty();
    assertThat(guide.follow("project.schema.json")).isEmpty();
  }

  @Test
  void aSearchFindsThePagesWithAllItsWordsAndTheFirstPlaceInOne() {
    String text = "# Glue\n\nIt sticks.\n\n| tool | does |\n| - | - |\n| Brush | Paints it |";
    Guide guide = new Guide(Path.of("glue.md"), text, Markdown.read(text));
    assertThat(guide.mentions("PAINTS glue")).isTrue();
    assertThat(guide.mentions("paints water")).isFalse();
    assertThat(guide.blocks().get(guide.firstMention("PAINTS")).text())
        .isEqualTo("Brush Paints it");
  }

  private static Span plain(String text) {
    return new Span(text, false, false, false, "");
  }

  private static Stream<String> links(Block block) {
    if (block instanceof Block.Picture picture) {
      return Stream.of(picture.link());
    }
    Stream<Span> spans =
        block instanceof Block.Paragraph paragraph
            ? paragraph.spans().stream()
            : block instanceof Block.Row row
                ? row.cells().stream().flatMap(List::stream)
                : Stream.empty();
    return spans.map(Span::link).filter(link -> !link.isEmpty());
  }
}
