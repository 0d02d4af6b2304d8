package dev.deckle.runtime.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.runtime.save.Saves;
import dev.deckle.shared.Yard;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.menu.MenuPage;
import dev.deckle.shared.rule.Compare;
import dev.deckle.shared.screen.ButtonWidget;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.screen.shown.Shown;
import dev.deckle.shared.screen.shown.ShownScreen;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EarlyTitleTest {
  @TempDir Path scratch;
  private final Yard yard = new Yard();

  @Test
  void itIsTheTitleThatFollowsWithAndWithoutASave() throws Exception {
    ProjectFolder folder = yard.saveTo(scratch.resolve("project"));
    List<ShownScreen> titles = new ArrayList<>();
    for (int start = 0; start < 2; start++) {
      try (Saves saves = new Saves(scratch.resolve("save"));
          Run run = Run.resuming(folder.saved(), folder.models(), saves, null, "en", 1)) {
        titles.add(
            EarlyTitle.of(folder.saved(), folder.models(), saves, "en").orElseThrow().screen());
        run.openTitle();
        assertThat(run.menus().shown()).contains(titles.get(start));
        run.hurry(2);
      }
    }
    assertThat(titles).doesNotHaveDuplicates();
  }

  @Test
  void aPanelWithAConditionComesLaterAndAButtonWithOneMakesTheTitleWait() throws Exception {
    ProjectFolder folder = yard.saveTo(scratch.resolve("project"));
    Widget plain = new Widget();
    Widget score = Yard.with(new Widget(), "shownIf", List.of(new Compare()));
    try (Saves saves = new Saves(scratch.resolve("save"))) {
      assertThat(titleOf(folder, saves, plain, score).orElseThrow().screen().all())
          .extracting(Shown::widget)
          .containsExactly(plain);
      assertThat(titleOf(folder, saves, plain, score.with("kind", new ButtonWidget()))).isEmpty();
    }
  }

  private static Optional<EarlyTitle> titleOf(
      ProjectFolder folder, Saves saves, Widget... widgets) {
    return EarlyTitle.of(
        MenuPage.TITLE.restyle(
            folder.saved(), Yard.with(new Screen(), "widgets", List.of(widgets))),
        folder.models(),
        saves,
        "en");
  }
}
