package dev.deckle.shared.menu;

import dev.deckle.shared.project.Project;
import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.rule.Quit;
import dev.deckle.shared.rule.Restart;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.ButtonWidget;
import dev.deckle.shared.screen.Legend;
import dev.deckle.shared.screen.ListWidget;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.SliderWidget;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.screen.WidgetKind;
import dev.deckle.shared.screen.WorkMenus;
import dev.deckle.shared.screen.shown.ListItem;
import dev.deckle.shared.screen.shown.ScreenValues;
import dev.deckle.shared.screen.shown.Shown;
import dev.deckle.shared.screen.shown.ShownScreen;
import dev.deckle.shared.strings.Filling;
import dev.deckle.shared.strings.StringKey;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One of the menus at one moment. It fills in what is the menu's own, and leaves whatever a
 * designer has added to the game's values.
 *
 * @param canContinue whether the player has got anywhere in the game
 */
public record MenuView(
    Project project,
    ScreenValues game,
    MenuPage page,
    Setting.Tab tab,
    List<Row> rows,
    boolean canContinue)
    implements ScreenValues {
  /** Of its solidity, what a tab or an option that is not the current one keeps. */
  private static final double UNMARKED = 0.3;

  private static final List<Setting.Tab> TABS = List.of(Setting.Tab.values());

  /** These stand where an item has its level, and tell the menus' lists from a designer's. */
  private static final Id LINE = new Id("line");

  private static final Id TAB = new Id("tab");

  /**
   * A screen as the studio shows it: filled in as a menu, if it stands for one. The settings have
   * two tabs' lines, so that every kind of control is there to be styled.
   */
  public static ShownScreen preview(Screen screen, Project project, ScreenValues values) {
    return MenuPage.of(screen, project)
        .map(
            page ->
                new MenuView(
                        project,
                        values,
                        page,
                        Setting.Tab.GENERAL,
                        sample(screen, project, values, Setting.Tab.GENERAL, Setting.Tab.SOUND),
                        true)
                    .show(screen))
        .orElseGet(() -> ShownScreen.of(screen, values));
  }

  /** The title, as a player finds it. */
  public static ShownScreen title(
      Screen screen, Project project, ScreenValues values, boolean canContinue) {
    return new MenuView(
            project, values, MenuPage.TITLE, Setting.Tab.GENERAL, List.of(), canContinue)
        .show(screen);
  }

  /** A menu as the project has it, with the settings open at one tab. */
  public static ShownScreen preview(
      MenuPage page, Setting.Tab tab, Project project, ScreenValues values) {
    Screen screen = page.screen(project);
    return new MenuView(project, values, page, tab, sample(screen, project, values, tab), true)
        .show(screen);
  }

  /** Worth asking first, since finding which settings a game uses reads all its objects. */
  static boolean listsSettings(Screen screen) {
    return screen
        .allWidgets()
        .anyMatch(
            widget ->
                widget.kind() instanceof ListWidget list && list.each() == ListWidget.Each.SETTING);
  }

  private static List<Row> sample(
      Screen screen, Project project, ScreenValues values, Setting.Tab... tabs) {
    if (!listsSettings(screen)) {
      return List.of();
    }
    Rows rows =
        new Rows(
            project,
            project.texts(values.languageTag()),
            PlayerSettings.NONE,
            Machine.PLAIN,
            null,
            null);
    return Stream.of(tabs).flatMap(tab -> rows.of(tab).stream()).toList();
  }

  ShownScreen show(Screen screen) {
    return new ShownScreen(screen, fitted(ShownScreen.of(screen, this).widgets()), "", false);
  }

  /** The line that a repeat of the list of settings stands for. */
  Optional<Row> rowOf(ListItem item) {
    return item.level().equals(LINE) ? Optional.of(rows.get(item.number() - 1)) : Optional.empty();
  }

  Optional<Setting.Tab> tabOf(ListItem item) {
    return item.level().equals(TAB) ? Optional.of(TABS.get(item.number() - 1)) : Optional.empty();
  }

  private List<Shown> fitted(List<Shown> all) {
    return all.stream()
        .filter(this::belongs)
        .map(
            each ->
                each.with(
                    each.widget().kind() instanceof ButtonWidget && isUnmarked(each.item())
                        ? each.widget().with("solidity", UNMARKED * each.widget().solidity())
                        : each.widget(),
                    fitted(each.children())))
        .toList();
  }

  private boolean belongs(Shown shown) {
    WidgetKind kind = shown.widget().kind();
    boolean continues =
        kind instanceof ButtonWidget button
            && button.actions().contains(new WorkMenus(WorkMenus.Command.CONTINUE));
    return (!continues || canContinue || page != MenuPage.TITLE)
        && rowOf(shown.item()).map(row -> row.has(kind)).orElse(true);
  }

  private boolean isUnmarked(ListItem item) {
    return tabOf(item).map(each -> each != tab).orElse(false)
        || rowOf(item).map(row -> !row.marked()).orElse(false);
  }

  @Override
  public List<ListItem> items(Widget list, ListItem outer) {
    ListWidget.Each each = ((ListWidget) list.kind()).each();
    if (each == ListWidget.Each.SETTING) {
      return numbered(rows.stream().map(Row::name).toList(), LINE);
    }
    return each == ListWidget.Each.SETTINGS_TAB
        ? numbered(TABS.stream().map(one -> phrases().get("tab", one)).toList(), TAB)
        : game.items(list, outer);
  }

  private static List<ListItem> numbered(List<String> names, Id kind) {
    return IntStream.range(0, names.size())
        .mapToObj(i -> new ListItem(i + 1, names.get(i), kind, true))
        .toList();
  }

  @Override
  public Object setting(Widget control, ListItem item) {
    return rowOf(item)
        .map(
            row ->
                control.kind() instanceof SliderWidget slider
                    ? (Object) (slider.least() + row.share() * (slider.most() - slider.least()))
                    : (Object) (row.share() > 0))
        .orElseGet(() -> game.setting(control, item));
  }

  @Override
  public String wording(Widget widget, Legend legend, ListItem item) {
    /* Some lines have no name, and the studio would fill that gap with the widget's own. */
    if (legend.shows() == Legend.Shows.ITEM && rowOf(item).isPresent()) {
      return item.name();
    }
    if (legend.shows() != Legend.Shows.MENU) {
      return game.wording(widget, legend, item);
    }
    if (item.number() > 0) {
      return rowOf(item).map(Row::value).orElse(item.name());
    }
    if (widget.kind() instanceof ButtonWidget button) {
      return button.actions().stream()
          .flatMap(
              action ->
                  action instanceof WorkMenus work
                      ? phrases().find("command", work.command()).stream()
                      : action instanceof Restart || action instanceof Quit
                          ? Stream.of(phrases().get("command." + Words.key(action.getClass())))
                          : Stream.empty())
          .findFirst()
          .orElse("");
    }
    return phrases()
        .find("heading", page)
        .or(
            () ->
                Optional.ofNullable(project.settings().menus().heading())
                    .map(this::said)
                    .filter(text -> !text.isEmpty()))
        .orElse(project.settings().name());
  }

  private Phrases phrases() {
    return new Phrases(project.texts(languageTag()));
  }

  @Override
  public String languageTag() {
    return game.languageTag();
  }

  @Override
  public String text(Ref<StringKey> string, Function<String, Optional<Filling>> values) {
    return game.text(string, values);
  }

  @Override
  public boolean isString(Id value) {
    return game.isString(value);
  }

  @Override
  public Object value(Expression expression, ListItem item) {
    return game.value(expression, item);
  }

  @Override
  public Optional<Object> placeholder(String name, ListItem item) {
    return game.placeholder(name, item);
  }

  @Override
  public String words(Id value) {
    return game.words(value);
  }

  @Override
  public boolean holds(Condition condition, ListItem item) {
    return game.holds(condition, item);
  }

  @Override
  public Widget live(Widget widget) {
    return game.live(widget);
  }
}
