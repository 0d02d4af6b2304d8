package dev.deckle.studio.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.project.Layout;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.strings.Plural;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.StringKeys;
import dev.deckle.shared.strings.Translation;
import dev.deckle.studio.edit.Rewrite;
import dev.deckle.studio.edit.StringEdits;
import dev.deckle.studio.exchange.Template;
import dev.deckle.studio.process.Installation;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.InputMethodEvent;
import javafx.scene.input.InputMethodHighlight;
import javafx.scene.input.InputMethodTextRun;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Translates in the localiser's view, with the real pointer and keys. */
class LocaliserTest {
  @TempDir Path scratch;

  @Test
  void nothingThatIsTypedComposedOrPastedIsLost() throws Exception {
    ProjectFolder folder =
        Template.all(Installation.current()).get(0).createAt(scratch.resolve("game"), "Game");
    StringKey greeting = new StringKey(Id.random(), "greeting", "");
    StringKey gate = new StringKey(Id.random(), "gate", "");
    StringKey coins = new StringKey(Id.random(), "coins", "").with("plural", true);
    Project project = folder.saved();
    project =
        StringEdits.addLanguage(project, "pl")
            .with(
                Layout.STRING_KEYS,
                new StringKeys(
                    Stream.concat(Stream.of(greeting, gate, coins), project.stringKeys().stream())
                        .toList()));
    folder.save(
        new Rewrite(project)
            .type(greeting, "en", Map.of(Plural.OTHER, "Hello {name}"))
            .type(gate, "en", Map.of(Plural.OTHER, "Gate"))
            .type(coins, "en", Map.of(Plural.ONE, "A coin", Plural.OTHER, "Coins"))
            .done());

    try (StudioDriver studio = new StudioDriver(scratch.resolve("settings"))) {
      Function<StringKey, Translation> polish =
          key -> studio.project().language("pl").translation(Ref.to(key));
      studio.click("Open the strings only", "Open project…");
      studio.enter("#folder", folder.root());
      studio.find("#strings");
      studio.settle();
      assertThat(studio.shows("#scene")).isFalse();
      studio.click("Polish", "Unfinished");
      studio.type("Hej ");
      studio.find("It lacks {name}, which the source has. Put it in.");
      studio.keys(KeyCode.CONTROL, KeyCode.DIGIT1);
      studio.click("Gate");
      assertThat(polish.apply(greeting).text()).isEqualTo("Hej {name}");
      assertThat(studio.shows("Hej {name}")).as("a finished row stays listed").isTrue();

      studio.keys(KeyCode.TAB);
      compose(studio, "も", "");
      studio.keys(KeyCode.ENTER);
      compose(studio, "", "門");
      studio.keys(KeyCode.CONTROL, KeyCode.S);
      studio.settle();
      studio.type("x");
      studio.keys(KeyCode.ESCAPE);
      assertThat(polish.apply(gate).text()).isEqualTo("門");
      assertThat(new ProjectFolder(folder.root()).saved()).isEqualTo(studio.project());

      studio.keys(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.DOWN);
      studio.type("a");
      studio.find("Few: 2, 3, 4, 22");
      studio.keys(KeyCode.TAB);
      studio.type("b");
      studio.keys(KeyCode.CONTROL, KeyCode.ENTER);
      assertThat(polish.apply(coins).texts()).isEqualTo(Map.of(Plural.ONE, "a", Plural.FEW, "b"));

      studio.keys(KeyCode.CONTROL, KeyCode.HOME);
      studio.keys(KeyCode.DOWN);
      studio.keys(KeyCode.DOWN);
      studio.keys(KeyCode.ENTER);
      studio.keys(KeyCode.TAB);
      studio.keys(KeyCode.CONTROL, KeyCode.B);
      studio.keys(KeyCode.CONTROL, KeyCode.ENTER);
      assertThat(polish.apply(coins).texts())
          .as("copying the source spares the other forms")
          .containsEntry(Plural.ONE, "a")
          .containsEntry(Plural.FEW, "Coins");

      Project typed = studio.project();
      studio.keys(KeyCode.CONTROL, KeyCode.HOME);
      StudioDriver.ask(
          () ->
              Clipboard.getSystemClipboard()
                  .setContent(Map.of(DataFormat.PLAIN_TEXT, "\"Dwie\r\nlinie\"\r\n007\r\n")));
      studio.keys(KeyCode.CONTROL, KeyCode.V);
      assertThat(Stream.of(greeting, gate).map(polish).map(Translation::text))
          .containsExactly("Dwie\nlinie", "007");
      studio.keys(KeyCode.CONTROL, KeyCode.Z);
      assertThat(studio.project()).isEqualTo(typed);

      studio.type("z");
      studio.keys(KeyCode.CONTROL, KeyCode.Q);
      studio.find("Save your changes?");
      assertThat(polish.apply(greeting).text()).isEqualTo("z");
    }
  }

  /** Sends what an input method would, since a test display has none. */
  private static void compose(StudioDriver studio, String underway, String done) {
    Node table = studio.find("#strings");
    StudioDriver.ask(
        Executors.callable(
            () ->
                table
                    .getScene()
                    .getFocusOwner()
                    .fireEvent(
                        new InputMethodEvent(
                            InputMethodEvent.INPUT_METHOD_TEXT_CHANGED,
                            underway.isEmpty()
                                ? List.of()
                                : List.of(
                                    new InputMethodTextRun(
                                        underway, InputMethodHighlight.UNSELECTED_RAW)),
                            done,
                            0))));
  }
}
