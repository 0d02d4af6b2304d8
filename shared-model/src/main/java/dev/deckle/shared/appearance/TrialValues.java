package dev.deckle.shared.appearance;

import dev.deckle.shared.component.link.Linkable;
import dev.deckle.shared.expression.Facts;
import dev.deckle.shared.expression.Formula;
import dev.deckle.shared.expression.Readout;
import dev.deckle.shared.expression.Type;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.menu.ControlNames;
import dev.deckle.shared.project.Portraits;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.ProjectValues;
import dev.deckle.shared.rule.AllOf;
import dev.deckle.shared.rule.AnyOf;
import dev.deckle.shared.rule.Compare;
import dev.deckle.shared.rule.Condition;
import dev.deckle.shared.rule.NoneOf;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.screen.Legend;
import dev.deckle.shared.screen.ListWidget;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.screen.shown.ListItem;
import dev.deckle.shared.screen.shown.LiveValues;
import dev.deckle.shared.screen.shown.Member;
import dev.deckle.shared.strings.Texts;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What screens are bound to with no game running: variables have their starting values, or trial
 * ones. A condition about the world holds, and a half-made widget shows its name.
 */
public final class TrialValues extends ProjectValues {
  private static final List<SceneObject> STAND_INS =
      Collections.nCopies(
          4, new SceneObject(new Id("character"), "Character", new Placement(), List.of()));

  private static final Set<String> MARKS = Set.of("self.chosen", "self.placed");

  private final Project project;
  private final Map<Id, Object> variables;
  private final boolean showsAll;
  private @Nullable Arrangement home;

  /**
   * Makes the values for a preview.
   *
   * @param variables trial values by id, each a {@link Double}, a {@link Boolean} or an {@link Id}
   * @param showsAll whether every condition holds, so that nothing is hidden or disabled
   */
  public TrialValues(
      Project project,
      String languageTag,
      Map<Id, Object> variables,
      LiveValues live,
      boolean showsAll) {
    this(project, project.texts(languageTag), variables, live, showsAll);
  }

  /** With texts that need not be the project's own. */
  public TrialValues(
      Project project, Texts texts, Map<Id, Object> variables, LiveValues live, boolean showsAll) {
    super(project, texts.reworded(ControlNames.usual(project, texts)), live);
    this.project = project;
    this.variables = variables;
    this.showsAll = showsAll;
  }

  /** With starting values, and nothing hidden. */
  public TrialValues(Project project, String languageTag) {
    this(project, languageTag, Map.of(), new LiveValues(), true);
  }

  @Override
  protected boolean isWon(Id level) {
    return false;
  }

  /**
   * Lets a list of the party show the characters of a level or a prefab, if it has any. Otherwise
   * they are those of the level with the most.
   */
  public TrialValues withPartyOf(@Nullable Arrangement shown) {
    home = shown;
    return this;
  }

  /**
   * All have joined. The first is chosen and the second placed, so that each mark is there to be
   * styled.
   */
  @Override
  protected List<ListItem> party() {
    List<SceneObject> characters =
        Stream.ofNullable(home)
            .map(TrialValues::characters)
            .filter(all -> !all.isEmpty())
            .findFirst()
            .or(
                () ->
                    project.all(Level.class).stream()
                        .map(TrialValues::characters)
                        .filter(all -> !all.isEmpty())
                        .max(Comparator.comparingInt(List::size)))
            .orElse(STAND_INS);
    return IntStream.range(0, characters.size())
        .mapToObj(
            i ->
                itemOf(
                    i + 1,
                    characters.get(i),
                    new Member(
                        characters.get(i).id(),
                        i == 0,
                        i == 1,
                        Portraits.of(characters.get(i), characters.get(i).placement().scale()))))
        .toList();
  }

  private static List<SceneObject> characters(Arrangement arrangement) {
    return arrangement.objects().stream()
        .filter(object -> object.has(Linkable.class))
        .limit(ListWidget.MOST)
        .toList();
  }

  @Override
  public Object value(Expression expression, ListItem item) {
    try {
      return Formula.compile(expression, project).value(new Stillness(item));
    } catch (Formula.Mistake listedAsAProblem) {
      return 0.0;
    }
  }

  @Override
  public boolean holds(Condition condition, ListItem item) {
    /* A party's items differ by themselves, so between them nothing is hidden. */
    if (showsAll
        && !(item.member() != null
            && condition instanceof Compare mark
            && MARKS.contains(mark.left().text()))) {
      return true;
    }
    if (condition instanceof Compare compare) {
      Object left = value(compare.left(), item);
      Object right = value(compare.right(), item);
      return left.getClass() != right.getClass()
          || (compare.comparison().needsNumbers() && !(left instanceof Double))
          || compare.comparison().holds(left, right);
    }
    Predicate<Condition> holds = part -> holds(part, item);
    return condition instanceof AllOf all
        ? all.conditions().stream().allMatch(holds)
        : condition instanceof AnyOf any
            ? any.conditions().stream().anyMatch(holds)
            : !(condition instanceof NoneOf none) || none.conditions().stream().noneMatch(holds);
  }

  @Override
  public String wording(Widget widget, Legend legend, ListItem item) {
    String words = super.wording(widget, legend, item);
    return words.isEmpty() && legend.shows() != Legend.Shows.NOTHING ? widget.name() : words;
  }

  /** A game in which nothing has happened. */
  private final class Stillness implements Facts {
    private final ListItem item;

    Stillness(ListItem item) {
      this.item = item;
    }

    @Override
    public Object value(Variable variable, Id object) {
      Object trial = variables.get(variable.id());
      return trial != null && variable.type().admits(trial)
          ? trial
          : Formula.fixed(variable.start(), variable.type(), project);
    }

    @Override
    public int item() {
      return item.number();
    }

    @Override
    public boolean isUnlocked() {
      return item.unlocked();
    }

    @Override
    public Id self() {
      return item.member() == null ? Type.NOTHING : item.member().character();
    }

    @Override
    public Id other() {
      return Type.NOTHING;
    }

    @Override
    public Id player() {
      return Type.NOTHING;
    }

    @Override
    public Id lastSpawned() {
      return Type.NOTHING;
    }

    @Override
    public double read(Id object, Readout readout) {
      Member member = item.member();
      return member != null
              && member.character().equals(object)
              && (readout == Readout.CHOSEN
                  ? member.chosen()
                  : readout == Readout.PLACED && member.placed())
          ? 1
          : 0;
    }

    @Override
    public int count(Id tag) {
      return 0;
    }

    @Override
    public double distance(Id one, Id another) {
      return 0;
    }

    @Override
    public boolean isHeld(Id input) {
      return false;
    }

    @Override
    public double random() {
      return 0;
    }

    @Override
    public double time() {
      return 0;
    }
  }
}
