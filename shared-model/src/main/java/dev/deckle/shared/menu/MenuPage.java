package dev.deckle.shared.menu;

import dev.deckle.shared.project.GameMenus;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Settings;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Label;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.Screen;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The menus that every game has, and the paper that its notes are read on. */
public enum MenuPage {
  @Label("Title screen")
  TITLE("title"),
  @Label("Pause menu")
  PAUSE("pause"),
  @Label("Settings menu")
  SETTINGS("settings"),
  @Label("New game question")
  NEW_GAME("newGame"),
  @Label("Note paper")
  NOTE("note");

  /** In {@link GameMenus}. */
  private final String field;

  MenuPage(String field) {
    this.field = field;
  }

  /** The menu that a screen of the project's stands for, if any. */
  public static Optional<MenuPage> of(Screen screen, Project project) {
    return Arrays.stream(values())
        .filter(
            page -> page.restyled(project).filter(own -> own.id().equals(screen.id())).isPresent())
        .findFirst();
  }

  /** The screen that the project has in place of the built-in one. */
  public Optional<Screen> restyled(Project project) {
    return Descriptor.of(GameMenus.class).field(field).read(project.settings().menus())
            instanceof Ref<?> own
        ? project.find(own.id(), Screen.class)
        : Optional.empty();
  }

  /** The project's own, or else the built-in one in the project's colours. */
  public Screen screen(Project project) {
    return restyled(project)
        .map(own -> Descriptor.with(own, "use", use()))
        .orElseGet(
            () ->
                new BuiltInScreens(
                        project.settings().menus(),
                        name -> new Id((field + name).toLowerCase(Locale.ROOT).replace(" ", "")))
                    .of(this));
  }

  /** The game goes on behind a note. */
  Screen.Use use() {
    return this == NOTE ? Screen.Use.HUD : Screen.Use.MENU;
  }

  /** The built-in screen, with ids of its own. */
  public Screen copy(Project project) {
    return new BuiltInScreens(project.settings().menus(), name -> Id.random()).of(this);
  }

  /** Adds a screen to a project, as this menu. */
  public Project restyle(Project project, Screen screen) {
    Settings settings = project.settings();
    return project
        .with(screen)
        .with(
            Descriptor.with(
                settings, "menus", Descriptor.with(settings.menus(), field, Ref.to(screen))));
  }
}
