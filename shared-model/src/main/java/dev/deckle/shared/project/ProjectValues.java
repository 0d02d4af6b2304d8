package dev.deckle.shared.project;

import dev.deckle.shared.component.link.Linkable;
import dev.deckle.shared.expression.ConstantTable;
import dev.deckle.shared.expression.Type;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Destination;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.screen.Legend;
import dev.deckle.shared.screen.ListWidget;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.screen.shown.ListItem;
import dev.deckle.shared.screen.shown.LiveValues;
import dev.deckle.shared.screen.shown.Member;
import dev.deckle.shared.screen.shown.ScreenValues;
import dev.deckle.shared.strings.Filling;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.shared.strings.Texts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The part of what screens are bound to that a project and a language decide. */
public abstract class ProjectValues implements ScreenValues {
  private final Project project;
  private final Texts texts;
  private final LiveValues live;

  protected ProjectValues(Project project, Texts texts, LiveValues live) {
    this.project = project;
    this.texts = texts;
    this.live = live;
  }

  /** Whether a level has ever been won. */
  protected abstract boolean isWon(Id level);

  /** An item for each character that has joined. */
  protected abstract List<ListItem> party();

  protected final ListItem itemOf(int number, SceneObject character, Member member) {
    return new ListItem(
        number,
        character
            .component(Linkable.class)
            .map(Linkable::title)
            .map(this::said)
            .orElse(character.name()),
        Type.NOTHING,
        true,
        member);
  }

  @Override
  public String languageTag() {
    return texts.language().tag();
  }

  @Override
  public String text(Ref<StringKey> string, Function<String, Optional<Filling>> values) {
    return project.find(string, StringKey.class).map(key -> texts.write(key, values)).orElse("");
  }

  @Override
  public boolean isString(Id value) {
    return project.find(value, StringKey.class).isPresent();
  }

  @Override
  public Optional<Object> placeholder(String name, ListItem item) {
    return project.settings().variables().stream()
        .filter(variable -> variable.name().equals(name))
        .findFirst()
        .map(variable -> value(Expression.of(variable), item));
  }

  @Override
  public String words(Id value) {
    return project
        .named(value)
        .map(named -> named instanceof StringKey key ? texts.get(Ref.to(key)) : named.name())
        .orElse("");
  }

  @Override
  public String wording(Widget widget, Legend legend, ListItem item) {
    return legend.shows() == Legend.Shows.VERSION
        ? project.settings().version()
        : ScreenValues.super.wording(widget, legend, item);
  }

  @Override
  public Widget live(Widget widget) {
    return live.applyTo(widget);
  }

  @Override
  public List<ListItem> items(Widget widget, ListItem outer) {
    ListWidget list = (ListWidget) widget.kind();
    if (list.each() == ListWidget.Each.LEVEL) {
      return levels(list);
    }
    if (widget.listsParty()) {
      return party();
    }
    List<String> names =
        list.each() == ListWidget.Each.TABLE_ROW
            ? project.find(list.table(), ConstantTable.class).stream()
                .flatMap(table -> table.rows().stream())
                .map(Named::name)
                .toList()
            : IntStream.rangeClosed(
                    1,
                    value(list.count(), outer) instanceof Double count
                        ? (int) Math.min(count, ListWidget.MOST)
                        : 0)
                .mapToObj(String::valueOf)
                .toList();
    return IntStream.range(0, Math.min(names.size(), ListWidget.MOST))
        .mapToObj(
            i -> new ListItem(i + 1, names.get(i), outer.level(), outer.unlocked(), outer.member()))
        .toList();
  }

  private List<ListItem> levels(ListWidget list) {
    List<ListWidget.ListedLevel> listed =
        !list.levels().isEmpty()
            ? list.levels()
            : project.all(Level.class).stream()
                // A shorter name first puts Level 2 before Level 10.
                .sorted(
                    Comparator.comparing(
                            (Level level) -> level.name().replaceAll("\\d+$", ""),
                            String.CASE_INSENSITIVE_ORDER)
                        .thenComparing(level -> level.name().length())
                        .thenComparing(Level::name))
                .map(level -> new ListWidget.ListedLevel(new Ref<>(level.id()), null))
                .toList();
    List<ListItem> items = new ArrayList<>();
    boolean open = true;
    for (ListWidget.ListedLevel entry : listed) {
      Destination level = project.find(entry.level(), Destination.class).orElse(null);
      if (level != null) {
        Ref<StringKey> title = entry.title();
        boolean won = isWon(level.id());
        items.add(
            new ListItem(
                items.size() + 1,
                title == null ? level.name() : said(title),
                level.id(),
                open || won));
        open = won;
      }
    }
    return items;
  }
}
