package dev.deckle.studio.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.appearance.Appearance;
import dev.deckle.shared.appearance.Appearances;
import dev.deckle.shared.appearance.TrialValues;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.menu.MenuPage;
import dev.deckle.shared.menu.MenuView;
import dev.deckle.shared.menu.Setting;
import dev.deckle.shared.problem.Problem;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.shown.Layer;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.validation.StringChecks;
import dev.deckle.studio.exchange.Template;
import dev.deckle.studio.process.Installation;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MenuStringsTest {
  @TempDir Path scratch;

  @Test
  void theMenusWordsBecomeStringsThatAnyLanguageCanTranslate() {
    ProjectFolder folder =
        Template.all(Installation.current()).get(0).createAt(scratch.resolve("game"), "Game");
    Project project =
        StringEdits.addMenuStrings(
            StringEdits.addLanguage(StringEdits.addLanguage(folder.saved(), "de"), "cs"));
    assertThat(StringEdits.addMenuStrings(project)).isEqualTo(project);
    folder.save(project);
    assertThat(new ProjectFolder(folder.root()).saved()).isEqualTo(project);
    StringKey quit =
        project.stringKeys().stream()
            .filter(key -> key.name().equals("menu.command.quit"))
            .findFirst()
            .orElseThrow();
    assertThat(project.language("de").text(Ref.to(quit))).contains("Beenden");
    assertThat(project.language("cs").texts()).isEmpty();

    project = StringEdits.setText(project, "cs", Ref.to(quit), "Konec");
    project = StringEdits.setText(project, "en", Ref.to(quit), "Leave");
    project = StringEdits.addLanguage(project.with(Names.renamed(quit, "bye")), "sv");
    assertThat(title(project, "cs")).contains("Konec", "New game");
    assertThat(title(project, "en")).contains("Leave");
    assertThat(title(project, "sv"))
        .as("Deckle's Swedish before the game's English")
        .contains("Avsluta");
    assertThat(new Appearances().of(project, quit))
        .extracting(Appearance::name)
        .contains("Title screen");
    assertThat(new StringChecks(folder.models()).of(project))
        .extracting(Problem::message)
        .allMatch(message -> message.matches("The translation is (missing|outdated).*"));
  }

  private static List<String> title(Project project, String tag) {
    return Layer.texts(
        List.of(
            MenuView.preview(
                MenuPage.TITLE, Setting.Tab.GENERAL, project, new TrialValues(project, tag))));
  }
}
