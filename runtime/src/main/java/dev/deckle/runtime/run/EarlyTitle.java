package dev.deckle.runtime.run;

import dev.deckle.runtime.game.Focus;
import dev.deckle.runtime.save.Saves;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.menu.MenuPage;
import dev.deckle.shared.menu.MenuView;
import dev.deckle.shared.project.Dubbing;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.ProjectValues;
import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.screen.ButtonWidget;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.screen.paint.Artwork;
import dev.deckle.shared.screen.paint.Supplies;
import dev.deckle.shared.screen.shown.ListItem;
import dev.deckle.shared.screen.shown.LiveValues;
import dev.deckle.shared.screen.shown.Shown;
import dev.deckle.shared.screen.shown.ShownScreen;
import dev.deckle.shared.strings.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The title screen, worked out with no game, so that it can be shown while the level loads.
 *
 * @param backdrop stands in for the world
 */
public record EarlyTitle(ShownScreen screen, Supplies supplies, Colour backdrop, double textSize) {

  /**
   * A panel that shows what only the game knows, such as a score, is left out. Empty where that has
   * a button.
   */
  public static Optional<EarlyTitle> of(
      Project project, Artwork files, Saves saves, String languageTag) {
    Texts texts = project.texts(languageTag);
    Screen title = MenuPage.TITLE.screen(project);
    List<Shown> known = new ArrayList<>();
    for (Widget widget : title.widgets()) {
      NoGame values = new NoGame(project, texts);
      Screen part = Descriptor.with(title, "widgets", List.of(widget));
      ShownScreen shown = MenuView.title(part, project, values, saves.game().isBegun());
      if (!values.asked) {
        known.addAll(shown.widgets());
      } else if (part.allWidgets().anyMatch(each -> each.kind() instanceof ButtonWidget)) {
        return Optional.empty();
      }
    }
    return Optional.of(
        new EarlyTitle(
            new Focus().mark(new ShownScreen(title, known, "", false)),
            Dubbing.of(project, languageTag).supplies(files, texts.language().tag()),
            project.find(saves.game().levelIn(project), Level.class).orElseThrow().sky().horizon(),
            saves.settings().textSize()));
  }

  /** Notes any question that needs a game. */
  private static final class NoGame extends ProjectValues {
    boolean asked;

    NoGame(Project project, Texts texts) {
      super(project, texts, new LiveValues());
    }

    @Override
    protected boolean isWon(Id level) {
      return unknown(false);
    }

    @Override
    protected List<ListItem> party() {
      return unknown(List.of());
    }

    @Override
    public Object value(Expression expression, ListItem item) {
      return unknown(0.0);
    }

    @Override
    public boolean holds(Condition condition, ListItem item) {
      return unknown(false);
    }

    @Override
    public Optional<Object> placeholder(String name, ListItem item) {
      return unknown(Optional.empty());
    }

    private <T> T unknown(T standIn) {
      asked = true;
      return standIn;
    }
  }
}
