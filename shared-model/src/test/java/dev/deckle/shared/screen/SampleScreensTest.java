package dev.deckle.shared.screen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deckle.shared.Checkout;
import dev.deckle.shared.appearance.TrialValues;
import dev.deckle.shared.io.ProjectFolder;
import dev.deckle.shared.menu.MenuView;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.screen.layout.Enlarger;
import dev.deckle.shared.screen.layout.Navigation;
import dev.deckle.shared.screen.layout.Placed;
import dev.deckle.shared.screen.layout.ScreenLayout;
import dev.deckle.shared.screen.paint.Supplies;
import dev.deckle.shared.screen.shown.Layer;
import dev.deckle.shared.screen.shown.LiveValues;
import dev.deckle.shared.screen.shown.Shown;
import dev.deckle.shared.screen.shown.ShownScreen;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The samples' own screens, as a player with a gamepad or poor sight has them. */
class SampleScreensTest {
  static List<Path> samples() throws IOException {
    return Checkout.samples();
  }

  private static ShownScreen shown(Screen screen, Project project, String language) {
    return MenuView.preview(
        screen, project, new TrialValues(project, language, Map.of(), new LiveValues(), false));
  }

  @ParameterizedTest
  @MethodSource("samples")
  void theFourDirectionsLeadFromEveryButtonOfAMenuToEveryOther(Path sample) {
    Project project = new ProjectFolder(sample).saved();
    for (Screen screen :
        project.all(Screen.class).stream().filter(each -> each.use() == Screen.Use.MENU).toList()) {
      ShownScreen menu = shown(screen, project, "en");
      List<String> buttons = menu.all().filter(Shown::isUsable).map(Shown::key).toList();
      for (String first : buttons) {
        assertThat(reached(menu, first))
            .as(screen.name())
            .containsExactlyInAnyOrderElementsOf(buttons);
      }
    }
  }

  private static List<String> reached(ShownScreen menu, String first) {
    List<String> reached = new ArrayList<>(List.of(first));
    for (int i = 0; i < reached.size(); i++) {
      for (int way : List.of(-1, 1)) {
        Stream.of(
                Navigation.from(menu, reached.get(i), way, 0),
                Navigation.from(menu, reached.get(i), 0, way))
            .filter(key -> !reached.contains(key))
            .forEach(reached::add);
      }
    }
    return reached;
  }

  @ParameterizedTest
  @MethodSource("samples")
  void theLargestTextCutsNothingOff(Path sample) {
    ProjectFolder folder = new ProjectFolder(sample);
    Project project = folder.saved();
    Supplies supplies = project.supplies(folder.models(), "de");
    for (Screen screen :
        project.all(Screen.class).stream()
            .filter(each -> each.width() == Screen.USUAL_WIDTH)
            .toList()) {
      ShownScreen shown = shown(screen, project, "de");
      ScreenLayout larger = new Enlarger(1.5).layOut(shown, 1280, 720, supplies, Map.of());
      assertThat(larger.overflowing()).as(screen.name()).isEmpty();
      if (!Layer.texts(List.of(shown)).isEmpty()) {
        assertThat(letters(larger))
            .as(screen.name())
            .isGreaterThan(1.1 * letters(ScreenLayout.of(shown, supplies)));
      }
    }
  }

  private static double letters(ScreenLayout layout) {
    return layout.scale() * layout.placed().stream().mapToDouble(Placed::textSize).sum();
  }
}
