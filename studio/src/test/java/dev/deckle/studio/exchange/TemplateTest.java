package dev.deckle.studio.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.appearance.TrialValues;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.menu.MenuPage;
import dev.deckle.shared.menu.MenuView;
import dev.deckle.shared.menu.Setting;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.screen.shown.Layer;
import dev.deckle.shared.strings.Language;
import dev.deckle.shared.validation.StringChecks;
import dev.deckle.studio.process.Installation;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TemplateTest {
  @TempDir Path scratch;

  @Test
  void aNewGameHasItsOwnNameOnItsTitleScreenInEveryLanguage() {
    for (Template template : Template.all(Installation.current())) {
      ProjectFolder folder = template.createAt(scratch.resolve(template.name()), "Moth");
      Project project = folder.saved();
      for (Language language : project.languages()) {
        assertThat(
                Layer.texts(
                    List.of(
                        MenuView.preview(
                            MenuPage.TITLE,
                            Setting.Tab.GENERAL,
                            project,
                            new TrialValues(project, language.tag())))))
            .as("%s in %s", template.name(), language.tag())
            .contains("Moth");
      }
      assertThat(new StringChecks(folder.models()).of(project)).isEmpty();
    }
  }
}
